"""The ready set-ups, and the scores that their generator wrote beside them."""

from random import Random
from statistics import mean

import pytest

import fair_setups
from engine.playing import quick_starts
from force_core import read_link, write_link
from force_core.data import read_text
from force_core.puzzles import Puzzle, links_by_length
from force_core.rules.position import Phase
from force_core.rules.variant import CLASSIC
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
        (CLASSIC.setup_length, Phase.PLAY)
    }


def test_short_ones_have_shorter_bands_than_long_ones():
    assert min(len(SHORT), len(LONG)) >= 25
    short, long = band_lengths(drawn("short", SHORT)), band_lengths(drawn("long", LONG))
    assert max(short) <= 14 < mean(long)


@pytest.mark.parametrize("kind", fair_setups.KINDS, ids=lambda kind: kind.name)
def test_each_is_tidy_and_looks_even_to_today_s_engine(kind):
    positions = dict(zip(setup_links(), quick_starts(), strict=True))
    for link in setup_links(kind.name):
        assert fair_setups.is_tidy(positions[link], kind), link
        assert fair_setups.is_even(positions[link]), link


def test_neither_player_is_favoured_in_new_games():
    """One game on each, so this checks the list as a whole, to three standard errors."""
    points = [fair_setups.play(start, Random(f"new {n}")) for n, start in enumerate(quick_starts())]
    assert abs(mean(points) - 0.5) <= 3 * 0.5 / len(points) ** 0.5


def test_the_generator_drops_a_lopsided_start():
    won = Puzzle.read(links_by_length()[2][0]).game
    trial = fair_setups.played(fair_setups.Trial("short", 0, write_link(won)), games=1000)
    assert not fair_setups.is_even(won.position)
    assert not trial.may_be_fair(1000)
    assert trial.games == fair_setups.BATCH


def test_the_recorded_scores_are_within_the_limits_that_the_docs_give():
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


def test_the_generator_writes_lines_like_those_that_ship():
    trial = fair_setups.Trial("short", 0, SHORT[0], points=524.0, games=1000, fresh_points=516.0)
    assert read_text("quick_starts.txt").startswith(fair_setups.file_text([trial]))
