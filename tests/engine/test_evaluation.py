"""The evaluation: what its terms count, and whether its weights play well."""

import json
from math import dist, log
from random import Random

import pytest
from benchmarks.tuning import regress, weights_text

from engine.playing import middle_games, quick_starts, share_of_points
from force_core.data import read_text
from force_core.engine.fast.shapes import shape_of, tables_of
from force_core.engine.fast.states import after, state_of, steps, verdict
from force_core.engine.fast.zones import zone
from force_core.engine.search.evaluation import FEATURES, WEIGHTS, chance_of, evaluate, features
from force_core.rules.position import opponent
from force_core.rules.variant import CLASSIC


class Side:
    """One player's bands, as plain sets of holes."""

    def __init__(self, position, player):
        self.bands = [band for band in position.bands if band.owner == player]
        self.touched = position.holding(player)
        self.zone = {hole for band in self.bands for hole in zone(band)}
        holes_of = tables_of(position.board).masks.holes_of
        self.core = {hole for band in self.bands for hole in holes_of(shape_of(band).core)}
        self.line = {hole for band in self.bands for hole in holes_of(shape_of(band).line)}


def terms_of(side, other, position):
    pegs, vacant = set(position.pegs), set(position.open_holes)

    def can_go_to(holes):
        symbols = {CLASSIC.board.symbols[hole] for hole in holes & vacant}
        return {peg for peg in pegs & side.zone if CLASSIC.board.symbols[peg] in symbols}

    blockers = can_go_to(other.zone - side.zone)
    return {
        "pegs_in_zone": len(pegs & side.zone),
        "pegs_that_must_go": len(pegs & side.core),
        "unshared_pegs_touched": len(side.touched - other.zone),
        "touched_pegs_in_other_zone": len(side.touched & other.zone),
        "open_holes_in_zone": len(vacant & side.zone),
        "unshared_holes_in_zone": len(side.zone - other.zone),
        "slack": sum(b.length - dist(b.shape.start, b.shape.end) for b in side.bands),
        "blocking_pegs": len(blockers),
        "blocking_move": bool((blockers & side.touched) - other.zone),
        "pegs_that_fit_other_line": len(can_go_to(other.line - side.line)),
        "holes_on_line": len(side.line),
        "pegs_on_line": len(pegs & side.line),
        "free_band": any(band.is_free for band in side.bands),
        "one_peg_left": len(pegs & side.zone) == 1,
    }


def test_each_term_counts_what_its_name_says_and_gets_the_weight_of_that_name():
    weights = json.loads(read_text("weights.json"))
    stages, counted = set(), set()
    for position in middle_games():
        mine, theirs = Side(position, position.turn), Side(position, opponent(position.turn))
        terms = {"has_the_move": 1, "shared_pegs": len(position.pegs & mine.zone & theirs.zone)}
        terms |= {f"my_{name}": n for name, n in terms_of(mine, theirs, position).items()}
        terms |= {f"their_{name}": n for name, n in terms_of(theirs, mine, position).items()}
        leader = min(terms["my_pegs_in_zone"], terms["their_pegs_in_zone"])
        stage = sum(leader > most for most in (2, 4, 6))

        state = state_of(position)
        assert features(state) == (stage, pytest.approx([terms[name] for name in FEATURES]))
        assert evaluate(state) == pytest.approx(sum(weights[n][stage] * terms[n] for n in weights))
        stages.add(stage)
        counted |= {name for name in terms if terms[name]}
    assert (stages, counted) == ({0, 1, 2, 3}, set(weights))


def test_no_term_is_without_weight():
    assert [
        name for name, *weights in zip(FEATURES, *WEIGHTS, strict=True) if not any(weights)
    ] == []


def greedy(score):
    """A player who looks one move ahead."""

    def badness(child):
        return 1000 * verdict(child) or score(child)

    return lambda state: min(steps(state), key=lambda step: badness(after(state, *step)))


def test_all_the_terms_beat_the_four_that_count_pegs():
    def count_pegs(state):
        stage, terms = features(state)
        return sum(WEIGHTS[stage][index] * terms[index] for index in counts)

    counts = [i for i, name in enumerate(FEATURES) if name.endswith(("pegs_in_zone", "must_go"))]
    share = share_of_points(greedy(evaluate), greedy(count_pegs), quick_starts()[::2])
    assert share >= 0.6


@pytest.mark.parametrize(("score", "chance"), [(0, 0.5), (log(3), 0.75), (-log(9), 0.1), (-1e9, 0)])
def test_a_score_is_the_log_odds_of_winning(score, chance):
    assert chance_of(score) == pytest.approx(chance, abs=1e-9)


def test_the_tuner_recovers_known_weights():
    random = Random(0)
    rows = [(1, random.gauss(0, 2), random.gauss(0, 2)) for _ in range(2000)]
    chances = [chance_of(0.5 + x - 0.25 * y) for _, x, y in rows]
    assert regress(rows, chances) == pytest.approx([0.5, 1, -0.25], abs=0.03)


def test_the_tuner_writes_the_file_that_ships():
    assert weights_text(WEIGHTS) == read_text("weights.json")
