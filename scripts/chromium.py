"""Find a Chromium for the browser tests, or obtain one."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from debian_packages import can_use_apt, install_with_apt, succeeds

SETTING = "FORCE_CHROMIUM"
COMMAND_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome")
PRINT_PLAYWRIGHT_PATH = """
from playwright.sync_api import sync_playwright
with sync_playwright() as playwright:
    print(playwright.chromium.executable_path)
"""


def find_chromium() -> str | None:
    """The browser named by FORCE_CHROMIUM, or else the first one on PATH."""
    if setting := os.environ.get(SETTING):
        return shutil.which(setting) or sys.exit(f"{SETTING} is {setting}, which is no program.")
    return next(filter(None, map(shutil.which, COMMAND_NAMES)), None)


def ensure_chromium(python: Path) -> str:
    """The path of a Chromium. `python` is an interpreter that has Playwright."""
    return (
        find_chromium()
        or _obtain_from_playwright(python)
        or _obtain_from_apt()
        or sys.exit(f"Could not obtain Chromium. Install it, or set {SETTING} to its path.")
    )


def _obtain_from_playwright(python: Path) -> str | None:
    path = subprocess.check_output([python, "-c", PRINT_PLAYWRIGHT_PATH], text=True).strip()
    if not Path(path).exists():
        print("No Chromium found. Downloading Playwright's ...", flush=True)
        playwright = [str(python), "-m", "playwright"]
        if succeeds([*playwright, "install", "--no-shell", "chromium"]) and can_use_apt():
            # A bare Linux also lacks the browser's system libraries, which only root can add.
            succeeds([*playwright, "install-deps", "chromium"])
    return path if Path(path).exists() else None


def _obtain_from_apt() -> str | None:
    install_with_apt("chromium")
    return find_chromium()
