"""Which moves to try first. training/native/search.c has a copy.

A move's prior is the sum of a number for the kind of hole that it empties, and one for the kind
that it fills. They were learnt from the moves that searches chose.
"""

import json
from collections.abc import Mapping
from functools import lru_cache

from force_core.data import read_text
from force_core.engine.fast.states import State, Step, steps_to, targets_by_peg
from force_core.engine.search.features import describe, hole_features

SAME_PEG_PENALTY = 1.0
"""Taken off a move's prior for each better move of the same peg, so every peg is tried early."""

_WEIGHTS: dict[str, float] = json.loads(read_text("ordering.json"))


@lru_cache(maxsize=1 << 13)
def move_prior(kind: int) -> float:
    return sum(map(_WEIGHTS.__getitem__, hole_features(kind)))


def ordered(state: State, bonuses: Mapping[Step, float]) -> list[Step]:
    """Every legal move, the highest prior first. `bonuses` add to the priors of some."""
    kinds, index_of, bonus = describe(state)[0], state[1].tables.lanes.index_of, bonuses.get
    ranked = []
    for source, targets in targets_by_peg(state):
        own = [
            (move_prior(kinds[index_of[step[1]]]) + bonus(step, 0), step)
            for step in steps_to(source, targets)
        ]
        own.sort(reverse=True)
        source_prior = move_prior(kinds[index_of[source]])
        for target_prior, step in own:
            ranked.append((target_prior + source_prior, step))
            source_prior -= SAME_PEG_PENALTY
    ranked.sort(reverse=True)
    return [step for _, step in ranked]
