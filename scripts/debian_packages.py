"""Installing the programs that the tests need, where Debian's packages are to be had."""

import os
import shutil
import subprocess


def can_use_apt() -> bool:
    return hasattr(os, "geteuid") and os.geteuid() == 0 and shutil.which("apt-get") is not None


def install_with_apt(package: str) -> None:
    """Does nothing without apt and root. The caller looks for the program afterwards."""
    if can_use_apt():
        print(f"Installing {package} with apt ...", flush=True)
        succeeds(["apt-get", "update", "-qq"])
        succeeds(["apt-get", "install", "-qq", "--yes", "--no-install-recommends", package])


def succeeds(command: list[str]) -> bool:
    environment = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
    return subprocess.run(command, env=environment, check=False).returncode == 0
