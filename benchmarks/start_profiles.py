"""A start with thirty profiles, side by side with a start with one."""

import argparse
import sys
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.browser import FLAGS
from benchmarks.start import WATCH
from chromium import ensure_chromium
from force_cli.site.sources import read_folder
from harness.board import START_TIMEOUT_MS
from harness.hosting import serving

PROFILES, ENTRIES_EACH, TARGET_RATIO = 30, 200, 1.05
FILL = """([profiles, entries]) => {
    for (let number = 0; number < profiles; number++) {
        const id = number ? number.toString(16).padStart(12, "0") : "";
        const card = {name: `P${number}`, face: 0, identity: id, added: number, deleted: 0};
        localStorage[`force:device:profile:${id}`] = JSON.stringify({...card, replaces: ""});
        for (let entry = 0; entry < entries; entry++)
            localStorage[`force:${id && `profile:${id}:`}setting:puzzle:${entry}`] = "solved";
    }
}"""


def device(browser: Browser, url: str, profiles: int) -> Page:
    page = browser.new_context(service_workers="block").new_page()
    page.goto(url + "icon.svg")
    page.evaluate(FILL, [profiles, ENTRIES_EACH])
    page.add_init_script(WATCH)
    return page


def start_ms(page: Page, url: str) -> float:
    page.goto(url)
    page.wait_for_function("started", timeout=START_TIMEOUT_MS)
    milliseconds = float(page.evaluate("started")[0])
    page.goto("about:blank")
    return milliseconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("site", type=Path, help="a built site")
    parser.add_argument("--repeats", type=int, default=7)
    options = parser.parse_args()
    chromium = ensure_chromium(Path(sys.executable))
    with serving(read_folder(options.site)) as url, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=FLAGS)
        pages = [device(browser, url, count) for count in (1, PROFILES)]
        turns = [[start_ms(page, url) for page in pages] for _ in range(options.repeats + 1)]
    one, many = zip(*turns[1:], strict=True)  # The first turn fills the caches.
    for count, times in (1, one), (PROFILES, many):
        print(f"{count}: median {median(times):.0f} ms, from {min(times):.0f} to {max(times):.0f}")
    print(f"Ratio {median(many) / median(one):.3f}, target {TARGET_RATIO}")


if __name__ == "__main__":
    main()
