"""How good a position looks to the player to move, as the log-odds of winning."""

import json
from math import exp
from operator import mul

from force_core.data import read_text
from force_core.engine.fast.states import State
from force_core.rules.variant import PEG_COUNTS

FEATURES = (
    "has_the_move", "shared_pegs",
    "my_pegs_in_zone", "their_pegs_in_zone",
    "my_pegs_that_must_go", "their_pegs_that_must_go",
    "my_unshared_pegs_touched", "their_unshared_pegs_touched",
    "my_touched_pegs_in_other_zone", "their_touched_pegs_in_other_zone",
    "my_open_holes_in_zone", "their_open_holes_in_zone",
    "my_unshared_holes_in_zone", "their_unshared_holes_in_zone",
    "my_slack", "their_slack",
    "my_blocking_pegs", "their_blocking_pegs",
    "my_blocking_move", "their_blocking_move",
    "my_pegs_that_fit_other_line", "their_pegs_that_fit_other_line",
    "my_holes_on_line", "their_holes_on_line",
    "my_pegs_on_line", "their_pegs_on_line",
    "my_free_band", "their_free_band",
    "my_one_peg_left", "their_one_peg_left",
)  # fmt: skip
"""The names of the terms that `features` gives, in order. "My" is the player to move."""

_BY_NAME = json.loads(read_text("weights.json"))
WEIGHTS: tuple[tuple[float, ...], ...] = tuple(
    zip(*(_BY_NAME[name] for name in FEATURES), strict=True)
)
"""For each stage, a weight for each feature."""

# The fewer pegs the leader has left, the more each one counts, so each stage has its weights.
_STAGES = (0, 0, 0, 1, 1, 2, 2) + (3,) * (PEG_COUNTS[-1] - 6)


def features(state: State) -> tuple[int, tuple[float, ...]]:
    """The stage of the game, and the value of each of `FEATURES`."""
    pegs, a, b, c, d = state
    mine, theirs = a.zone | b.zone, c.zone | d.zone
    my_pegs, their_pegs = pegs & mine, pegs & theirs
    my_touched, their_touched = a.touched | b.touched, c.touched | d.touched
    my_line, their_line = a.line | b.line, c.line | d.line
    masks = a.tables.masks
    vacant = masks.every_hole & ~(pegs | a.covered | b.covered | c.covered | d.covered)
    my_open, their_open = vacant & mine, vacant & theirs
    only_mine, only_theirs = my_pegs & ~theirs, their_pegs & ~mine
    # Pegs that can go from one zone straight into the other gain two moves in one.
    my_blockers = my_pegs & masks.same_symbol(their_open & ~mine)
    their_blockers = their_pegs & masks.same_symbol(my_open & ~theirs)
    my_count, their_count = my_pegs.bit_count(), their_pegs.bit_count()
    return _STAGES[min(their_count, my_count)], (
        1,
        (my_pegs & theirs).bit_count(),
        my_count,
        their_count,
        (pegs & (a.core | b.core)).bit_count(),
        (pegs & (c.core | d.core)).bit_count(),
        (my_touched & only_mine).bit_count(),
        (their_touched & only_theirs).bit_count(),
        (my_touched & theirs).bit_count(),
        (their_touched & mine).bit_count(),
        my_open.bit_count(),
        their_open.bit_count(),
        (mine & ~theirs).bit_count(),
        (theirs & ~mine).bit_count(),
        a.slack + b.slack,
        c.slack + d.slack,
        my_blockers.bit_count(),
        their_blockers.bit_count(),
        my_blockers & my_touched & only_mine != 0,
        their_blockers & their_touched & only_theirs != 0,
        (my_pegs & masks.same_symbol(their_line & vacant & ~my_line)).bit_count(),
        (their_pegs & masks.same_symbol(my_line & vacant & ~their_line)).bit_count(),
        my_line.bit_count(),
        their_line.bit_count(),
        (pegs & my_line).bit_count(),
        (pegs & their_line).bit_count(),
        not (a.touched and b.touched),
        not (c.touched and d.touched),
        my_count == 1,
        their_count == 1,
    )


def evaluate(state: State) -> float:
    stage, terms = features(state)
    score: float = sum(map(mul, WEIGHTS[stage], terms))
    return score


def chance_of(score: float) -> float:
    return 1 / (1 + exp(-max(-30.0, min(30.0, score))))
