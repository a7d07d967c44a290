"""What a player who is not paying full attention overlooks on one turn."""

from math import dist
from random import Random

from force_core.engine.fast.states import State, Step, move_of, steps

NEARBY = 3.0
"""A hole this close to a peg is never overlooked."""


def distance(state: State, step: Step) -> float:
    return dist(*move_of(state, step))


def noticed_steps(state: State, attention: float, random: Random) -> list[Step]:
    """The moves that are considered: each peg's nearest hole, those nearby, and some far ones.

    `attention` is the chance of seeing a far hole. A hole is seen or missed for every peg alike.
    """
    moves = steps(state)
    random.shuffle(moves)
    seen = {target: random.random() < attention for _, target in moves}
    distances = {step: distance(state, step) for step in moves}
    reach: dict[int, float] = {}
    for step in sorted(moves, key=distances.__getitem__):
        reach.setdefault(step[0], max(NEARBY, distances[step]))
    return [step for step in moves if seen[step[1]] or distances[step] <= reach[step[0]]]
