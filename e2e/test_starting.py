"""The sheets that come before a game: New game, and the rules."""

import pytest
from playwright.sync_api import expect

from harness.games import PLAYING


@pytest.mark.parametrize("opponent", ["friend", "computer", "message"])
def test_a_sideways_phone_shows_the_buttons_that_start_a_game(board, panel, opponent):
    board.resize(844, 390)
    panel.open_sheet("new-game")
    panel.sheet.locator(f"[value='{opponent}']").check()
    expect(panel.sheet.locator("[data-do='quick-start']")).to_be_in_viewport(ratio=1)


def test_the_rules_are_illustrated_and_leave_the_game_alone(board, panel):
    board.show(PLAYING)
    panel.open_sheet("rules")
    expect(panel.sheet).to_contain_text("free both of your elastic bands")
    widths = panel.sheet.locator("img").evaluate_all(
        "images => Promise.all(images.map(image => image.decode().then(() => image.naturalWidth)))"
    )
    assert len(widths) == 6
    assert all(widths)
    board.page.keyboard.press("ArrowLeft")
    board.expect(PLAYING)
    board.page.keyboard.press("Escape")
    expect(panel.sheet).to_have_count(0)
