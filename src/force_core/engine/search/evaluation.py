"""How good a position looks to the player to move, as the log-odds of winning."""

from math import exp
from operator import mul

from force_core.engine.fast.masks import BOARD, alike
from force_core.engine.fast.states import State
from force_core.engine.search.weights import WEIGHTS

# The fewer pegs the leader has left, the more each one counts, so each stage has its weights.
_STAGES = (0, 0, 0, 1, 1, 2, 2, 3, 3, 3, 3, 3, 3)


def features(state: State) -> tuple[int, tuple[float, ...]]:
    """The stage of the game, and the terms to weigh: in pairs, the mover's then the other's."""
    pegs, a, b, c, d = state
    mine, theirs = a.zone | b.zone, c.zone | d.zone
    my_pegs, their_pegs = pegs & mine, pegs & theirs
    my_held, their_held = a.touched | b.touched, c.touched | d.touched
    my_line, their_line = a.line | b.line, c.line | d.line
    vacant = BOARD & ~(pegs | a.covered | b.covered | c.covered | d.covered)
    my_gaps, their_gaps = vacant & mine, vacant & theirs
    my_own, their_own = my_pegs & ~theirs, their_pegs & ~mine
    # Pegs that can go from one zone straight into the other gain two moves in one.
    my_shots = my_pegs & alike(their_gaps & ~mine)
    their_shots = their_pegs & alike(my_gaps & ~theirs)
    my_count, their_count = my_pegs.bit_count(), their_pegs.bit_count()
    return _STAGES[min(their_count, my_count)], (
        1,
        (my_pegs & theirs).bit_count(),
        my_count,
        their_count,
        (pegs & (a.core | b.core)).bit_count(),
        (pegs & (c.core | d.core)).bit_count(),
        (my_held & my_own).bit_count(),
        (their_held & their_own).bit_count(),
        (my_held & theirs).bit_count(),
        (their_held & mine).bit_count(),
        my_gaps.bit_count(),
        their_gaps.bit_count(),
        (mine & ~theirs).bit_count(),
        (theirs & ~mine).bit_count(),
        a.slack + b.slack,
        c.slack + d.slack,
        my_shots.bit_count(),
        their_shots.bit_count(),
        my_shots & my_held & my_own != 0,
        their_shots & their_held & their_own != 0,
        (my_pegs & alike(their_line & vacant & ~my_line)).bit_count(),
        (their_pegs & alike(my_line & vacant & ~their_line)).bit_count(),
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
