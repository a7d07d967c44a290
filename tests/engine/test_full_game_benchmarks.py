"""The benchmarks of full games give the points to the right player."""

import shutil

import pytest
from benchmarks import fairness, placing

from force_core.rules.variant import CLASSIC

pytestmark = pytest.mark.skipif(not shutil.which("cc"), reason="there is no C compiler")


def test_red_loses_a_full_game_that_the_first_mover_wins(monkeypatch):
    monkeypatch.setattr(fairness, "LAYING", fairness.Budget(nodes=1))
    monkeypatch.setattr(fairness, "play_from", lambda *_: 1.0)
    assert fairness.play(CLASSIC, 5, "seed") == 0


@pytest.mark.parametrize(("side", "points"), [(1, 0), (2, 1)])
def test_a_way_of_placing_gets_the_first_movers_points_only_as_blue(monkeypatch, side, points):
    monkeypatch.setattr(placing, "play_from", lambda *_, **__: 1.0)
    assert placing.play("centre", side, 0) == points
