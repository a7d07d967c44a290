"""Choosing the last band by trying the first moves of the game that each candidate would start.

Bands of almost equal score can play very differently, and the evaluation of the set-up alone does
not tell them apart. A dozen moves later, it does.
"""

from collections.abc import Mapping
from random import Random

from force_core.engine.fast.states import State, after, state_of, terminal_value
from force_core.engine.remaining_budget import RemainingBudget
from force_core.engine.search.evaluation import chance_of, evaluate
from force_core.engine.search.ordering import ordered
from force_core.engine.search_task import SearchTask
from force_core.rules.actions import Route
from force_core.rules.position import Position

ROUNDS = ((16, 2), (8, 2), (4, 4))
"""For each round: how many of the best candidates go on, and how many more playouts each gets."""

_PLIES = 12
_MOVES_TRIED = 6
_NOISE = 0.4  # In log-odds. It makes one playout differ from the next.
_CHANCE_PER_SCORE = 0.25  # A few playouts are noisy, so the band's score still counts.
_NODES_PER_PLAYOUT = 400  # So that the beam search and every round fit in `LEAST_NODES`.


def best_in_play(
    position: Position, scores: Mapping[Route, float], remaining: RemainingBudget, random: Random
) -> SearchTask[Route]:
    """The route that leaves its layer the best chance. A round that is cut short is not counted."""
    routes = sorted(scores, key=scores.__getitem__, reverse=True)
    layer_moves_first = position.after(routes[0]).turn == position.turn
    states: dict[Route, State] = {}
    totals, played = dict.fromkeys(routes, 0.0), 0
    for count, playouts in ROUNDS:
        routes = routes[:count]
        for route in routes * playouts:
            if remaining.is_spent:
                return routes[0]
            if route not in states:
                states[route] = state_of(position.after(route))
            chance = yield from playout(states[route], random)
            totals[route] += chance if layer_moves_first else 1 - chance
            remaining.nodes += _NODES_PER_PLAYOUT
        played += playouts
        routes.sort(key=lambda r: -totals[r] / played - _CHANCE_PER_SCORE * scores[r])
    return routes[0]


def playout(state: State, random: Random) -> SearchTask[float]:
    """The mover's chance after some moves by two players who look one move ahead."""
    sign = 1
    for _ in range(_PLIES):
        if terminal_value(state):
            break
        children = [after(state, *step) for step in ordered(state, {})[:_MOVES_TRIED]]
        if not children:
            return 0.5
        state = min(children, key=lambda child: _score(child) + _NOISE * random.random())
        sign = -sign
        yield
    return chance_of(sign * _score(state))


def _score(state: State) -> float:
    return 100 * terminal_value(state) or evaluate(state)
