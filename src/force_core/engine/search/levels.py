"""The five levels. The weak ones overlook what a beginner overlooks."""

from math import dist
from random import Random

from force_core.engine.fast.states import (
    State,
    Step,
    after,
    move_of,
    state_of,
    steps,
    terminal_value,
)
from force_core.engine.search.alphabeta import Search
from force_core.engine.search.analysis import solved_moves
from force_core.engine.search.evaluation import evaluate
from force_core.engine.search.solver import Solver
from force_core.engine.search_task import Budget, SearchTask
from force_core.rules.actions import Move
from force_core.rules.position import Position

_NEARBY = 2.5


def choose_move(position: Position, level: int, budget: Budget, seed: int) -> SearchTask[Move]:
    """The move of `level`. Only the top level uses up its budget."""
    state = state_of(position)
    return move_of(state, (yield from choose_step(state, level, budget, seed)))


def choose_step(state: State, level: int, budget: Budget, seed: int) -> SearchTask[Step]:
    """The same, on the fast rules."""
    random = Random(f"{seed} {state[0]}")
    moves = steps(state)
    random.shuffle(moves)
    if len(moves) == 1:
        return moves[0]
    if level <= 3:
        return (yield from _without_search(state, moves, level, random))
    search = Search(state, moves, budget)
    if level == 4:
        yield from search.run(max_depth=2)
    elif win := (yield from Solver().shortest_win(state, solved_moves(state))):
        return win[0]
    else:
        yield from search.run()
    return search.best


def _without_search(
    state: State, moves: list[Step], level: int, random: Random
) -> SearchTask[Step]:
    """The move that looks best to a player who does not think about the reply."""
    score = (_level_1_score, _level_2_score, _level_3_score)[level - 1]
    scores = []
    for step in moves:
        child = after(state, *step)
        if terminal_value(child) < 0:
            return step
        scores.append(score(state, step, child) + random.gauss(0, 0.15))
        yield
    return moves[scores.index(max(scores))]


def _level_1_score(state: State, step: Step, child: State) -> float:
    """Slackens a band and takes a hole nearby, not seeing that the band will catch there."""
    pegs, a, b, _, _ = state
    source = step[0]
    slack = sum(
        (band.lifted(source, pegs ^ source) if band.touched & source else band).slack
        for band in (a, b)
    )
    return -0.1 * slack - 0.4 * _distance(state, step)


def _level_2_score(state: State, step: Step, child: State) -> float:
    """Clears its own bands' way, and thinks of the opponent's only when the hole is nearby."""
    pegs, c, d, a, b = child
    blocks = _distance(state, step) < _NEARBY and step[1] & (c.zone | d.zone) != 0
    in_the_way = (pegs & (a.zone | b.zone)).bit_count() + (pegs & (a.core | b.core)).bit_count()
    return blocks - 0.5 * in_the_way - 0.1 * (a.slack + b.slack)


def _level_3_score(state: State, step: Step, child: State) -> float:
    """Weighs both sides, but tends to overlook holes far from the peg."""
    too_far = max(0.0, _distance(state, step) - _NEARBY)
    return -evaluate(child) - 100 * terminal_value(child) - 0.5 * too_far


def _distance(state: State, step: Step) -> float:
    return dist(*move_of(state, step))
