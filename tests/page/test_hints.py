"""A hint's words are true, and come and go with its marks on the board."""

import re

import pytest

from core.samples import vector_games
from force_core import read_record
from force_core.engine.coach.hints import HintReason, explain
from force_core.puzzles import links_by_length
from force_core.rules.position import opponent
from force_core.rules.race import pegs_to_clear, threats
from force_page.board_screen.hint_words import hint_sentence
from force_page.thinking.engine import Hint
from page.positions import SETUP

PUZZLE = links_by_length()[2][0]
MARKS = "#board .suggestion, #board .highlight"


@pytest.fixture(
    params=[
        (read_record(SETUP), ["hint"]),
        (PUZZLE, ["hint"]),
        (PUZZLE, ["hint"] * 2),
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
        pytest.param(lambda tab: (tab.from_menu("share"), tab.press("close")), id="sharing"),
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


def test_the_numbers_in_a_hint_are_the_counts_that_its_move_changes():
    seen = set()
    for position in (p for game in vector_games()[:3] for p in game.positions[::2]):
        for move in position.legal_moves[::3]:
            given, after = explain(position, move), position.after(move)
            if given.reason in (HintReason.WINS, HintReason.REACHES):
                continue
            mine, theirs = (
                [pegs_to_clear(position, player), pegs_to_clear(after, player)]
                for player in (position.turn, opponent(position.turn))
            )
            expected = mine * (mine[1] < mine[0]) + theirs * (theirs[1] > theirs[0])
            numbers = re.findall(r"\b\d+", hint_sentence(Hint(*given), position))
            assert list(map(int, numbers)) == expected
            seen.add(len(expected))
    assert seen == {0, 2, 4}


@pytest.mark.parametrize("reason", HintReason)
def test_every_reason_has_words_that_name_the_move(reason):
    position = read_record(SETUP).position
    move = position.legal_moves[0]
    assert str(move) in hint_sentence(Hint(move, reason.value, 1, 1), position)


def test_a_stopped_win_is_called_next_move_only_if_it_is():
    positions = [p for p in vector_games()[0].positions if p.legal_moves]
    threatened = [bool(threats(position)) for position in positions]
    said = [hint_sentence(Hint(p.legal_moves[0], "stops_win", 0, None), p) for p in positions]
    assert ["next move" in sentence for sentence in said] == threatened
    assert any(threatened)
