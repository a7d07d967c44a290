"""The ready set-ups, and the scores that their generator wrote beside them."""

import shutil
from random import Random
from statistics import mean

import pytest
from training import quick_starts as generator

from engine.playing import hasty_game, quick_starts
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


def test_there_are_sixty_different_set_ups_ready_for_the_first_move():
    games = drawn("", SHORT + LONG)
    assert len({game.position.pegs for game in games}) >= 60
    assert {(len(game.actions), game.position.phase) for game in games} == {
        (CLASSIC.setup_length, Phase.PLAY)
    }


def test_short_ones_have_shorter_bands_than_long_ones():
    assert min(len(SHORT), len(LONG)) >= 30
    short, long = band_lengths(drawn("short", SHORT)), band_lengths(drawn("long", LONG))
    assert max(short) <= 14 < mean(long)


@pytest.mark.parametrize("kind", generator.KINDS, ids=lambda kind: kind.name)
def test_each_is_tidy_and_looks_even_to_today_s_engine(kind):
    positions = dict(zip(setup_links(), quick_starts(), strict=True))
    for link in setup_links(kind.name):
        assert generator.is_candidate(positions[link], kind), link


def test_neither_player_is_favoured_in_new_games():
    """One game on each, so this checks the list as a whole, to three standard errors."""
    points = [hasty_game(start, Random(f"new {n}")) for n, start in enumerate(quick_starts())]
    assert abs(mean(points) - 0.5) <= 3 * 0.5 / len(points) ** 0.5


@pytest.mark.skipif(not shutil.which("cc"), reason="there is no C compiler")
def test_the_generator_drops_a_lopsided_start_and_keeps_one_that_ships():
    won, weakest = Puzzle.read(links_by_length()[2][0]).game, generator.STRENGTHS[0]
    assert not generator.is_candidate(won.position, generator.KINDS[0])
    assert generator.fair_points(won.position, weakest) is None
    assert generator.fair_points(quick_starts()[0], weakest._replace(margin=0.3)) is not None


def test_the_recorded_scores_are_within_the_generator_s_limits():
    lines = read_text("quick_starts.txt").splitlines()
    assert len(lines) == len(SHORT + LONG)
    for line in lines:
        link, kind, *scores = line.split()
        points = tuple(float(score.partition("/")[0]) for score in scores)
        assert str(generator.Trial(link, kind, points)) == line
        for each, strength in zip(points, generator.STRENGTHS, strict=True):
            assert abs(each / strength.games - 0.5) <= strength.margin + 1e-9


@pytest.mark.parametrize(("chance", "length"), [(1, ""), (-0.1, ""), (float("nan"), ""), (0, "x")])
def test_a_bad_request_is_refused(chance, length):
    with pytest.raises(ValueError, match="not"):
        ready_setup(chance, length)
