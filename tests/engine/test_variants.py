"""The engine on other boards and house rules, judged by the plain rules."""

import gc
from dataclasses import replace
from functools import cache
from itertools import product
from math import inf
from random import Random
from statistics import mean

import pytest

from core.samples import random_variant
from engine.playing import JUNIOR, with_stretch_out_of_range, without_room_for_a_band
from engine.test_fast_rules import assert_same
from engine.test_teaching import can_win, check_effect, wins
from force_core import Contact, Game, IllegalAction, Placement, Reason, Route
from force_core.engine import LEVELS, think
from force_core.engine.coach.hints import HintReason, explain, hint
from force_core.engine.coach.review import judge
from force_core.engine.fast import shapes
from force_core.engine.fast.masks import Masks
from force_core.engine.fast.states import after, key_of, move_of, state_of, steps
from force_core.engine.search.analysis import solved_moves
from force_core.engine.search.evaluation import evaluate
from force_core.engine.search.solver import winning_moves
from force_core.engine.search_task import Budget, finish
from force_core.engine.setup.band_scoring import SIMPLE
from force_core.engine.setup.laying import STYLES, can_lay_band, choose_route, scaled
from force_core.engine.setup.shortest import shortest_route
from force_core.engine.setup.tangents import find_tangents, free_notches
from force_core.rules.board import Board
from force_core.rules.position import Phase
from force_core.rules.variant import CLASSIC, Variant, stretch_range

SMALL = Budget(nodes=150)
EXTREMES = {
    "one symbol": Variant(Board("/".join(["M" * 8] * 8)), 16, (32, 32)),
    "one rare symbol": Variant(Board("/".join(["M" * 8] * 7 + ["MMMMMMPX"])), 4, (11, 32)),
    "a corner": Variant(Board("......../" * 5 + "MP....../ESX...../TMP....."), 4, (11, 11)),
    "narrow": Variant(Board("/".join(["MPESX"] * 8)), 16, (11, 11)),
    "smallest": Variant(Board("/".join(["MPESX"] * 5)), 12, (8, 8)),
    "composed": replace(JUNIOR, composed_turn=2),
}
VARIANTS = EXTREMES | {f"seed {seed}": random_variant(Random(seed)) for seed in range(14)}


def with_pegs(variant, pegs):
    return Game.of(variant).play_all(map(Placement, pegs))


def set_up(game, level, seed=0, budget=SMALL):
    while len(game.actions) < game.setup_length:
        game = game.play(finish(think(game.position, level, budget, seed)))
    return game


def composed(seed):
    """Bands that are free, or wander far beyond any stretch with whole turns on the way."""
    random = Random(seed)
    variant = replace(random_variant(random), composed_turn=random.choice([1, 2]))
    game = with_pegs(variant, random.sample(variant.board.holes, variant.pegs))
    while game.position.phase is Phase.BANDS:
        starts, ends = free_notches(game.position)
        tangents = finish(find_tangents(game.position, starts, ()))
        start = place = random.choice(starts)
        contacts = []
        for _ in range(random.choice([0, 3, 12, 20] if len(game.position.bands) < 2 else [5, 20])):
            place = random.choice(list(tangents[place]))
            contacts.append(place._replace(turns=random.choice([0, 0, 0, 0, 1, 9])))
        try:
            game = game.play(Route(start, tuple(contacts), random.choice(ends)))
        except IllegalAction:
            continue
    return game


def check_random_game(position, random):
    state = state_of(position)
    while position.legal_moves:
        assert_same(state, position)
        assert abs(evaluate(state)) < 100
        # Making other moves first means that the one checked may come from memory.
        tried = random.sample(steps(state), min(8, len(steps(state))))
        *_, child = (after(state, *step) for step in tried)
        state, position = child, position.after(move_of(state, tried[-1]))
    assert_same(state, position)


@cache
def whole_game(name):
    """Each level takes its turn, in every phase."""
    game = Game.of(VARIANTS[name])
    while not game.position.outcome:
        level = LEVELS[(len(game.actions) + list(VARIANTS).index(name)) % len(LEVELS)]
        game = game.play(finish(think(game.position, level, SMALL, seed=1)))
    return game


@pytest.mark.parametrize("name", VARIANTS)
def test_masks_know_each_symbol(name):
    board = VARIANTS[name].board
    masks = Masks(board)
    for count in 0, 1, 2, 5, len(board.holes):
        holes = Random(count).sample(board.holes, count)
        symbols = {board.symbols[hole] for hole in holes}
        alike = masks.holes_of(masks.same_symbol(masks.mask_of(holes)) & masks.every_hole)
        assert set(alike) == {hole for hole in board.holes if board.symbols[hole] in symbols}


@pytest.mark.parametrize("name", VARIANTS)
def test_the_levels_play_a_whole_game_and_the_fast_rules_agree(name):
    game = whole_game(name)
    assert len(game.actions) > game.setup_length
    check_random_game(game.positions[game.setup_length], Random(name))


def test_the_fast_rules_agree_in_composed_positions():
    positions = [composed(seed).position for seed in range(8)]
    bands = [band for position in positions for band in position.bands]
    assert any(band.is_free for band in bands)
    assert max(band.length for band in bands) > 80
    for seed, position in enumerate(positions):
        assert finish(think(position, 5, SMALL)) in position.legal_moves
        check_random_game(position, Random(seed))


@pytest.mark.parametrize("name", VARIANTS)
def test_hints_and_the_review_are_true(name):
    game = whole_game(name)
    for index in range(game.setup_length, len(game.actions), 9):
        position, played = game.positions[index], game.actions[index]
        check_effect(position, explain(position, played))
        given = finish(hint(position, SMALL))
        if given.reason not in (HintReason.WINS, HintReason.HOLDS_OUT, HintReason.STOPS_WIN):
            check_effect(position, given)
        best, best_chance, played_chance, *_ = finish(judge(position, played, SMALL))
        assert {best, given.move} <= set(position.legal_moves)
        assert 0 <= played_chance <= best_chance <= 1


def test_proofs_agree_with_the_plain_rules():
    endings = [p for name in VARIANTS for p in whole_game(name).positions[-4:-1]]
    endings = [position for position in endings if 0 < len(position.legal_moves) <= 8]
    assert any(can_win(position, 2) and not can_win(position, 1) for position in endings)
    for position in endings:
        expected = [move for move in position.legal_moves if wins(position, move, 2)]
        assert finish(winning_moves(position, 2)) == expected


def test_fewer_moves_are_solved_outright_where_a_symbol_is_common():
    games = (
        set_up(Game(), 1),
        set_up(Game.of(JUNIOR), 1),
        set_up(Game.of(EXTREMES["one symbol"]), 1),
    )
    assert [solved_moves(state_of(game.position)) for game in games] == [3, 3, 2]


def test_memory_does_not_grow_with_the_number_of_boards():
    def tables_alive():
        gc.collect()
        return sum(isinstance(item, shapes.Tables) for item in gc.get_objects())

    before = tables_alive()
    for seed in range(100, 102 + 2 * shapes.MOST_BOARDS):
        finish(think(set_up(Game.of(random_variant(Random(seed))), 1).position, 3))
    assert tables_alive() <= before + shapes.MOST_BOARDS


def test_a_search_outlives_the_dropping_of_its_tables():
    position = set_up(Game.of(JUNIOR), 3).position
    state = state_of(position)
    expected = [key_of(after(state, *step)) for step in steps(state)]
    for variant in EXTREMES["narrow"], EXTREMES["smallest"], CLASSIC:
        shapes.tables_of(variant.board)
    assert shapes.tables_of(JUNIOR.board) is not state[1].tables
    assert [key_of(after(state, *step)) for step in steps(state)] == expected


def test_the_classic_styles_are_not_changed_by_scaling():
    for position in set_up(Game(), 1).positions[CLASSIC.pegs : -1]:
        assert [scaled(style, position) for style in STYLES.values()] == list(STYLES.values())


@pytest.mark.parametrize("stretch", [(14, 28), (28, 14)])
def test_each_player_s_bands_are_laid_to_their_own_limit(stretch):
    position = set_up(Game.of(Variant(stretch=stretch)), 5, 0).positions[CLASSIC.pegs]
    for owner in 2, 1:
        # The tuned weights see no gain in slack, and so do not show how much is allowed.
        style = scaled(STYLES[5]._replace(weights=SIMPLE), position)
        position = position.after(finish(choose_route(position, style, Budget(nodes=9000), 0)))
        assert 0.8 < position.bands[-1].length / stretch[owner - 1] <= 1


def test_on_a_small_board_the_levels_still_differ():
    games = {level: [set_up(Game.of(JUNIOR), level, n) for n in range(3)] for level in (1, 5)}
    low, high = ([b.length for game in games[n] for b in game.position.bands] for n in (1, 5))
    assert max(low) <= 9 < mean(high)
    centre = [mean(peg[i] for game in games[1] for peg in game.position.pegs) for i in (0, 1)]
    assert centre == pytest.approx([3.5, 3.5], abs=0.4)


@pytest.mark.parametrize("seed", range(12))
def test_the_least_legal_stretch_leaves_room_for_every_band(seed):
    random = Random(seed)
    variant = random_variant(random)
    board = variant.board
    variant = replace(variant, stretch=(stretch_range(board)[0],) * 2)
    across, up = random.choices([-1, 1], k=2)
    huddled = sorted(board.holes, key=lambda hole: across * hole[0] + up * hole[1])
    game = with_pegs(variant, huddled[: variant.pegs])
    while game.position.phase is Phase.BANDS:
        assert can_lay_band(game.position)
        # The shortest band takes the very notches that the next one would want.
        game = game.play(finish(shortest_route(game.position)))
    assert not can_lay_band(game.position)
    assert len(set_up(game.up_to(variant.pegs), LEVELS[seed % 5]).position.bands) == 4


@pytest.mark.parametrize("seed", range(3))
def test_the_shortest_route_is_as_short_as_any(seed):
    pegs = Random(seed).sample(JUNIOR.board.holes, 4)
    game = set_up(with_pegs(replace(JUNIOR, pegs=4), pegs), 1).up_to(5)
    sides = [Contact(peg, side) for peg in pegs for side in (1, -1)]
    walks = [*product(sides), *product(sides, repeat=2)]
    starts, ends = free_notches(game.position)

    def length(route):
        try:
            return game.position.after(route).bands[-1].length
        except IllegalAction:
            return inf

    least = min(length(Route(*route)) for route in product(starts, walks, ends))
    assert length(finish(shortest_route(game.position))) == pytest.approx(least)


@pytest.mark.parametrize("level", LEVELS)
def test_laying_is_refused_where_no_band_fits(level):
    position = without_room_for_a_band().position
    assert not can_lay_band(position)
    with pytest.raises(IllegalAction) as refusal:
        finish(think(position, level, SMALL))
    assert refusal.value.reason is Reason.NO_BAND_FITS


def test_a_band_that_only_just_fits_is_found():
    pegs = without_room_for_a_band().position.pegs
    roomy = with_pegs(Variant(pegs=4), pegs).position
    least = roomy.after(finish(shortest_route(roomy))).bands[0].length
    tight, too_tight = (
        with_pegs(with_stretch_out_of_range(limit, pegs=4), pegs).position
        for limit in (least, least - 1e-6)
    )
    assert (can_lay_band(tight), can_lay_band(too_tight)) == (True, False)
    assert tight.after(finish(think(tight, 1, SMALL))).bands
