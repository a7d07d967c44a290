"""How each opponent sets up and moves. `benchmarks.ladder` measures what a change does."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from force_core.engine import think
from force_core.engine.fast.states import State, Step, move_of, state_of
from force_core.engine.ladder import heuristics, lookahead
from force_core.engine.search_task import Budget, SearchTask
from force_core.engine.setup.laying import STYLES, Style, choose_route, scaled
from force_core.engine.setup.placing import choose_hole
from force_core.rules.actions import Action
from force_core.rules.position import Phase, Position
from force_core.rules.variant import BAND_COUNT


class Character(NamedTuple):
    choose: Callable[[State, float, Random], SearchTask[Step]]
    """Its way of moving, given its `strength`."""
    strength: float
    """The one figure to calibrate. More is stronger; `choose` says what it counts."""
    placing_level: int
    bands: Style


def _plain(length: float, pegs: int, *rounds: tuple[int, int]) -> Style:
    return Style(length, pegs, plain=True, rounds=rounds)


# Many pegs in each band, but mostly the same ones in both: it looks worse than it is.
_GREEDY = BAND_COUNT * ({"zone pegs": 1.0, "zone new_pegs": 0.1, "slack": 0.1},)

# Bands decide a full game more than moves do, so neighbours' bands differ only a little.
CHARACTERS = {
    "luna": Character(heuristics.prefer_near_holes, 0.42, 1, _plain(14, 6, (3, 1))),
    "presto": Character(heuristics.ignore_opponent, 1.0, 2, _plain(16, 7, (3, 1))),
    "libra": Character(heuristics.prefer_one_band, 0.72, 2, _plain(16, 7, (4, 1))),
    "taurus": Character(heuristics.prefer_blocks, 0.72, 3, _plain(18, 8, (3, 1))),
    "hydra": Character(
        lookahead.search_one_ply,
        0.25,
        4,
        Style(24, 10, plain=False, rounds=((3, 1),), weights=_GREEDY),
    ),
    "radar": Character(lookahead.prevent_blocks, 1.0, 4, _plain(24, 11, (6, 2))),
    "jupiter": Character(
        lookahead.avoid_shared_pegs, 1150, 5, _plain(24, 12, (32, 1), (8, 4), (2, 16))
    ),
    "orion": Character(
        lookahead.prefer_straight_lines, 4000, 5, STYLES[5]._replace(plays_out=False)
    ),
}
"""By key. The strongest opponent has none: it is the top level."""

_LAYING = Budget(nodes=60_000)


def act(key: str, position: Position, budget: Budget, seed: int) -> SearchTask[Action]:
    if key == "polaris" or position.outcome:
        return think(position, budget=budget, seed=seed)
    return act_as(CHARACTERS[key], position, seed)


def act_as(character: Character, position: Position, seed: int) -> SearchTask[Action]:
    if position.phase is Phase.PEGS:
        return (yield from choose_hole(position, character.placing_level, seed))
    if position.phase is Phase.BANDS:
        return (yield from choose_route(position, scaled(character.bands, position), _LAYING, seed))
    state = state_of(position)
    random = Random(f"{seed} {state[0]}")
    return move_of(state, (yield from character.choose(state, character.strength, random)))
