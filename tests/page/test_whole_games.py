"""Reference games, by gestures alone, from the first peg to the win."""

import pytest

from fake_browser import SUPPLY
from force_core import Game, Placement, Route, read_record
from force_core.rules.board import hole_name
from harness.games import vector
from harness.steps import stroke_along


@pytest.fixture
def tab(open_tab):
    """An empty board, for two people. In the reference games Red moves first."""
    return open_tab(Game())


@pytest.mark.parametrize(
    "shows", [("whole turn", "graze"), ("any-symbol move", "whole turn", "spare catches band")]
)
def test_a_whole_game(tab, shows):
    reference = vector(*shows)
    game = read_record(reference["record"])
    for count, action in enumerate(game.actions, start=1):
        if isinstance(action, Route):
            tab.drag(*stroke_along(action))
            tab.press("lay-band")
        elif count % 4 < 2:  # Two actions one way, then two the other: each player uses both.
            tab.play(action)
        else:
            tab.drag(*[SUPPLY] * isinstance(action, Placement), *map(hole_name, action))
        assert tab.game == game.up_to(count)
    last = reference["positions"][-1]
    assert tab.values("data-peg") == last["pegs"]
    assert tab.title == {"1": "Red wins!", "2": "Blue wins!"}[last["result"]]
