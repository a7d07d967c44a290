"""The development environment: `.venv`, with the project and its pinned tools."""

import hashlib
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
STAMP = VENV / "force-installed"
OLDEST_PYTHON = (3, 11)


def ensure_environment() -> Path:
    """Create or update `.venv` when needed, and return its interpreter."""
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("FORCE needs Python 3.11 or newer.")
    wanted, is_sound = _fingerprint(), _is_sound()
    if is_sound and STAMP.exists() and STAMP.read_text() == wanted:
        return PYTHON
    print("Installing the project and its test tools into .venv ...", flush=True)
    if not is_sound:
        _run(
            [sys.executable, "-m", "venv", "--clear", str(VENV)],
            "Could not create .venv. On Debian or Ubuntu, install python3-venv first.",
        )
    install = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check", "-e", ".[dev]"]
    _run([str(PYTHON), *install], "pip could not install the test tools; see its message above.")
    STAMP.write_text(wanted)
    return PYTHON


def _fingerprint() -> str:
    # An editable install points at one folder, so a moved checkout needs a new one.
    project = (ROOT / "pyproject.toml").read_bytes()
    return hashlib.sha256(project + os.fsencode(ROOT)).hexdigest()


def _is_sound() -> bool:
    """Whether `.venv` has a Python that runs, is new enough, and has pip."""
    probe = [str(PYTHON), "-c", f"import pip, sys; sys.exit(sys.version_info < {OLDEST_PYTHON})"]
    try:
        return subprocess.run(probe, capture_output=True, check=False).returncode == 0
    except OSError:
        return False


def _run(command: list[str], advice: str) -> None:
    if subprocess.run(command, cwd=ROOT, check=False).returncode != 0:
        sys.exit(advice)


if __name__ == "__main__":
    ensure_environment()
