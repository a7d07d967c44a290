"""Running Node and npm, with failures put in plain words."""

import re
import shutil
import subprocess
from pathlib import Path

from force_cli.site.errors import SiteError

OLDEST_NODE = 20
REQUIREMENT = f"building the site or running its relay needs Node {OLDEST_NODE} or newer, with npm"


def run_node(script: Path, job: str) -> str:
    """Run `script` with `job` on its standard input, and return what it prints."""
    return _run([find_node(), str(script)], "Node failed", job=job)


def install_packages(folder: Path, what: str = "the Python runtime") -> None:
    """Install exactly what the lock file in `folder` names, running none of its scripts."""
    find_node()
    command = [_find("npm"), "ci", "--ignore-scripts", "--no-audit", "--no-fund"]
    _run(command, f"npm could not fetch {what}", folder=folder)


def _find(program: str) -> str:
    path = shutil.which(program)
    if path is None:
        raise SiteError(f"{REQUIREMENT}, but {program} is not on PATH")
    return path


def find_node() -> str:
    node = _find("node")
    version = _run([node, "--version"], f"{REQUIREMENT}, but {node} does not run").strip()
    major = re.match(r"v(\d+)\.", version)
    if major is None or int(major[1]) < OLDEST_NODE:
        raise SiteError(f"{REQUIREMENT}, but {node} is {version}")
    return node


def _run(command: list[str], failure: str, *, job: str = "", folder: Path | None = None) -> str:
    result = subprocess.run(
        command,
        input=job,
        cwd=folder,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        check=False,
    )
    if result.returncode != 0:
        said = " ".join(result.stderr.split())[:400] or f"exit status {result.returncode}"
        raise SiteError(f"{failure}: {said}")
    return result.stdout
