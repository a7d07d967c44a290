"""A test cannot tell that the page was used before it, and is guarded all the same."""

import pytest

from force_core import Game
from harness import Mouse, Panel, Touch
from harness.games import PLAYING, after


def test_what_one_test_leaves_behind_is_gone_for_the_next(shared_page):
    with shared_page.lend() as board:
        page, place = board.page, board.hole("d5")
        board.show(PLAYING.named("Ada", "Bo"))
        board.resize(360, 640)
        board.restyle("#game { scale: .5 }")
        Panel(board).open_sheet("table-mode")
        Panel(board).open_sheet("rules")
        Touch(board).down("d5")
    with shared_page.lend() as board:
        assert board.page is page
        assert board.hole("d5") == place
        board.show(Game())
        assert Panel(board).seat(1).inner_text() == "Red"
        Mouse(board).down("a2")
    with shared_page.lend() as board:
        board.show(Game())
        Touch(board).tap("d5")
        board.expect(after(Game(), "d5"))
        assert not board.page.locator("#far-console").is_visible()


def test_what_the_browser_was_told_is_forgotten(shared_page):
    state = """async () => [
        (await navigator.permissions.query({name: "clipboard-read"})).state == "granted",
        matchMedia("(forced-colors: active)").matches,
        matchMedia("(prefers-reduced-motion: reduce)").matches,
    ]"""
    with shared_page.lend() as board:
        board.page.context.grant_permissions(["clipboard-read"])
        board.page.emulate_media(forced_colors="active", reduced_motion="reduce")
        assert board.page.evaluate(state) == [True] * 3
    with shared_page.lend() as board:
        assert board.page.evaluate(state) == [False] * 3


def test_what_the_page_stores_up_to_the_last_moment_is_gone_too(shared_page):
    with shared_page.lend() as board:
        # As a lesson's or the computer's delayed reply may, until another game replaces its own.
        board.page.evaluate(
            "addEventListener('hashchange', () => localStorage.late = 'yes', {once: true})"
        )
    with shared_page.lend() as board:
        assert board.page.evaluate("Object.keys(localStorage)") == []


def test_the_guard_fails_the_borrower_and_the_page_is_retired(shared_page):
    with pytest.raises(AssertionError, match="console error: oh no"), shared_page.lend() as board:
        board.page.evaluate("console.error('oh no')")
    assert board.page.is_closed()
