"""The exact search for a band, against a brute force that knows only the plain rules."""

from itertools import product
from math import dist, tau
from random import Random

import pytest

from force_core import Board, Contact, Game, IllegalAction, Placement, Reason, Route, Variant
from force_core.engine.search_task import finish
from force_core.engine.setup.best_band import BandSearch, best_band
from force_core.geometry import PEG_RADIUS, Taut
from force_core.rules.race import in_the_way

SMALL = Board("MPEST/PESTM/ESTMP/STMPE/TMPES")


def scattered(variant, seed):
    holes = Random(seed).sample(variant.board.holes, variant.pegs)
    return Game.of(variant).play_all(map(Placement, holes)).position


def count_of(position, route):
    after = position.after(route)
    return len(in_the_way(after, after.bands[-1].owner))


def every_band(position):
    """Each legal band and its count. A route is dropped only once it is too long."""
    board, edge, counts = position.board, position.next_band_edge, {}
    ends = board.notches_on(edge.opposite)

    def extend(start, contacts):
        for peg, side, turns in product(position.pegs, (1, -1), range(3)):
            if contacts and contacts[-1].peg == peg:
                continue
            longer = (*contacts, Contact(peg, side, turns))
            shape = Taut(board.notches[start], longer, board.notches[ends[0]], PEG_RADIUS)
            laid = sum(run.length for run in shape.runs[:-1])
            laid += PEG_RADIUS * (sum(shape.wraps[:-1]) + tau * turns)
            to_go = min(dist(peg, board.notches[end]) for end in ends) - PEG_RADIUS
            if laid + to_go > position.next_band_limit:
                continue
            for end in ends:
                route = Route(start, longer, end)
                try:
                    counts[position.after(route).bands[-1].route] = count_of(position, route)
                except IllegalAction:
                    continue
            extend(start, longer)

    for start in board.notches_on(edge):
        extend(start, ())
    return counts


def uncoiled(route):
    return route._replace(contacts=tuple(contact._replace(turns=0) for contact in route.contacts))


@pytest.mark.parametrize(
    ("pegs", "stretch", "bands", "seed"),
    [(4, 10, 0, 0), (6, 8, 0, 1), (6, 9, 1, 2), (8, 8, 2, 3), (6, 9, 3, 4), (8, 8, 1, 5)],
)
def test_the_search_misses_no_band(pegs, stretch, bands, seed):
    position = scattered(Variant(SMALL, pegs, (stretch, stretch)), seed)
    for _ in range(bands):
        position = position.after(next(filter(None, finish(BandSearch.of(position)).routes(0))))
    counts = every_band(position)
    route, best = finish(best_band(position))
    assert best == counts[route] == max(counts.values())
    search = finish(BandSearch.of(position))
    for least in range(pegs + 1):
        found = list(filter(None, search.routes(least)))
        assert all(counts[route] >= least for route in found)
        enough = {uncoiled(route) for route, count in counts.items() if count >= least}
        assert set(map(uncoiled, found)) == enough


@pytest.mark.parametrize("seed", range(3))
def test_each_band_of_a_classic_game_is_counted_as_the_race_counts(seed):
    position = scattered(Variant(), seed)
    for _ in range(4):
        route, best = finish(best_band(position))
        assert count_of(position, route) == best
        position = position.after(route)
    with pytest.raises(IllegalAction) as refusal:
        finish(best_band(position))
    assert refusal.value.reason is Reason.NO_BANDS_LEFT


def test_it_refuses_until_every_peg_is_placed():
    with pytest.raises(IllegalAction) as refusal:
        finish(best_band(Game().position))
    assert refusal.value.reason is Reason.PEG_EXPECTED
