"""Playing with a keyboard and a screen reader."""

import re

import pytest
from playwright.sync_api import expect

from force_core import Game
from force_core.rules.variant import CLASSIC
from harness.games import PLAYING, WON, after
from harness.keys import Keys
from harness.steps import game_on

CLICK = "target => target.dispatchEvent(new MouseEvent('click', {bubbles: true}))"
PLACELESS_PRESS = """target => {
    for (const kind of ["pointerdown", "pointerup", "click"])
        target.dispatchEvent(new PointerEvent(kind, {bubbles: true, clientX: -99, clientY: -99}));
}"""


@pytest.fixture
def keys(board):
    board.page.emulate_media(reduced_motion="reduce")
    return Keys(board)


def test_a_whole_game_by_tab_arrows_and_enter(board, panel, keys):
    keys.choose(*map(str, PLAYING.actions[: CLASSIC.pegs]))
    for spots in (6, "g3", 19), (2, "d5", 23), (27, "e2", 14), (30, "f6", 12):
        keys.choose(*spots)
        keys.hear(f"round {spots[1]}")
        keys.run("lay-band")
        expect(keys.focused).to_have_attribute("data-notch", str(spots[-1]))
    game = game_on(board)
    assert len(game.actions) == CLASSIC.setup_length
    while not (position := game.position).outcome:
        move = min(position.legal_moves, key=lambda m: len(position.after(m).holding(1)))
        keys.choose(*str(move).split("-"))
        game = game.play(move)
    board.expect(game)
    keys.hear("wins!")
    ink = board.page.evaluate("getComputedStyle(document.body).color")
    expect(keys.focused.locator("> .target")).to_have_css("stroke", ink)
    keys.run("rematch")
    expect(keys.focused).to_have_attribute("role", "button")


def test_a_whole_game_typed(board, keys):
    keys.tab_to("#board *")
    keys.press("/")
    for action in WON.actions:
        keys.type(str(action))
    board.expect(WON)
    keys.press("Control+z")
    board.expect(WON.up_to(len(WON.actions) - 1))
    keys.press("Escape")
    expect(keys.focused).to_have_attribute("role", "button")


def test_a_typed_refusal_is_explained_and_keeps_the_text(board, panel, keys):
    board.show(PLAYING)
    keys.tab_to("#board *")
    keys.press("/")
    keys.type("d5-g5")
    expect(panel.refusal).to_contain_text("g5")
    keys.hear(panel.refusal.inner_text())
    expect(keys.focused).to_have_value("d5-g5")
    expect(keys.focused).to_have_attribute("aria-invalid", "true")
    keys.press("ArrowLeft", "ArrowRight", "Backspace", "Backspace")  # The arrows must not undo.
    keys.type("b4")
    board.expect(after(PLAYING, "d5-b4"))
    keys.press("Escape")


def test_what_a_screen_reader_is_told(board, keys):
    board.show(PLAYING)
    expect(board.target("g5")).to_have_accessible_name("g5, earth, covered.")
    expect(board.page.locator("#position")).to_contain_text(
        "Red’s top–bottom band runs from notch 2, clockwise round d5, to notch 23."
    )
    keys.choose("d5")
    keys.hear("d5 is chosen. Clears a peg")
    keys.choose("b4")
    keys.hear("Red moved d5 to b4.")
    expect(keys.focused).to_have_accessible_name(re.compile("^b4, earth, peg"))
    keys.press("Control+z")
    keys.hear("Taken back: d5-b4. Red to move.")


@pytest.mark.parametrize("activation", [CLICK, PLACELESS_PRESS], ids=["click", "placeless press"])
def test_a_screen_reader_s_activation_counts_once(board, activation):
    board.show(PLAYING)
    for hole in "d5", "b4":
        board.target(hole).evaluate(activation)
    board.expect(after(PLAYING, "d5-b4"))


def test_a_pointer_s_own_click_does_not_count_again(board, panel, pointer):
    pointer.tap("d5")
    board.next_frame()
    board.expect(after(Game(), "d5"))
    expect(panel.refusal).to_have_count(0)


def test_focus_follows_the_sheets_and_enter_in_a_field_confirms(board, panel, keys):
    keys.run("new-game")
    keys.run("unfold-rules")
    keys.tab_to("[name='player1']")
    keys.type("Ada")
    expect(panel.title).to_have_text("Ada to move")
    expect(keys.focused).to_have_attribute("data-do", "new-game")

    board.show(PLAYING)  # A game with no action is not listed.
    keys.run("menu")
    keys.run("games")
    expect(keys.focused).to_have_text("My games")
    keys.run("rename")
    keys.tab_to("[name='title']")
    keys.type("Sunday")
    expect(panel.button("resume")).to_contain_text("Sunday")
    keys.run("delete")
    expect(keys.focused).to_have_attribute("data-do", "undelete")
    keys.run("menu")
    keys.press("Escape")
    expect(keys.focused).to_have_attribute("data-do", "menu")


def test_focus_goes_to_the_board_when_its_button_has_gone(board, keys):
    board.go_home()
    keys.run("play-computer")
    expect(keys.focused).to_have_attribute("role", "button")
