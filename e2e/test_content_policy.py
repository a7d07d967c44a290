"""The content security policy that the manual gives to hosts must be enough for the page."""

import pytest

from force_cli.site.sources import read_folder
from force_core import Game, write_link
from harness import Board
from harness.hosting import POLICY_HEADER, documented_policy, serving


@pytest.fixture
def strict_host(site_folder):
    with serving(read_folder(site_folder), documented_policy()) as url:
        yield url


def test_the_page_plays_under_the_documented_policy(strict_host, guard, page):
    guard.allow(strict_host)  # A violation is a console error, which the guard refuses.
    assert POLICY_HEADER.lower() in page.goto(strict_host + write_link(Game())).headers
    Board(page, strict_host).wait_ready()
    hole = page.locator('[data-hole="d4"]').bounding_box()
    page.mouse.click(hole["x"] + hole["width"] / 2, hole["y"] + hole["height"] / 2)
    page.locator('[data-peg="d4"]').wait_for(state="attached")
