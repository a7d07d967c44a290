"""The ready set-ups, and the scores that their generator wrote beside them."""

from random import Random
from statistics import mean

import pytest

import fair_setups
from force_core import read_link
from force_core.data import read_text
from force_core.rules.position import SETUP_LENGTH, Phase
from force_core.setups import ready_setup, setup_links

SHORT, LONG = setup_links("short"), setup_links("long")


def drawn(length, links):
    return [ready_setup((index + 0.5) / len(links), length) for index in range(len(links))]


def band_lengths(games):
    return [band.length for game in games for band in game.position.bands]


def test_there_are_fifty_different_set_ups_ready_for_the_first_move():
    games = drawn("", SHORT + LONG)
    assert len({game.position.pegs for game in games}) >= 50
    assert {(len(game.actions), game.position.phase) for game in games} == {
        (SETUP_LENGTH, Phase.PLAY)
    }


def test_short_ones_have_shorter_bands_than_long_ones():
    assert min(len(SHORT), len(LONG)) >= 25
    short, long = band_lengths(drawn("short", SHORT)), band_lengths(drawn("long", LONG))
    assert max(short) <= 14 < mean(long)


def test_each_scored_evenly_in_two_trials_of_a_thousand_games():
    scores = [line.split()[2:] for line in read_text("quick_starts.txt").splitlines()]
    assert len(scores) == len(SHORT + LONG)
    for points, games in (trial.split("/") for trials in scores for trial in trials):
        assert int(games) >= 1000
        assert 0.45 <= float(points) / int(games) <= 0.55


@pytest.mark.parametrize(("chance", "length"), [(1, ""), (-0.1, ""), (float("nan"), ""), (0, "x")])
def test_a_bad_request_is_refused(chance, length):
    with pytest.raises(ValueError, match="not"):
        ready_setup(chance, length)


def test_the_generator_s_games_vary_with_the_seed_alone():
    def results():
        return [fair_setups.play(read_link(SHORT[0]).position, Random(seed)) for seed in range(10)]

    first = results()
    assert first == results()
    assert set(first) == {0, 1}
