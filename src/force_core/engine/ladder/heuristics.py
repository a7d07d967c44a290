"""Ways of moving that only count pegs and slack, and never think about the reply.

Each takes `attention`, from 0 to 1: the chance on each turn of noticing a far hole, a band of the
other player's, and the pegs that one's own bands do not touch yet. None plays at random: the move
is the one that the player likes best, given what was noticed.
"""

from collections.abc import Callable, Iterable
from math import inf
from random import Random
from typing import NamedTuple

from force_core.engine.fast.shapes import Shape
from force_core.engine.fast.states import State, Step, after, steps, terminal_value
from force_core.engine.ladder.attention import distance, noticed_steps
from force_core.engine.search_task import SearchTask

_SLACK = 0.25  # What a unit of slack weighs, in pegs.
_HOLE = 0.1  # And a hole in a band's way, where a peg may yet be put.
_OTHERS_SHARE = 0.7  # A peg in the other player's way counts less than one in one's own.


class _Noticed(NamedTuple):
    """What the player has noticed on this turn."""

    moves: list[Step]
    sees_untouched_pegs: bool
    other_bands: list[int]
    """0 for the other player's first band, and 1 for the second."""


def prefer_near_holes(state: State, attention: float, random: Random) -> SearchTask[Step]:
    """Looks only at its own bands, and prefers short moves."""
    noticed = _notice(state, attention, random)._replace(other_bands=[])
    return _best(state, noticed, lambda step: -0.4 * distance(state, step))


def ignore_opponent(state: State, attention: float, random: Random) -> SearchTask[Step]:
    """Looks only at its own bands."""
    return _best(state, _notice(state, attention, random)._replace(other_bands=[]))


def prefer_one_band(state: State, attention: float, random: Random) -> SearchTask[Step]:
    """Works on the band that is nearer to being free."""
    held = (band for band in state[1:3] if band.touched)
    first = min(held, key=lambda band: _clearing_cost(state[0], [band]))
    noticed = _notice(state, attention, random)
    return _best(state, noticed, lambda step: 3 * bool(step[0] & first.touched))


def prefer_blocks(state: State, attention: float, random: Random) -> SearchTask[Step]:
    """Never overlooks a block, and plays it whatever it does to its own bands."""
    their_way = state[3].zone | state[4].zone
    noticed = _notice(state, attention, random)
    blocks = [step for step in steps(state) if step[1] & their_way and step not in noticed.moves]
    noticed = noticed._replace(moves=noticed.moves + blocks)
    return _best(state, noticed, lambda step: 10 * bool(step[1] & their_way))


def _notice(state: State, attention: float, random: Random) -> _Noticed:
    return _Noticed(
        noticed_steps(state, attention, random),
        sees_untouched_pegs=random.random() < attention,
        other_bands=[index for index in (0, 1) if random.random() < attention],
    )


def _best(
    state: State, noticed: _Noticed, preference: Callable[[Step], float] = lambda _: 0
) -> SearchTask[Step]:
    """A win, or the best lead in the race. `preference` is a bonus for each move, in pegs."""
    scores = []
    for step in noticed.moves:
        child = after(state, *step)
        if (result := terminal_value(child)) < 0:
            return step
        pegs, others, own = child[0], child[1:3], child[3:]
        theirs = _clearing_cost(pegs, (others[index] for index in noticed.other_bands))
        mine = (
            _clearing_cost(pegs, own)
            if noticed.sees_untouched_pegs
            else _slack_without(state, step[0])
        )
        sees_defeat = result > 0 and len(noticed.other_bands) == len(others)
        scores.append(-inf if sees_defeat else _OTHERS_SHARE * theirs - mine + preference(step))
        yield
    return noticed.moves[scores.index(max(scores))]


def _clearing_cost(pegs: int, bands: Iterable[Shape]) -> float:
    """Roughly, the pegs to clear before `bands` are free."""
    zone, slack = 0, 0.0
    for band in bands:
        zone |= band.zone
        slack += band.slack
    return (pegs & zone).bit_count() + _HOLE * (zone & ~pegs).bit_count() + _SLACK * slack


def _slack_without(state: State, source: int) -> float:
    """The mover's slack with a peg out, forgetting that the bands may catch on it again."""
    pegs, a, b, _, _ = state
    return _SLACK * sum(
        (band.lifted(source, pegs ^ source) if band.touched & source else band).slack
        for band in (a, b)
    )
