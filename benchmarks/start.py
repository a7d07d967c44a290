"""A cold start, side by side with a stock PyScript hello-world, and what a first visit costs."""

import argparse
import gzip
import sys
from collections.abc import Iterable
from pathlib import Path
from statistics import median
from typing import NamedTuple

from playwright.sync_api import Browser, sync_playwright

from benchmarks.browser import FLAGS
from chromium import ensure_chromium
from force_cli.site.builder import CACHE, site_files
from force_cli.site.runtime import Runtime
from force_cli.site.sources import Files, read_folder, under
from harness.board import START_TIMEOUT_MS
from harness.hosting import serving

TARGET_RATIO = 0.6
TARGET_MEGABYTES = 4.6
HELLO_WORLD = b"""<!doctype html>
<link rel="icon" href="data:,">
<script type="module" src="pyscript/core.js"></script>
<body><script type="py" config='{"interpreter": "./pyodide/pyodide.mjs"}'>
from pyscript import document
document.body.setAttribute("data-ready", "")
</script>"""
# Timed inside the page, so that no trip to the browser is counted.
WATCH = """window.started = new Promise(done => new MutationObserver(() => done([
    performance.now(), performance.getEntriesByType("resource").map(entry => entry.name),
])).observe(document, {subtree: true, attributeFilter: ["data-ready"]}))"""


class Visit(NamedTuple):
    milliseconds: float
    fetched: set[str]


def stock_site() -> Files:
    packages = Runtime.fetch(CACHE).node_modules
    return (
        under("pyodide", read_folder(packages / "pyodide"))
        | under("pyscript", read_folder(packages / "@pyscript" / "core" / "dist"))
        | {"index.html": HELLO_WORLD}
    )


def cold_visit(browser: Browser, url: str) -> Visit:
    with browser.new_context(viewport={"width": 390, "height": 844}) as context:
        page = context.new_page()
        page.add_init_script(WATCH)
        page.goto(url)
        page.wait_for_function("started", timeout=START_TIMEOUT_MS)
        milliseconds, addresses = page.evaluate("started")
    return Visit(milliseconds, {"index.html", *(name.removeprefix(url) for name in addresses)})


def gzipped_megabytes(site: Files, names: Iterable[str]) -> float:
    return sum(len(gzip.compress(site[name], 6)) for name in names if name in site) / 1e6


def summarise(name: str, site: Files, visits: list[Visit]) -> float:
    """Prints a line about `visits`, and gives their median time."""
    times = sorted(visit.milliseconds for visit in visits)
    size = gzipped_megabytes(site, visits[-1].fetched)
    spread = f"{times[0]:.0f} to {times[-1]:.0f}"
    print(f"{name:<16}median {median(times):.0f} ms ({spread}), {size:.2f} MB until ready")
    return median(times)


def judge(name: str, value: float, target: float) -> bool:
    print(f"{name:<16}{value:.2f}, target {target}: {'met' if value <= target else 'MISSED'}")
    return value <= target


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--repeats", type=int, default=7, choices=range(1, 100), metavar="N")
    repeats = parser.parse_args().repeats
    force, stock = site_files(), stock_site()
    chromium = ensure_chromium(Path(sys.executable))
    with serving(force) as force_url, serving(stock) as stock_url, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=FLAGS)
        print(f"Chromium {browser.version}", flush=True)
        # The first pair also pays for the browser's own start, and is discarded.
        _, *pairs = (
            (cold_visit(browser, force_url), cold_visit(browser, stock_url))
            for _ in range(repeats + 1)
        )
    ours = summarise("FORCE", force, [pair[0] for pair in pairs])
    theirs = summarise("Stock PyScript", stock, [pair[1] for pair in pairs])
    fast = judge("Ratio", ours / theirs, TARGET_RATIO)
    small = judge("Whole site, MB", gzipped_megabytes(force, force), TARGET_MEGABYTES)
    return 0 if fast and small else 1


if __name__ == "__main__":
    sys.exit(main())
