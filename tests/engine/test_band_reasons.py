"""Each reason for a band, checked against the plain rules."""

from itertools import permutations

import pytest

from force_core import Position, Route
from force_core.engine import think
from force_core.engine.coach.band_hints import better_band, tuned_score
from force_core.engine.coach.band_reasons import Merit, band_reasons, merits
from force_core.engine.search_task import Budget, finish
from force_core.rules.band import Band
from force_core.rules.position import Phase

QUICK = Budget(nodes=300)


def choice(laid):
    """A position with so many bands, and three ways to lay the next."""
    position = Position()
    while position.phase is Phase.PEGS or len(position.bands) < laid:
        position = position.after(finish(think(position, 3, QUICK, laid)))
    return position, [finish(think(position, level, QUICK, laid)) for level in (1, 3, 4)]


def holds(band: Band, hole):
    """Whether a peg there would hold the band with every other peg gone."""
    return not band.settled({hole}).is_free


def counted(position, route: Route):
    after, symbols = position.after(route), position.board.symbols
    band = after.bands[-1]
    owned = [each for each in after.bands if each.owner == band.owner]
    pegs = [peg for peg in position.pegs if holds(band, peg)]
    refills = [hole for hole in after.open_holes if holds(band, hole)]
    closed = [h for h in after.covered if h in band.covered or holds(band, h)]
    counts = {
        Merit.PEGS: len(pegs),
        Merit.HIDDEN_PEGS: sum(all(peg not in each.touched for each in owned) for peg in pegs),
        Merit.REFILLS: sum(any(symbols[h] is symbols[p] for p in position.pegs) for h in refills),
    }
    if len(owned) == 2:
        counts[Merit.NEW_PEGS] = sum(not holds(owned[0], peg) for peg in pegs)
    # A peg cannot be tried in a hole that the band itself lies over.
    unsure = len(band.covered - position.pegs)
    most = len(pegs) + len(refills) + len(closed)
    return counts, range(most - unsure, most + 1)


@pytest.mark.parametrize("laid", range(4))
def test_each_count_is_what_the_rules_give(laid):
    position, routes = choice(laid)
    for route in routes:
        found, (counts, sweep) = merits(position, route), counted(position, route)
        assert merits(position, route.reversed()) == found
        assert found.pop(Merit.SWEEP) in sweep
        assert found == counts


@pytest.mark.parametrize("laid", range(4))
def test_the_reasons_are_exactly_the_counts_that_are_higher(laid):
    position, routes = choice(laid)
    for better, played in permutations(routes, 2):
        ours, theirs = merits(position, better), merits(position, played)
        higher = {(m, ours[m], theirs[m]) for m in ours if ours[m] > theirs[m]}
        assert set(band_reasons(position, better, played)) == higher
    assert band_reasons(position, routes[2], routes[2]) == []
    alone = band_reasons(position, routes[2], None)
    assert alone
    assert all(reason.better > 0 and reason.played is None for reason in alone)


@pytest.mark.parametrize("laid", range(4))
def test_a_hint_beats_a_beginners_band_with_a_reason_and_never_itself(laid):
    (position, (poor, *_)), budget = choice(laid), Budget(nodes=3000)
    better = finish(better_band(position, poor, budget))
    assert tuned_score(position, better) > tuned_score(position, poor)
    assert band_reasons(position, better, poor)
    assert finish(better_band(position, better.reversed(), budget)) is None
