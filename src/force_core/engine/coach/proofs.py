"""What makes a position a puzzle, and how hard a one. Every search here is exhaustive."""

from force_core.engine.fast.states import State, after, move_of, state_of, steps
from force_core.engine.search.solver import Solver, longest_defence, winning_moves
from force_core.engine.thought import Thought
from force_core.puzzles import Puzzle
from force_core.rules.actions import Move
from force_core.rules.position import Position


def solution_of(state: State, length: int) -> Thought[Move | None]:
    """The first move, if this is a puzzle of exactly `length` moves.

    No quicker win exists. A win in one has a move that misses, and a longer one has a single start.
    """
    solver = Solver()
    win = yield from solver.shortest_win(state, length)
    if win is None or win[1] < length:
        return None
    misses = 0
    for step in steps(state):
        if not (yield from solver.is_lost(after(state, *step), length - 1)):
            misses += 1
        elif length > 1 and step != win[0]:
            return None
    return move_of(state, win[0]) if misses else None


def defence(position: Position, moves_left: int) -> Thought[tuple[Move, Move | None]]:
    """The defence that lasts longest, and the answer that still wins in `moves_left`, if any."""
    reply = yield from longest_defence(position, moves_left)
    position = position.after(reply)
    if position.outcome:
        return reply, None
    state = state_of(position)
    win = yield from Solver().shortest_win(state, moves_left)
    return reply, move_of(state, win[0]) if win else None


def odds_against(puzzle: Puzzle) -> Thought[float | None]:
    """Legal moves over winning moves, multiplied along the longest defence.

    None if the defender is made to free the bands, which is a poor end for a puzzle.
    """
    position, odds = puzzle.game.position, 1.0
    for left in range(puzzle.length, 0, -1):
        if position.outcome:
            return None
        winning = yield from winning_moves(position, left)
        odds *= len(position.legal_moves) / len(winning)
        position = position.after(winning[0])
        if not position.outcome:
            position = position.after((yield from longest_defence(position, left - 1)))
    return odds
