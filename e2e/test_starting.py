"""The ways into a game: quick start, a new game, a rematch, a link, and the rules."""

import subprocess
import sys

import pytest
from playwright.sync_api import expect

from force_core import Game, write_link, write_record
from force_core.rules.position import SETUP_LENGTH
from harness import Mouse
from harness.games import PLAYING, WON, after


def test_quick_start_puts_the_first_move_one_tap_away(board, panel, scene, pointer):
    pointer.tap(panel.button("quick-start"))
    assert (board.phase, len(board.pegs), len(board.routes)) == ("play", 12, 4)
    expect(panel.title).to_have_text("Red to move")
    assert set() < set(scene.glowing_pegs) <= set(board.pegs)


def test_a_new_game_takes_the_players_names_as_plain_text(board, panel):
    board.show(WON)
    panel.new_game("full-game", "<b>Ada</b>", "Bo")
    board.expect(Game())
    expect(panel.sheet).to_have_count(0)
    expect(panel.seat(1)).to_contain_text("<b>Ada</b>")
    expect(panel.title).to_have_text("<b>Ada</b>, place a peg")
    expect(panel.button("place-for-me")).to_be_visible()
    panel.new_game("quick-start")
    assert board.phase == "play"
    expect(panel.seat(2)).to_contain_text("Bo")


def test_closing_the_new_game_sheet_keeps_the_game(board, panel):
    board.show(PLAYING)
    panel.open_sheet("new-game")
    panel.close_sheet()
    expect(panel.sheet).to_have_count(0)
    board.expect(PLAYING)


@pytest.mark.parametrize("opponent", ["friend", "computer"])
def test_a_sideways_phone_shows_the_buttons_that_start_a_game(board, panel, opponent):
    board.resize(844, 390)
    panel.open_sheet("new-game")
    panel.sheet.locator(f"[value='{opponent}']").check()
    expect(panel.sheet.locator("[data-do='quick-start']")).to_be_in_viewport(ratio=1)


def test_a_rematch_keeps_the_set_up_and_swaps_sides(board, panel):
    board.show(WON.named("Ada", "Bo"))
    panel.press("rematch")
    board.expect(WON.up_to(SETUP_LENGTH))
    expect(panel.title).to_have_text("Bo to move")
    expect(panel.seat(2)).to_contain_text("Ada")
    expect(panel.moves).to_have_text(["Set-up"])


def test_the_rules_are_illustrated_and_leave_the_game_alone(board, panel):
    board.show(PLAYING)
    panel.open_sheet("rules")
    expect(panel.sheet).to_contain_text("free both of your elastic bands")
    widths = panel.sheet.locator("img").evaluate_all(
        "images => Promise.all(images.map(image => image.decode().then(() => image.naturalWidth)))"
    )
    assert len(widths) == 4
    assert all(widths)
    board.page.keyboard.press("ArrowLeft")
    board.expect(PLAYING)
    board.page.keyboard.press("Escape")
    expect(panel.sheet).to_have_count(0)


def test_a_link_from_the_command_opens_the_game_ready_to_play_on(fresh_board):
    link = subprocess.run(
        [sys.executable, "-m", "force_cli", "link", "-"],
        input=write_record(PLAYING),
        capture_output=True,
        text=True,
        check=True,
    )
    fresh_board.open(link.stdout.strip()).expect(PLAYING)
    Mouse(fresh_board).drag("d5", "b4")
    fresh_board.expect(after(PLAYING, "d5-b4"))


def test_a_damaged_link_says_so_and_keeps_the_game(board, panel):
    board.show(PLAYING)
    board.follow(write_link(WON)[:-3])
    expect(panel.refusal).to_contain_text("cut short or altered")
    board.expect(PLAYING)
