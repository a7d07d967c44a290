"""The computer's pegs and bands, judged by the plain rules."""

from functools import cache
from itertools import combinations, count
from math import dist, pi
from random import Random
from statistics import mean

import pytest
from training.zones import zone

from core.samples import vector_games
from force_core import Game, IllegalAction, Placement, Reason, read_record
from force_core.engine import LEVELS, lay_band, think
from force_core.engine.fast.states import after, state_of, step_of
from force_core.engine.remaining_budget import RemainingBudget
from force_core.engine.search_task import Budget, finish
from force_core.engine.setup.band_scoring import (
    SIMPLE,
    BandScorer,
    held_by,
    outer_notches,
    parts_between,
)
from force_core.engine.setup.laying import STYLES, _Search, choose_route
from force_core.engine.setup.playouts import best_in_play, playout
from force_core.engine.setup.windings import hole_set
from force_core.puzzles import Puzzle, links_by_length
from force_core.rules.position import Phase
from force_core.rules.variant import CLASSIC

SMALL = Budget(nodes=3000)
AWKWARD_PEGS = {
    "a corner": "a2 a3 a4 b1 b2 b3 b4 c1 c2 c3 d1 d2",
    "a block": "c3 c4 c5 d3 d4 d5 e3 e4 e5 f3 f4 f5",
    "a wall across": "a4 b4 c4 d4 e4 f4 g4 h4 c5 d5 e5 f5",
    "a wall upright": "d1 d2 d3 d4 d5 d6 d7 d8 e3 e4 e5 e6",
    "the diagonals": "b2 c3 d4 e5 f6 g7 b7 c6 d5 e4 f3 g2",
    "the side edges": "a2 a3 a4 a5 a6 a7 h2 h3 h4 h5 h6 h7",
    "the top edge": "b8 c8 d8 e8 f8 g8 b7 c7 d7 e7 f7 g7",
}


def set_up(level, seed, budget=SMALL, game=None):
    game = game or Game()
    while len(game.actions) < CLASSIC.setup_length:
        action = finish(think(game.position, level, budget, seed))
        game = game.play(action)
        assert game.actions[-1] == action  # A route is written in full, grazes included.
    return game


@cache
def set_ups(level):
    return [set_up(level, seed, Budget(nodes=20_000)) for seed in range(2)]


@cache
def placings(level):
    """The pegs of twelve set-ups."""
    games = [Game()] * 12
    for _ in range(CLASSIC.pegs):
        games = [g.play(finish(think(g.position, level, SMALL, n))) for n, g in enumerate(games)]
    return [game.position.pegs for game in games]


def pegs_held(game):
    return [len(zone(band) & game.position.pegs) for band in game.position.bands]


@pytest.mark.parametrize("pegs", AWKWARD_PEGS.values(), ids=AWKWARD_PEGS)
@pytest.mark.parametrize(("level", "nodes"), [(1, 3000), (5, 1), (5, 3000)])
def test_bands_are_legal_among_awkward_pegs(pegs, level, nodes):
    game = set_up(level, 0, Budget(nodes=nodes), read_record(f"force 1\npegs {pegs}"))
    assert game.position.phase is Phase.PLAY


@pytest.mark.parametrize("seed", range(10))
def test_bands_are_legal_among_random_pegs(seed):
    game = Game().play_all(map(Placement, Random(seed).sample(CLASSIC.board.holes, CLASSIC.pegs)))
    assert set_up(LEVELS[seed % 5], seed, game=game).position.phase is Phase.PLAY


def test_higher_levels_hold_more_pegs_within_their_length():
    held = []
    for level in LEVELS:
        games = set_ups(level)
        longest = max(band.length for game in games for band in game.position.bands)
        assert longest <= STYLES[level].length + 1e-9
        held.append(mean(pegs for game in games for pegs in pegs_held(game)))
    assert held == sorted(set(held))
    assert held[0] <= 4
    assert held[-1] >= 11


@pytest.mark.parametrize("level", [1, 2, 3])
def test_the_lower_levels_lay_plain_bands_round_few_pegs(level):
    for game in set_ups(level):
        assert max(pegs_held(game)) <= STYLES[level].pegs
        for band in game.position.bands:
            assert len(band.touched) == len(band.route.contacts)
            assert max(band.shape.wraps) <= 0.75 * pi + 1e-9


def test_a_player_s_second_band_holds_other_pegs_than_the_first():
    held = []
    for game in (set_up(2, seed) for seed in range(8)):
        for owner in 1, 2:
            first, second = (zone(band) for band in game.position.bands if band.owner == owner)
            held.append(len((first | second) & game.position.pegs))
    assert mean(held) >= 8.2


def test_a_peg_scores_most_by_the_simple_weights_when_no_band_holds_it_yet():
    position = set_ups(1)[0].positions[CLASSIC.pegs + 2]
    twin, own = (zone(band) for band in position.bands)
    of_band = BandScorer(position, SIMPLE[2], CLASSIC.pegs).between(25, 16)

    def score(holes):
        return of_band(hole_set([max(holes)]), 0)[0] - of_band(0, 0)[0]

    pegs, hole = position.pegs, score(set(position.open_holes) - twin)
    assert score(pegs - twin - own) > score(pegs & own - twin) > 2 * score(pegs & twin) > 0
    assert score(pegs & twin) > hole > 0


def test_the_search_counts_the_pegs_that_its_band_really_winds_round(monkeypatch):
    position = set_up(1, 0).positions[CLASSIC.pegs]
    found = []
    keep = _Search._keep_if_best
    monkeypatch.setattr(_Search, "_keep_if_best", lambda *a: (found.append(a[1:]), keep(*a)))
    weights = {"zone pegs": 1, "touched pegs": 16, "slack": 0}
    finish(choose_route(position, STYLES[5]._replace(weights=(weights,)), SMALL, 0))
    assert len(found) > 20
    for score, route in found:
        band = held_by(position.after(route).bands)
        in_zone = band.zone & hole_set(position.pegs)
        assert divmod(score, 16) == (band.touched.bit_count(), in_zone.bit_count())


def test_the_parts_of_a_zone_are_measured_from_its_line_and_from_the_pegs():
    position = read_record("force 1\npegs a2 b3 b5 c4 d2 d7 e5 f3 f6 g4 g7 h5").position

    def files(names):
        return hole_set((" abcdefgh".index(name), y) for name in names for y in range(1, 9))

    # Down the a-file. The fifth peg from the right is on the f-file.
    assert parts_between(position, 1, 24) == {
        "zone": files("abcdefgh"),
        "line": files("a"),
        "near": files("ab"),
        "beside": files("abc"),
        "deep": files("abcde"),
    }
    assert parts_between(position, 8, 17)["deep"] == files("efgh")
    assert [outer_notches(position, *pair) for pair in ((1, 17), (8, 20), (2, 23))] == [2, 1, 0]


def last_bands():
    """A position before its last band, a route that sweeps the board, and one that hardly bends."""
    game = set_ups(5)[0]
    position = game.positions[-2]
    return position, game.actions[-1], finish(think(position, 1, SMALL))


def test_playouts_find_the_band_that_plays_better_though_it_scores_less():
    position, hard, easy = last_bands()
    scores = {easy: 0.1, hard: 0.0}
    assert finish(best_in_play(position, scores, RemainingBudget(Budget()), Random(0))) == hard


def test_playouts_find_the_better_band_when_its_layer_moves_first():
    position, hard, easy = last_bands()
    laid = Game.of(CLASSIC.for_full_game).play_all(
        set_ups(5)[0].actions[: CLASSIC.setup_length - 1]
    )
    assert (laid.position.pegs, laid.position.bands) == (position.pegs, position.bands)
    scores, remaining = {easy: 0.1, hard: 0.0}, RemainingBudget(Budget())
    assert finish(best_in_play(laid.position, scores, remaining, Random(0))) == hard


def test_with_no_time_for_a_round_of_playouts_the_score_decides():
    position, hard, easy = last_bands()
    remaining = RemainingBudget(Budget(nodes=1))
    assert finish(best_in_play(position, {hard: 0.0, easy: 0.1}, remaining, Random(0))) == easy
    assert remaining.nodes


def test_a_playout_gives_the_chance_of_the_player_to_move():
    for puzzle in map(Puzzle.read, links_by_length()[1][:5]):
        before = puzzle.game.position
        state = state_of(before)
        assert finish(playout(state, Random(0))) > 0.99
        assert finish(playout(after(state, *step_of(state, puzzle.solution)), Random(0))) < 0.01


def test_simple_weights_use_most_of_the_length_that_is_allowed():
    position = set_ups(5)[0].positions[CLASSIC.pegs]
    style = STYLES[5]._replace(weights=SIMPLE)
    laid = position.after(finish(choose_route(position, style, Budget(nodes=20_000), 0)))
    assert laid.bands[0].length >= 0.85 * style.length


def test_the_top_level_s_two_bands_for_a_player_sweep_most_of_the_board():
    for game in set_ups(5):
        for owner in 1, 2:
            first, second = (zone(band) for band in game.position.bands if band.owner == owner)
            assert len(first | second) >= 42


@pytest.mark.parametrize(
    ("crowded", "most"),
    [
        pytest.param(lambda a, b: dist(a, b) < 1.1, 4, id="side by side"),
        pytest.param(
            lambda a, b: CLASSIC.board.symbols[a] is CLASSIC.board.symbols[b], 8.5, id="one symbol"
        ),
        pytest.param(lambda a, b: a[0] == b[0] or a[1] == b[1], 15.5, id="one line"),
    ],
)
def test_pegs_are_spread_out(crowded, most):
    pairs = [sum(crowded(a, b) for a, b in combinations(pegs, 2)) for pegs in placings(3)]
    assert mean(pairs) <= most


def test_lower_levels_keep_their_pegs_nearer_the_centre():
    low, high = (mean(dist(p, (4.5, 4.5)) for pegs in placings(n) for p in pegs) for n in (1, 5))
    assert low + 0.3 < high


def test_a_seed_and_a_node_budget_decide_the_set_up():
    assert set_up(5, 7) == set_up(5, 7) != set_up(5, 8)


def test_the_search_stops_when_its_clock_says_so():
    position = set_up(1, 0).positions[CLASSIC.pegs]
    ticks = count()
    task = lay_band(position, 5, Budget(seconds=100, clock=lambda: next(ticks)), 0)
    assert position.after(finish(task)).bands
    assert 100 < next(ticks) < 110


def test_a_finished_game_has_no_next_action():
    with pytest.raises(IllegalAction) as refusal:
        finish(think(vector_games()[0].position))
    assert refusal.value.reason is Reason.GAME_OVER


def test_a_band_is_refused_before_the_pegs_are_placed():
    with pytest.raises(IllegalAction) as refusal:
        finish(lay_band(Game().position, 5, SMALL, 0))
    assert refusal.value.reason is Reason.PEG_EXPECTED


def test_an_unknown_level_is_refused():
    with pytest.raises(ValueError, match="from 1 to 5"):
        think(Game().position, level=6)
