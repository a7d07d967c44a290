"""The evaluation: what its terms count, and whether its weights play well."""

import json
from math import log

import pytest

from engine.playing import middle_games, quick_starts, share_of_points
from force_core.data import read_text
from force_core.engine.fast.shapes import shape_of, tables_of
from force_core.engine.fast.states import after, state_of, steps, verdict
from force_core.engine.fast.zones import zone
from force_core.engine.search.evaluation import chance_of, evaluate
from force_core.engine.search.network import LARGEST_SUM, MAX_TERM, SCALE, UNITS
from force_core.engine.search.terms import TERMS, terms
from force_core.geometry import Run, Stop
from force_core.rules.board import SIDES
from force_core.rules.position import opponent
from force_core.rules.variant import CLASSIC


class Side:
    """One player's bands, as plain sets of holes."""

    def __init__(self, position, player):
        self.bands = [band for band in position.bands if band.owner == player]
        self.touched = position.holding(player)
        self.zones = [set(zone(band)) for band in self.bands]
        self.zone = set.union(*self.zones)
        holes_of = tables_of(position.board).masks.holes_of
        self.core = {hole for band in self.bands for hole in holes_of(shape_of(band).core)}
        self.line = {hole for band in self.bands for hole in holes_of(shape_of(band).line)}
        self.near_line = {
            hole
            for band in self.bands
            for hole in holes_of(shape_of(band).core)
            if Run.between(Stop(*band.shape.start), Stop(*band.shape.end)).distance_to(hole) <= 1.05
        }


def terms_of(side, other, position):
    pegs, vacant = set(position.pegs), set(position.open_holes)
    own, targets = pegs & side.zone, vacant & other.zone - side.zone

    def fitting(holes, others):
        symbols = {CLASSIC.board.symbols[hole] for hole in others}
        return {hole for hole in holes if CLASSIC.board.symbols[hole] in symbols}

    blockers, both = fitting(own, targets), set.intersection(*side.zones)
    one_way = blockers - fitting(blockers, vacant & side.zone - other.zone)
    sets = {
        "pegs_in_zone": own,
        "pegs_that_must_go": pegs & side.core,
        "pegs_near_line": pegs & side.near_line,
        "pegs_on_line": pegs & side.line,
        "touched_pegs_on_line": side.touched & side.line,
        "shared_pegs_on_line": pegs & side.line & other.zone,
        "unshared_pegs_touched": side.touched - other.zone,
        "touched_pegs_that_other_must_clear": side.touched & other.core,
        "shared_pegs_touched": side.touched & other.zone,
        "pegs_of_easier_band": min((pegs & each for each in side.zones), key=len),
        "pegs_of_both_bands": pegs & both,
        "open_holes_of_both_bands": vacant & both,
        "open_holes_on_line": vacant & side.line,
        "unshared_holes_in_zone": side.zone - other.zone,
        "free_band": [band for band in side.bands if band.is_free],
        "blocking_pegs": blockers,
        "unshared_blocking_pegs": blockers - other.zone,
        "unshared_blocking_pegs_touched": blockers & side.touched - other.zone,
        "touched_pegs_that_block_one_way": one_way & side.touched,
        "pegs_that_fit_other_line": fitting(own, vacant & other.line - side.line),
        "holes_to_block": fitting(targets, own),
    }
    return {name: len(members) for name, members in sets.items()}


def test_each_term_counts_what_its_name_says_and_gets_the_weights_of_that_name():
    rows, counted = json.loads(read_text("network.json")), set()
    for position in middle_games():
        mine, theirs = Side(position, position.turn), Side(position, opponent(position.turn))
        named = {"bias": 1, "shared_pegs": len(position.pegs & mine.zone & theirs.zone)}
        named |= {f"my_{name}": n for name, n in terms_of(mine, theirs, position).items()}
        named |= {f"their_{name}": n for name, n in terms_of(theirs, mine, position).items()}
        units = [max(0, sum(rows[n][unit] * named[n] for n in rows)) for unit in range(UNITS)]

        state = state_of(position)
        assert terms(state) == tuple(named[name] for name in TERMS)
        assert evaluate(state) == (sum(units[: UNITS // 2]) - sum(units[UNITS // 2 :])) / SCALE
        counted |= {name for name in named if named[name]}
    assert counted == set(rows)


def test_no_position_on_any_board_can_overflow_a_lane():
    rows = json.loads(read_text("network.json"))
    highest, lowest = (
        [sum(max(0, sign * row[unit]) * MAX_TERM for row in rows.values()) for unit in range(UNITS)]
        for sign in (1, -1)
    )
    assert max(sum(highest[: UNITS // 2]), sum(highest[UNITS // 2 :]), *lowest) < LARGEST_SUM
    assert (SIDES.stop - 1) ** 2 <= MAX_TERM


def greedy(score):
    """A player who looks one move ahead."""

    def badness(child):
        return 1000 * verdict(child) or score(child)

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
