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


def ensure_environment() -> Path:
    """Create or update `.venv` when needed, and return its interpreter."""
    wanted = _fingerprint()
    if PYTHON.exists() and STAMP.exists() and STAMP.read_text() == wanted:
        return PYTHON
    print("Installing the project and its test tools into .venv ...", flush=True)
    if not _has_pip():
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


def _has_pip() -> bool:
    probe = [str(PYTHON), "-c", "import pip"]
    return PYTHON.exists() and subprocess.run(probe, check=False).returncode == 0


def _run(command: list[str], advice: str) -> None:
    if subprocess.run(command, cwd=ROOT, check=False).returncode != 0:
        sys.exit(advice)


if __name__ == "__main__":
    ensure_environment()
