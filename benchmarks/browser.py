"""The site, built afresh, served on loopback and opened in Chromium."""

import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from playwright.sync_api import sync_playwright

from benchmarks.revision import built
from chromium import ensure_chromium
from force_cli.site.builder import site_files
from force_cli.site.sources import Files, read_folder
from harness import Board, Guard
from harness.hosting import serving

# Chromium's own downloads would take processor time from the page.
FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup",
]


def site_of(revision: str) -> Files:
    with built(revision) as folder:
        return read_folder(folder)


@contextmanager
def phone_boards(sites: list[Files], broker_url: str | None = None) -> Iterator[list[Board]]:
    """A phone-sized board for each site, not yet loaded. A page error voids the run."""
    chromium = ensure_chromium(Path(sys.executable))
    with ExitStack() as servers, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=FLAGS)
        print(f"Chromium {browser.version}", flush=True)
        boards, guards = [], []
        for site in sites:
            url = servers.enter_context(serving(site))
            context = browser.new_context(viewport={"width": 390, "height": 844}, has_touch=True)
            guards.append(Guard(url))
            if broker_url:
                guards[-1].allow_broker(broker_url)
            guards[-1].watch(context)
            boards.append(Board(context.new_page(), url))
        yield boards
        for guard in guards:
            guard.check()


@contextmanager
def phone_board() -> Iterator[Board]:
    """The same, for the working tree alone."""
    with phone_boards([site_files()]) as [board]:
        yield board
