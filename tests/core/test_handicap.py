from itertools import pairwise

import pytest

from force_core.rules.board import CLASSIC_BOARD
from force_core.rules.handicap import Handicap, stronger_player, with_handicap
from force_core.rules.junior import JUNIOR_BOARD
from force_core.rules.variant import Variant, stretch_range


@pytest.mark.parametrize("board", [CLASSIC_BOARD, JUNIOR_BOARD])
def test_each_step_widens_the_gap_whatever_the_stretch(board):
    for stretch in stretch_range(board):
        even = Variant(board, 8, (stretch, stretch))
        steps = [with_handicap(even, step, stronger=2) for step in Handicap]
        assert steps[0] == even
        assert [stronger_player(step) for step in steps] == [None, 2, 2, 2]
        assert all(a < b for a, b in pairwise(s.stretch[1] - s.stretch[0] for s in steps))
