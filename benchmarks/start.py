"""A cold start, side by side with a stock PyScript hello-world, and what a first visit costs."""

import argparse
import gzip
import sys
from collections.abc import Iterable
from contextlib import ExitStack
from pathlib import Path
from statistics import median
from typing import NamedTuple

from playwright.sync_api import Browser, sync_playwright

from benchmarks.browser import FLAGS, site_of
from benchmarks.revision import add_against_option, in_turn
from chromium import ensure_chromium
from force_cli.site.builder import CACHE, site_files
from force_cli.site.runtime import Runtime
from force_cli.site.sources import Files, read_folder, under
from harness.board import START_TIMEOUT_MS
from harness.hosting import serving

OURS, STOCK = "This tree", "Stock PyScript"
TARGET_RATIO = 0.5
TARGET_MEGABYTES, TARGET_MEGABYTES_UNTIL_READY = 4.9, 4.5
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


def visit_in_turn(sites: dict[str, Files], repeats: int) -> dict[str, list[Visit]]:
    visits: dict[str, list[Visit]] = {name: [] for name in sites}
    chromium = ensure_chromium(Path(sys.executable))
    with ExitStack() as servers, sync_playwright() as playwright:
        urls = {name: servers.enter_context(serving(site)) for name, site in sites.items()}
        browser = playwright.chromium.launch(executable_path=chromium, args=FLAGS)
        print(f"Chromium {browser.version}", flush=True)
        for turn in range(repeats + 1):
            for name in in_turn(list(sites), turn):
                visits[name].append(cold_visit(browser, urls[name]))
    # The first round also pays for the browser's own start, and is discarded.
    return {name: each[1:] for name, each in visits.items()}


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
    print(f"{name:<16}{value:.3f}, target {target:.4g}: {'met' if value <= target else 'MISSED'}")
    return value <= target


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--repeats", type=int, default=7, choices=range(1, 100), metavar="N")
    add_against_option(parser)
    options = parser.parse_args()
    sites = {OURS: site_files(), STOCK: stock_site()}
    if options.against:
        sites[options.against] = site_of(options.against)
    visits = visit_in_turn(sites, options.repeats)
    times = {name: summarise(name, site, visits[name]) for name, site in sites.items()}
    if options.against:
        ratio = times[OURS] / times[options.against]
        print(f"Over {options.against:<10} {ratio:.3f} (below 1 is faster)")
    fast = judge("Over stock", times[OURS] / times[STOCK], TARGET_RATIO)
    small = judge("Whole site, MB", gzipped_megabytes(sites[OURS], sites[OURS]), TARGET_MEGABYTES)
    early = {
        name: gzipped_megabytes(site, visits[name][-1].fetched) for name, site in sites.items()
    }
    most = min(TARGET_MEGABYTES_UNTIL_READY, early.get(options.against, TARGET_MEGABYTES))
    light = judge("Until ready, MB", early[OURS], most)
    return 0 if fast and small and light else 1


if __name__ == "__main__":
    sys.exit(main())
