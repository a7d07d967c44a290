"""What the computer makes of a position in the move phase."""

from collections.abc import Collection
from typing import NamedTuple

from force_core.engine.fast.states import State, after, masks_of, move_of, state_of, step_of, steps
from force_core.engine.search.alphabeta import PROVED, WIN, Search
from force_core.engine.search.evaluation import chance_of
from force_core.engine.search.solver import Solver
from force_core.engine.search_task import Budget, SearchTask
from force_core.rules.actions import Move
from force_core.rules.position import Position

ALWAYS_SOLVED_MOVES = 3
"""A forced win in this many of the mover's moves is found whatever the budget."""

CONFIDENCE = 1.27
"""A lead wins more often than the network says, as it learnt from games with some random moves."""

_MOST_HOLES_OF_A_SYMBOL = 12


class Analysis(NamedTuple):
    """A move, and the mover's chance of winning with it.

    `wins_in` is N if the mover is proved to win within N of their own moves, and -N if they are
    proved to lose within N of the opponent's.
    """

    move: Move
    chance: float
    wins_in: int | None


def solved_moves(state: State) -> int:
    """One move fewer where a symbol is so common that trying every move would take too long."""
    return ALWAYS_SOLVED_MOVES - (masks_of(state).width > _MOST_HOLES_OF_A_SYMBOL)


def analyse(position: Position, budget: Budget, only: Move | None = None) -> SearchTask[Analysis]:
    """Find the best move, or judge the move `only`."""
    state, solver = state_of(position), Solver()
    if only is None:
        search = Search(state, steps(state), budget)
        if win := (yield from solver.shortest_win(state, solved_moves(state))):
            return Analysis(move_of(state, win[0]), 1.0, win[1])
    else:
        is_over = position.after(only).outcome  # Refuses an illegal move.
        step = step_of(state, only)
        search, child = Search(state, [step], budget), after(state, *step)
        for replies in range(solved_moves(state)):
            if (yield from solver.is_lost(child, replies)):
                return Analysis(only, 1.0, replies + 1)
        if not is_over and (win := (yield from solver.shortest_win(child, solved_moves(state)))):
            return Analysis(only, 0.0, -win[1])
    return (yield from _result_of(search, state))


def best_among(position: Position, moves: Collection[Move], budget: Budget) -> SearchTask[Analysis]:
    """The best of some legal `moves`. Unlike `analyse`, it does no work outside the budget."""
    state = state_of(position)
    candidates = [step for step in steps(state) if move_of(state, step) in moves]
    return (yield from _result_of(Search(state, candidates, budget), state))


def _result_of(search: Search, state: State) -> SearchTask[Analysis]:
    yield from search.run()
    move, plies = move_of(state, search.best), round(WIN - abs(search.score))
    if search.score > PROVED:
        return Analysis(move, 1.0, plies // 2 + 1)
    if search.score < -PROVED:
        return Analysis(move, 0.0, -((plies + 1) // 2))
    return Analysis(move, chance_of(CONFIDENCE * search.score), None)
