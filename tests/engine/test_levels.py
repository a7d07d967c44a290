"""Each level plays as docs/computer.md says, and beats the one below."""

from functools import cache
from math import dist
from statistics import mean

import pytest
from training.zones import zone

from core.samples import vector_games
from engine.playing import middle_games, quick_starts, share_of_points
from force_core.engine.fast.states import after, move_of, state_of, steps
from force_core.engine.search.evaluation import evaluate
from force_core.engine.search.levels import choose_move, choose_step
from force_core.engine.search.solver import winning_moves
from force_core.engine.search_task import Budget, finish

BUDGET = Budget(nodes=1000)


@cache
def choices(level):
    return [(p, finish(choose_move(p, level, BUDGET, 0))) for p in middle_games()]


def distance(level):
    return mean(dist(*move) for _, move in choices(level))


def blocks(position, move):
    return any(move.target in zone(b) for b in position.bands if b.owner != position.turn)


def test_level_1_takes_a_hole_nearby():
    any_move = mean(mean(dist(*move) for move in p.legal_moves) for p in middle_games())
    assert distance(1) < 0.6 * any_move


def test_level_2_mostly_blocks_when_the_hole_is_near():
    blocked = sum(blocks(p, move) and dist(*move) < 2.5 for p, move in choices(2))
    able = sum(any(blocks(p, m) and dist(*m) < 2.5 for m in p.legal_moves) for p in middle_games())
    assert blocked > 0.5 * able


def test_level_3_overlooks_far_holes():
    def best_looking(position):
        state = state_of(position)
        return move_of(state, min(steps(state), key=lambda step: evaluate(after(state, *step))))

    assert distance(3) < 0.85 * mean(dist(*best_looking(p)) for p in middle_games())


def test_level_4_does_not_allow_a_win_in_one_that_it_can_prevent():
    def allows_win(position, move):
        child = position.after(move)
        if child.outcome:
            return child.outcome.winner == child.turn
        return bool(finish(winning_moves(child, 1)))

    endings = [p for game in vector_games() for p in game.positions[-5:] if p.legal_moves]
    for position in endings:
        if allows_win(position, finish(choose_move(position, 4, BUDGET, 0))):
            assert all(allows_win(position, move) for move in position.legal_moves)


@pytest.mark.parametrize("level", [2, 3, 4])
def test_a_level_beats_the_one_below(level):
    def player(level):
        return lambda state: finish(choose_step(state, level, BUDGET, 0))

    share = share_of_points(player(level), player(level - 1), quick_starts()[::2])
    assert share >= 0.6
