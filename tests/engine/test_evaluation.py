"""The evaluation: what it sees of a position, and whether its weights play well."""

import json
from math import dist, log

import numpy as np
import pytest
from training.zones import zone

from engine.playing import JUNIOR, middle_games, quick_starts, share_of_points
from force_core import Game
from force_core.data import read_text
from force_core.engine import think
from force_core.engine.fast.shapes import shape_of, tables_of
from force_core.engine.fast.states import after, state_of, steps, terminal_value
from force_core.engine.search import network
from force_core.engine.search.evaluation import chance_of, evaluate
from force_core.engine.search.features import (
    KINDS,
    band_features,
    describe,
    hole_features,
    race_features,
)
from force_core.engine.search.network import LARGEST_SUM, SCALE, UNITS, Network
from force_core.engine.search_task import Budget, finish
from force_core.rules.board import SIDES, Board, Symbol
from force_core.rules.position import Phase, opponent
from force_core.rules.variant import Variant

LAYERS = json.loads(read_text("network.json"))
TWO_SYMBOLS = Variant(Board("MMMMMMM/PMPMPMP/MMMMMMM/MPMPMPM/MMMMMMM"), pegs=16, stretch=(32, 32))


def set_up(variant):
    game = Game.of(variant)
    while game.position.phase is not Phase.PLAY:
        game = game.play(finish(think(game.position, 4, Budget(nodes=1000))))
    return game.position


def positions():
    return [*middle_games()[::3], set_up(JUNIOR), set_up(TWO_SYMBOLS)]


def offset(band, hole):
    """How far a hole is to the left of a band's straight line."""
    (x0, y0), (x1, y1) = ends = band.shape.start, band.shape.end
    return ((x1 - x0) * (hole[1] - y0) - (y1 - y0) * (hole[0] - x0)) / dist(*ends)


def described(position):
    """What `describe` should give, worked out with plain sets. The kinds are listed by symbol."""
    board, pegs = position.board, position.pegs
    holes_of = tables_of(board).masks.holes_of

    def hardness(band):
        return len(pegs & zone(band)), len(zone(band))

    bands = [
        band
        for player in (position.turn, opponent(position.turn))
        for band in sorted(
            (band for band in position.bands if band.owner == player), key=hardness, reverse=True
        )
    ]

    def digit(band, hole):
        depth = 1 + sum(abs(offset(band, hole)) <= limit for limit in (0.18001, 1.05, 2.05))
        shape = shape_of(band)
        return str(2 * depth * (hole in holes_of(shape.core)) + (hole in holes_of(shape.covered)))

    def counts(index, band):
        offsets = [offset(band, peg) for peg in pegs & zone(band)]
        sides = sum(each > 0.18001 for each in offsets), sum(each < -0.18001 for each in offsets)
        slack = band.length - dist(band.shape.start, band.shape.end)
        return index, len(offsets), min(sides), int(slack + 0.01)

    kinds = [
        [
            2 * int("".join(digit(band, hole) for band in bands)) + (hole in pegs)
            for hole in board.holes
            if board.symbols[hole] is symbol
        ]
        for symbol in Symbol
    ]
    mine, theirs = (pegs & (zone(a) | zone(b)) for a, b in (bands[:2], bands[2:]))
    race = len(mine), len(theirs), len(mine & theirs)
    return kinds, race, tuple(counts(*each) for each in enumerate(bands))


def summed(layer, names):
    return [sum(LAYERS[layer][name][unit] for name in names) for unit in range(UNITS)]


def test_the_description_and_the_score_are_those_of_plain_sets_and_lists():
    for position in positions():
        kinds, race, bands = described(position)
        state = state_of(position)
        assert describe(state) == (tuple(kind for each in kinds for kind in each), race, bands)

        by_symbol = [[name for kind in each for name in hole_features(kind)] for each in kinds]
        first = [summed("first", ["bias", *names]) for names in by_symbol]
        pooled = [sum(max(0, each[unit]) for each in first) for unit in range(UNITS)]
        names = ["bias", *race_features(race), *(n for each in bands for n in band_features(each))]
        links = [LAYERS["second"][f"unit {source}"] for source in range(UNITS)]
        units = [
            max(0, SCALE * own + sum(p * row[unit] for p, row in zip(pooled, links, strict=True)))
            for unit, own in enumerate(summed("second", names))
        ]
        assert evaluate(state) == (sum(units[: UNITS // 2]) - sum(units[UNITS // 2 :])) / SCALE**2


def test_a_hole_s_features_say_what_its_kind_holds():
    # A peg that my harder band touches far from its line, and that lies on their easier band's.
    assert hole_features(2 * 3008 + 1) == [
        "peg my_harder:far:covered",
        "peg my_easier:outside",
        "peg their_harder:outside",
        "peg their_easier:line",
        "peg my:far:touched:1",
        "peg their:line:zone:1",
        "peg depths:far:line",
        "peg holds:touched:zone",
        "peg zones:1:1",
    ]


def test_forgetting_sums_changes_no_score(monkeypatch):
    monkeypatch.setattr(network, "_CAPACITY", 3)
    forgetful = Network(LAYERS)
    for state in map(state_of, middle_games()[::20]):
        assert forgetful.score(state) == evaluate(state)
    assert len(forgetful._holes) <= 3


def test_no_position_on_any_board_can_overflow_a_lane():
    """Even if every hole of the largest board were of the worst kind, for every unit at once."""
    first, second = ({n: np.array(row) for n, row in LAYERS[k].items()} for k in LAYERS)
    kinds = np.array([sum(map(first.get, hole_features(kind))) for kind in range(1, KINDS)])
    most_holes = (SIDES.stop - 1) ** 2
    pooled = most_holes * kinds.clip(0).max(axis=0) + len(Symbol) * first["bias"].clip(0)
    assert most_holes * abs(kinds).max() + abs(first["bias"]).max() < LARGEST_SUM
    links = np.array([second.pop(f"unit {unit}") for unit in range(UNITS)])
    counts = np.array(list(second.values()))
    for sign in 1, -1:
        units = pooled @ (sign * links).clip(0) + SCALE * (sign * counts).clip(0).sum(axis=0)
        assert units.max() < LARGEST_SUM


def greedy(score):
    """A player who looks one move ahead."""

    def badness(child):
        return 1000 * terminal_value(child) or score(child)

    return lambda state: min(steps(state), key=lambda step: badness(after(state, *step)))


def test_the_network_beats_a_count_of_pegs():
    def count_pegs(state):
        pegs, a, b, c, d = state
        mine, theirs = (a.zone | b.zone, a.core | b.core), (c.zone | d.zone, c.core | d.core)
        return sum(
            (pegs & t).bit_count() - (pegs & m).bit_count()
            for m, t in zip(mine, theirs, strict=True)
        )

    share = share_of_points(greedy(evaluate), greedy(count_pegs), quick_starts()[::2])
    assert share >= 0.6


@pytest.mark.parametrize(("score", "chance"), [(0, 0.5), (log(3), 0.75), (-log(9), 0.1), (-1e9, 0)])
def test_a_score_is_the_log_odds_of_winning(score, chance):
    assert chance_of(score) == pytest.approx(chance, abs=1e-9)
