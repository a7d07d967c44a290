"""Set-ups made on the spot."""

from dataclasses import replace
from functools import cache
from random import Random
from statistics import mean

import pytest

from core.samples import random_variant
from engine.playing import JUNIOR, hasty_game
from force_core.engine.search_task import finish
from force_core.engine.setup.quick_start import make_quick_start
from force_core.rules.board import Board
from force_core.rules.position import Phase
from force_core.rules.race import pegs_to_clear
from force_core.rules.variant import Variant

BAREST = Variant(Board("...../.MPE./.S.X./.TMP./....."), pegs=4, stretch=(8, 8))


@cache
def quick_start(variant, seed):
    return finish(make_quick_start(variant, seed))


@pytest.mark.parametrize("variant", [BAREST, *(random_variant(Random(n)) for n in range(2))])
def test_it_is_ready_for_its_first_move(variant):
    game = quick_start(variant, 0)
    assert (game.variant, len(game.actions)) == (variant, variant.setup_length)
    assert game.position.phase is Phase.PLAY


def test_the_seed_decides_it_and_progress_only_goes_forward():
    parts = []
    game = finish(make_quick_start(JUNIOR, 0, parts.append))
    assert game == quick_start(JUNIOR, 0) != quick_start(JUNIOR, 1)
    assert parts == sorted(parts)
    assert parts[0] == 0 < 0.95 < parts[-1] < 1


def test_it_is_plain_and_not_over_at_once():
    for position in (quick_start(JUNIOR, seed).position for seed in range(4)):
        assert all(len(band.touched) == len(band.route.contacts) for band in position.bands)
        assert min(pegs_to_clear(position, player) for player in (1, 2)) >= 5


def test_it_is_about_even_between_other_players_than_those_who_chose_it():
    positions = [quick_start(JUNIOR, seed).position for seed in range(4)]
    scores = [mean(hasty_game(position, Random(n)) for n in range(60)) for position in positions]
    assert mean(abs(score - 0.5) for score in scores) <= 0.13


@pytest.mark.parametrize(("stretch", "stronger"), [((15, 12), 1), ((12, 15), 2)])
def test_a_handicap_shows_as_longer_bands_and_costs_games(stretch, stronger):
    position = quick_start(replace(JUNIOR, stretch=stretch), 0).position
    assert sum(b.length if b.owner == stronger else -b.length for b in position.bands) >= 3
    score = mean(hasty_game(position, Random(n)) for n in range(40))
    assert (score if stronger == 1 else 1 - score) < 0.45
