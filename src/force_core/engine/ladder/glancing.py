"""Ways of moving that never think about the reply.

Each takes `attention`, from 0 to 1: the chance of noticing a far hole, the pegs that a band does
not touch yet, and each of the other player's bands. The move is the best of what was noticed.
"""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from force_core.engine.fast.shapes import Shape
from force_core.engine.fast.states import State, Step, after, verdict
from force_core.engine.ladder.noticing import distance, noticed_steps
from force_core.engine.thought import Thought

_SLACK = 0.25  # What a unit of slack weighs, in pegs.
_HOLE = 0.1  # And a hole in a band's way, where a peg may yet be put.


class View(NamedTuple):
    """A move, as the player imagines it. A burden is roughly a number of pegs to clear."""

    distance: float
    own_burden: float
    other_burden: float
    blocks: bool
    works_on_shorter_band: bool


def dreamer(state: State, attention: float, random: Random) -> Thought[Step]:
    return _best(state, attention, random, lambda view: -view.own_burden - 0.5 * view.distance)


def racer(state: State, attention: float, random: Random) -> Thought[Step]:
    return _best(state, attention, random, lambda view: -view.own_burden)


def tidier(state: State, attention: float, random: Random) -> Thought[Step]:
    def liking(view: View) -> float:
        return 3 * view.works_on_shorter_band - view.own_burden + 0.6 * view.other_burden

    return _best(state, attention, random, liking)


def blocker(state: State, attention: float, random: Random) -> Thought[Step]:
    def liking(view: View) -> float:
        return 5 * view.blocks - view.own_burden + view.other_burden

    return _best(state, attention, random, liking)


def all_rounder(state: State, attention: float, random: Random) -> Thought[Step]:
    return _best(state, attention, random, lambda view: view.other_burden - view.own_burden)


def _best(
    state: State, attention: float, random: Random, liking: Callable[[View], float]
) -> Thought[Step]:
    moves = noticed_steps(state, attention, random)
    sees_ahead = random.random() < attention
    seen_bands = [index for index in (0, 1) if random.random() < attention]
    pegs, a, b, *others = state
    held = [band for band in (a, b) if band.touched]
    shorter = min(held, key=lambda band: _burden(pegs, [band]))
    their_way = sum(others[index].zone for index in seen_bands[:1]) | sum(
        others[index].zone for index in seen_bands[1:]
    )
    scores = []
    for step in moves:
        source, target = step
        child = after(state, *step)
        if verdict(child) < 0:
            return step
        own = _burden(child[0], child[3:]) if sees_ahead else _burden_at_a_glance(state, source)
        view = View(
            distance(state, step),
            own,
            _burden(child[0], [child[1:3][index] for index in seen_bands]),
            target & their_way != 0,
            source & shorter.touched != 0,
        )
        scores.append(liking(view))
        yield
    return moves[scores.index(max(scores))]


def _burden(pegs: int, bands: "list[Shape] | tuple[Shape, ...]") -> float:
    zone, slack = 0, 0.0
    for band in bands:
        zone |= band.zone
        slack += band.slack
    return (pegs & zone).bit_count() + _HOLE * (zone & ~pegs).bit_count() + _SLACK * slack


def _burden_at_a_glance(state: State, source: int) -> float:
    """The slack left with a peg out, forgetting that the bands may catch on the spare."""
    pegs, a, b, _, _ = state
    bands = (
        band.lifted(source, pegs ^ source) if band.touched & source else band for band in (a, b)
    )
    return _SLACK * sum(band.slack for band in bands)
