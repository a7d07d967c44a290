"""Games of the computer against itself."""

from random import Random

from force_core.engine import LEVELS
from force_core.engine.fast.states import move_of, state_of, steps
from force_core.engine.search.alphabeta import Search
from force_core.engine.search.levels import choose_move
from force_core.engine.search_task import Budget, finish
from force_core.rules.actions import Move
from force_core.rules.position import Position

_VARIED_PLIES = 6
_OVERLOOKED = 0.25


def play_out(position: Position, budget: Budget, seed: int, level: int = 5) -> list[Move]:
    """Play to the end. Both sides overlook some of their first moves, so that seeds differ."""
    random = Random(seed)
    moves: list[Move] = []
    while position.legal_moves:
        if level == LEVELS[-1] and len(moves) < _VARIED_PLIES:
            state = state_of(position)
            legal = steps(state)
            seen = random.sample(legal, len(legal) - int(_OVERLOOKED * len(legal)))
            search = Search(state, seen, budget)
            finish(search.run())
            move = move_of(state, search.best)
        else:
            move = finish(choose_move(position, level, budget, seed))
        moves.append(move)
        position = position.after(move)
    return moves
