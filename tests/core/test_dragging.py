"""The short cut for a moving end must give what tightening the whole band gives."""

import random
from math import dist

import pytest

from force_core.geometry import PEG_RADIUS, tighten
from force_core.geometry.dragging import with_end_at, with_start_at


@pytest.mark.parametrize("seed", range(40))
@pytest.mark.parametrize("is_start", [False, True])
def test_a_wandering_end_leaves_the_band_as_tightening_does(seed, is_start):
    chance = random.Random(seed)
    pegs = frozenset(chance.sample([(x, y) for x in range(1, 6) for y in range(1, 6)], 9))
    band, tip = tighten([(0, 3), (0.4, 3)][:: -1 if is_start else 1], pegs), (0.4, 3)
    for _ in range(250):
        stride = chance.choice([0.05, 0.3, 0.3, 1.5])
        # Some ends lie on a grid, from where a run can graze a peg exactly.
        digits = chance.choice([2, 2, 9])
        ahead = tuple(
            round(min(max(v + chance.uniform(-stride, stride), 0), 6), digits) for v in tip
        )
        if any(dist(ahead, peg) < PEG_RADIUS + 0.01 for peg in pegs):
            continue
        tip = ahead
        expected = tighten([tip, *band.outline()] if is_start else [*band.outline(), tip], pegs)
        band = (with_start_at if is_start else with_end_at)(band, tip, pegs)
        assert band == expected
        assert band.runs == expected.runs
        assert band.wraps == pytest.approx(expected.wraps, abs=1e-9)
