"""A hint's words and its marks on the board come and go together."""

import pytest

from force_core import read_record
from force_core.puzzles import links_by_length
from page.positions import SETUP

PUZZLE = links_by_length()[2][0]
MARKS = "#board .suggestion, #board .highlight"


@pytest.fixture(
    params=[
        (read_record(SETUP), ["hint"]),
        (PUZZLE, ["puzzle-hint"]),
        (PUZZLE, ["puzzle-hint"] * 2),
    ],
    ids=["a game's arrow", "a puzzle's ring", "a puzzle's arrow"],
)
def tab(open_tab, request):
    """A tab that shows a hint."""
    start_at, buttons = request.param
    tab = open_tab(start_at)
    usual = tab.detail
    for button in buttons:
        tab.press(button)
        tab.wait()
    assert tab.detail != usual
    assert len(tab.all(MARKS)) == 1
    return tab


@pytest.mark.parametrize(
    "interrupt",
    [
        pytest.param(lambda tab: (tab.press("menu"), tab.dismiss_sheet()), id="the menu"),
        pytest.param(lambda tab: (tab.press("menu"), tab.back()), id="back from the menu"),
        pytest.param(lambda tab: (tab.from_menu("sound"), tab.press("close")), id="a switch"),
        pytest.param(lambda tab: (tab.press("rules"), tab.press("close")), id="the rules"),
        pytest.param(lambda tab: tab.press("single"), id="a band shown alone"),
        pytest.param(lambda tab: tab.tap((0, 0)), id="a touch"),
    ],
)
def test_a_hint_lasts_as_long_as_its_position(tab, interrupt):
    reason = tab.detail
    interrupt(tab)
    assert (tab.detail, len(tab.all(MARKS))) == (reason, 1)


def test_a_move_takes_the_words_and_the_marks_away(tab):
    reason = tab.detail
    tab.play(tab.game.position.legal_moves[0])
    assert tab.detail != reason
    assert not tab.all(MARKS)
