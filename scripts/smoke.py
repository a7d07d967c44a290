"""Load the game, make a move and reload it with the server stopped, in Firefox and WebKitGTK.

Not part of CI. It needs Selenium, and the browsers with their drivers on PATH:

    apt-get install firefox-esr webkit2gtk-driver xvfb   # and geckodriver, from Mozilla
    python3 -m venv /tmp/smoke && /tmp/smoke/bin/pip install selenium
    xvfb-run -a /tmp/smoke/bin/python scripts/smoke.py [firefox] [webkit]
"""

import importlib
import shutil
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "src"))

from force_cli.site.builder import site_files
from force_cli.site.server import SiteServer
from force_cli.site.sources import Files
from force_core import read_record, write_link

PATIENCE_SECONDS = 60
GAME = read_record("""force 1
pegs d5 f6 c3 g3 b7 e2 g7 a4 h5 c1 f1 d8
band 6 g7- g3- 19
band 2 d5- 23
band 27 c3- e2+ 14
band 30 f6- 12
""")
CENTRE = """
const box = document.querySelector(arguments[0]).getBoundingClientRect();
return [box.x + box.width / 2, box.y + box.height / 2];
"""


class SmokeFailure(Exception):
    """A browser is missing, or the page did not do what it should."""


def main(names: list[str]) -> int:
    browsers = {"firefox": start_firefox, "webkit": start_webkit}
    if set(names) - browsers.keys():
        sys.exit(__doc__)
    try:
        webdriver = importlib.import_module("selenium.webdriver")
        errors = importlib.import_module("selenium.common")
    except ImportError:
        sys.exit(f"Selenium is not installed.\n\n{__doc__}")
    files, status = site_files(), 0
    for name in names or browsers:
        try:
            with browsers[name](webdriver) as driver:
                play(webdriver, driver, files)
                print(f"{name} {driver.capabilities['browserVersion']}: passed")
        except (SmokeFailure, errors.WebDriverException) as failure:
            print(f"{name}: FAILED: {failure}")
            status = 1
    return status


def start_firefox(webdriver: Any) -> Any:
    options = webdriver.FirefoxOptions()
    options.binary_location = find("firefox-esr", "firefox")
    options.add_argument("-headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(find("geckodriver")))


def start_webkit(webdriver: Any) -> Any:
    service = webdriver.WebKitGTKService(find("WebKitWebDriver"))
    return webdriver.WebKitGTK(options=webdriver.WebKitGTKOptions(), service=service)


def find(*programs: str) -> str:
    for path in filter(None, map(shutil.which, programs)):
        return path
    raise SmokeFailure(f"{programs[0]} is not on PATH")


def play(webdriver: Any, driver: Any, files: Files) -> None:
    def move(source: str, target: str) -> None:
        taps = webdriver.ActionChains(driver).w3c_actions
        for hole in source, target:
            # By place, since WebKit's driver refuses to click these SVG elements.
            x, y = driver.execute_script(CENTRE, f'[data-hole="{hole}"]')
            taps.pointer_action.move_to_location(x, y).click()
        taps.perform()
        wait_for(driver, f'[data-peg="{target}"]', f"the move {source}-{target}")

    with serving(files) as url:
        driver.get(url + write_link(GAME))
        wait_for(driver, "[data-ready]", "the first start")
        move("d5", "b4")
        wait_for(driver, '[data-offline="ready"]', "storing the site")
    # Not the driver's refresh, which in Firefox is a hard reload and skips the service worker.
    driver.execute_script("document.body.replaceChildren(); setTimeout(() => location.reload())")
    wait_for(driver, "body > *", "the reload")
    wait_for(driver, "[data-ready]", "the start with no server")
    wait_for(driver, '[data-peg="b4"]', "resuming the game")
    wait_for(driver, '[data-offline="ready"]', "checking the stored site")


def wait_for(driver: Any, selector: str, step: str) -> None:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not driver.find_elements("css selector", selector):
        if time.monotonic() > deadline:
            raise SmokeFailure(f"{step} never finished: nothing matches {selector}")
        time.sleep(0.2)


@contextmanager
def serving(files: Files) -> Iterator[str]:
    with SiteServer(0) as server:
        server.files = files
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server.url
        finally:
            server.shutdown()


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
