"""With the switch on, a move waits on the board until it is confirmed."""

import pytest

from fake_browser import SUPPLY
from force_page.screens.puzzles.progress import LINKS
from harness.games import PLAYING, after

MOVED = after(PLAYING, "d5-c8")


@pytest.fixture
def tab(open_tab):
    tab = open_tab(PLAYING)
    tab.change_setting("confirm-moves")
    return tab


def preview(tab):
    move = tab.page.board.state.tool.preview
    return move and str(move)


def by_keys(tab, *holes):
    for hole in holes:
        tab.document.find(f"[data-hole='{hole}']").focus()
        tab.key("Enter")


def by_typing(tab, *texts):
    tab.from_menu("type-action")
    for text in texts:
        tab.fill(typed=text)
        tab.key("Enter")


GESTURES = {
    "drag": lambda tab: tab.drag("d5", "c8"),
    "taps": lambda tab: tab.tap("d5", "c8"),
    "spare first": lambda tab: (tab.drag(SUPPLY, "c8"), tab.tap("d5")),
    "keys": lambda tab: by_keys(tab, "d5", "c8"),
    "keys, spare first": lambda tab: by_keys(tab, "c8", "d5"),
    "typed": lambda tab: by_typing(tab, "d5-c8"),
    "typed in halves": lambda tab: by_typing(tab, "d5", "c8"),
}
YES = {
    "button": lambda tab: tab.press("confirm-move"),
    "tap": lambda tab: tab.tap("c8"),
    "Enter": lambda tab: tab.key("Enter"),
}
NO = {
    "button": lambda tab: tab.press("put-back"),
    "Escape": lambda tab: tab.key("Escape"),
    "Undo": lambda tab: tab.key("z", control=True),
    "the same peg": lambda tab: tab.tap("d5"),
    "another peg": lambda tab: tab.tap("f6"),
    "a wrong peg": lambda tab: tab.tap("g7"),
    "a wrong hole": lambda tab: tab.tap("b8"),
    "dragging it home": lambda tab: tab.drag("c8", "d5"),
    "the switch": lambda tab: tab.change_setting("confirm-moves"),
}


def test_it_is_off_at_first_and_then_remembered(open_tab):
    tab = open_tab(PLAYING)
    tab.tap("d5", "c8")
    assert tab.game == MOVED
    tab.press("undo")
    tab.visit("settings")
    tab.press("confirm-moves")
    assert tab.buttons("confirm-moves")[0].get("aria-pressed") == "true"
    tab.press("last-board")
    tab.reload()
    tab.tap("d5", "c8")
    assert tab.game == PLAYING


@pytest.mark.parametrize("answer", YES)
@pytest.mark.parametrize("gesture", GESTURES)
def test_a_move_waits_as_a_preview_until_it_is_confirmed(tab, gesture, answer):
    GESTURES[gesture](tab)
    tab.move("b4")
    assert (tab.game, preview(tab), tab.title) == (PLAYING, "d5-c8", "Move d5 to c8?")
    assert "Move d5 to c8?" in tab.heard
    YES[answer](tab)
    assert tab.game == MOVED


@pytest.mark.parametrize("answer", NO)
@pytest.mark.parametrize("gesture", ["drag", "spare first", "typed"])
def test_a_waiting_move_can_be_dropped(tab, gesture, answer):
    GESTURES[gesture](tab)
    NO[answer](tab)
    assert (tab.game, preview(tab), tab.buttons("confirm-move")) == (PLAYING, None, [])


@pytest.mark.parametrize("change", [lambda tab: tab.tap("b4"), lambda tab: tab.drag("c8", "b4")])
def test_another_hole_takes_the_place_of_the_first(tab, change):
    tab.drag("d5", "c8")
    change(tab)
    assert (tab.game, preview(tab)) == (PLAYING, "d5-b4")


def test_an_illegal_move_is_refused_at_once(tab):
    tab.drag("d5", "b8")
    assert "different symbol" in tab.refusal
    assert not tab.buttons("confirm-move")


def test_a_puzzle_waits_too(tab):
    tab.follow(LINKS[0])
    start = tab.game
    tab.play(move := start.position.legal_moves[0])
    assert tab.game == start
    tab.press("confirm-move")
    assert tab.game == start.play(move)
