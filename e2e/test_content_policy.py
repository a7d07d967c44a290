"""The content security policy that the manual gives to hosts must be enough for the page."""

import re
import threading

import pytest

from force_cli.site.server import SiteServer
from force_cli.site.sources import CHECKOUT, read_folder
from force_core import Game, write_link
from harness import Board

HEADER = "Content-Security-Policy"


@pytest.fixture
def strict_host(site_folder):
    manual = (CHECKOUT / "docs" / "hosting.md").read_text(encoding="utf-8")
    policy = re.search(rf"^{HEADER}: (.+)$", manual, re.MULTILINE)[1]
    with SiteServer(0) as server:

        class StrictHandler(server.RequestHandlerClass):
            def end_headers(self):
                self.send_header(HEADER, policy)
                super().end_headers()

        server.RequestHandlerClass = StrictHandler
        server.files = read_folder(site_folder)
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        yield server.url
        server.shutdown()


def test_the_page_plays_under_the_documented_policy(strict_host, guard, page):
    guard.allow(strict_host)  # A violation is a console error, which the guard refuses.
    assert HEADER.lower() in page.goto(strict_host + write_link(Game())).headers
    Board(page, strict_host).wait_ready()
    hole = page.locator('[data-hole="d4"]').bounding_box()
    page.mouse.click(hole["x"] + hole["width"] / 2, hole["y"] + hole["height"] / 2)
    page.locator('[data-peg="d4"]').wait_for(state="attached")
