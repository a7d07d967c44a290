"""The site, built afresh, served on loopback and opened in Chromium."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from chromium import ensure_chromium
from force_cli.site.sources import read_folder
from harness import Board, Guard
from harness.hosting import build_once, serving

# Chromium's own downloads would take processor time from the page.
FLAGS = ["--disable-background-networking", "--disable-component-update", "--disable-gpu"]


@contextmanager
def phone_board() -> Iterator[Board]:
    """A board in a phone-sized window, not yet loaded. A page error voids the run."""
    with TemporaryDirectory() as folder:
        files = read_folder(build_once(Path(folder)))
    chromium = ensure_chromium(Path(sys.executable))
    with serving(files) as url, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=FLAGS)
        print(f"Chromium {browser.version}", flush=True)
        context = browser.new_context(viewport={"width": 390, "height": 844}, has_touch=True)
        guard = Guard(url)
        guard.watch(context)
        yield Board(context.new_page(), url)
        guard.check()
