"""Corners of the rules that the vectors do not reach."""

from collections import Counter
from dataclasses import replace

import pytest

from core.samples import SETUP
from force_core import IllegalAction, Reason, parse_action, read_record
from force_core.rules.board import CLASSIC_BOARD, Symbol
from force_core.rules.position import Ending, Outcome

GAME = read_record(SETUP)


def test_each_symbol_has_ten_holes():
    symbols = CLASSIC_BOARD.symbols
    assert Counter(symbols.values()) == dict.fromkeys(Symbol, 10)


def test_a_quarter_turn_swaps_the_symbols_in_pairs():
    symbols = CLASSIC_BOARD.symbols
    swaps = {(symbol, symbols[9 - y, x]) for (x, y), symbol in symbols.items()}
    assert len(swaps) == len(Symbol)
    assert all(old is not new and (new, old) in swaps for old, new in swaps)


def test_a_board_with_no_open_hole_is_a_draw():
    crowded = replace(GAME.position, pegs=frozenset(CLASSIC_BOARD.holes) - GAME.position.covered)
    assert crowded.outcome == Outcome(None, Ending.NO_OPEN_HOLE)
    assert crowded.legal_moves == ()


@pytest.mark.parametrize(
    ("played", "action", "reason"),
    [
        (11, "3 d8+ 22", Reason.PEG_EXPECTED),
        (11, "d8-c4", Reason.PEG_EXPECTED),
        (12, "a2", Reason.NO_PEGS_LEFT),
        (12, "3 d8+ d8+ 22", Reason.SAME_PEG_TWICE),
        (12, "3 d8+ 5", Reason.NOT_TOP_TO_BOTTOM),
        (12, "3 d8+99 22", Reason.TOO_LONG),
        (14, "3 d8+ 22", Reason.NOT_LEFT_TO_RIGHT),
        (16, "26 c3+ 11", Reason.NO_BANDS_LEFT),
        (16, "h6-h6", Reason.HOLE_TAKEN),
    ],
)
def test_refusals(played, action, reason):
    with pytest.raises(IllegalAction) as caught:
        GAME.up_to(played).play(parse_action(action))
    assert caught.value.reason is reason


def test_either_sign_may_be_legal_at_a_peg():
    pegs = read_record("force 1\npegs a2 a4 a7 b1 b8 d4 e6 g1 g8 h2 h5 h7")
    bend, loop = (pegs.play(parse_action(f"3 d4{sign} 22")).position.bands[0] for sign in "-+")
    assert bend.shape.wraps[0] < 1
    assert loop.shape.wraps[0] > 5
