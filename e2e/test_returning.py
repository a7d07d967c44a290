"""A returning player sees their position before Python is up, and never any other."""

import pytest
from playwright.sync_api import expect

from force_cli.site.sources import read_folder
from force_core import write_link
from force_core.drawing.bands import centre_line
from harness import Board
from harness.board import START_TIMEOUT_MS
from harness.games import PLAYING, after
from harness.hosting import serving

MOVED = after(PLAYING, "d5-b4")
PICTURE = "#early-position"


@pytest.fixture
def board(browser, site_folder):
    """It has a game open. The service worker would get round `hold_python`."""
    context = browser.new_context(viewport={"width": 360, "height": 640}, service_workers="block")
    context.set_default_timeout(START_TIMEOUT_MS)
    with serving(read_folder(site_folder)) as url, context:
        yield Board(context.new_page(), url).open(write_link(MOVED))


def hold_python(page):
    page.route("**/force.zip", lambda _: None)


def visit(board, fragment=""):
    board.page.goto("about:blank")
    board.page.goto(board.site_url + fragment, wait_until="domcontentloaded")


def expect_picture(board):
    picture = board.page.locator(PICTURE)
    expect(picture).to_be_visible()
    lines = picture.locator(".rubber").evaluate_all("all => all.map(e => e.getAttribute('d'))")
    assert sorted(lines) == sorted(centre_line(band.shape) for band in MOVED.position.bands)
    assert picture.bounding_box() == board.page.locator("#board").bounding_box()
    assert (board.pegs, board.routes) == ([], [])


def test_the_position_shows_until_python_takes_over(board):
    page = board.page
    hold_python(page)
    page.reload(wait_until="domcontentloaded")
    expect_picture(board)
    visit(board)
    expect_picture(board)
    page.unroute("**/force.zip")  # This lets what waits go on.
    board.wait_ready()
    expect(page.locator(PICTURE)).to_have_count(0)
    board.expect(MOVED)


def test_no_picture_shows_for_a_link_or_for_a_save_that_has_changed(board):
    page = board.page
    hold_python(page)
    visit(board, write_link(PLAYING))
    assert page.locator(PICTURE).count() == 0
    visit(board)
    expect_picture(board)
    page.evaluate("localStorage['force:game:' + localStorage['force:setting:last-game']] += ' '")
    visit(board)
    assert page.locator(PICTURE).count() == 0
