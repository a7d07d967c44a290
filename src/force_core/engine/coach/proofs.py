"""What makes a position a puzzle, and how hard a one. Every search here is exhaustive."""

from collections.abc import Callable

from force_core.engine.coach.tries import Try
from force_core.engine.fast.states import (
    State,
    Step,
    after,
    move_of,
    state_of,
    step_of,
    steps,
    terminal_value,
)
from force_core.engine.search.evaluation import evaluate
from force_core.engine.search.solver import Solver, longest_defence, winning_moves
from force_core.engine.search_task import SearchTask
from force_core.puzzles import Puzzle
from force_core.rules.actions import Move
from force_core.rules.position import Position

_TRIES_SHOWN = 3


def solution_of(state: State, length: int) -> SearchTask[Move | None]:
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


def examine(
    position: Position, length: int, on_progress: Callable[[float], None] = lambda _: None
) -> SearchTask[list[Try]]:
    """Every move that wins within `length`. With none, the most promising of those that fail.

    `on_progress` is told what part of the work is done.
    """
    state, solver = state_of(position), Solver()
    ranked = sorted(steps(state), key=lambda step: _static_score(after(state, *step)))
    work, winners = len(ranked) + _TRIES_SHOWN, []
    for done, step in enumerate(ranked):
        on_progress(done / work)
        if (yield from solver.is_lost(after(state, *step), length - 1)):
            winners.append(Try(move_of(state, step), wins=True))
    if winners:
        return sorted(winners)
    tries = []
    for done, step in enumerate(_each_peg_first(ranked)[:_TRIES_SHOWN], start=len(ranked)):
        on_progress(done / work)
        tries.append((yield from _answer(solver, state, step, length)))
    return tries


def _each_peg_first(ranked: list[Step]) -> list[Step]:
    """Each peg's best move comes first: its other moves tend to fail in the same way."""
    best = {source: (source, target) for source, target in reversed(ranked)}.values()
    return sorted(ranked, key=lambda step: step not in best)


def answer_try(position: Position, move: Move, length: int) -> SearchTask[Try]:
    """Whether a legal `move` wins within `length`, and if not, the reply that holds."""
    state = state_of(position)
    return _answer(Solver(), state, step_of(state, move), length)


def _answer(solver: Solver, state: State, step: Step, length: int) -> SearchTask[Try]:
    """Of the replies that hold, it gives the one that looks best."""
    move, tried = move_of(state, step), after(state, *step)
    if result := terminal_value(tried):
        return Try(move, wins=result < 0)
    replies = sorted(steps(tried), key=lambda reply: _static_score(after(tried, *reply)))
    for reply in replies:
        answered = after(tried, *reply)
        result = terminal_value(answered)
        if result < 0 or length == 1:
            return Try(move, reply=move_of(state, reply))
        if not (result or (yield from solver.win(answered, length - 1))):
            return Try(move, reply=move_of(state, reply))
        yield
    return Try(move, wins=bool(replies))


def _static_score(state: State) -> tuple[int, float]:
    """The better for the player to move, the higher."""
    result = terminal_value(state)
    return result, 0.0 if result else evaluate(state)


def defence(position: Position, moves_left: int) -> SearchTask[tuple[Move, Move | None]]:
    """The defence that lasts longest, and the answer that still wins in `moves_left`, if any."""
    reply = yield from longest_defence(position, moves_left)
    position = position.after(reply)
    if position.outcome:
        return reply, None
    state = state_of(position)
    win = yield from Solver().shortest_win(state, moves_left)
    return reply, move_of(state, win[0]) if win else None


def odds_against(puzzle: Puzzle) -> SearchTask[float | None]:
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
