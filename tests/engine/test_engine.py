"""The solver, the search and the levels."""

from functools import cache
from itertools import count

import pytest
from training.selfplay import play_out

from core.samples import vector_games
from engine.playing import quick_starts, share_of_points
from force_core.engine import LEVELS, think
from force_core.engine.coach.proofs import defence, solution_of
from force_core.engine.fast import shapes
from force_core.engine.fast.states import after, move_of, state_of, steps, terminal_value
from force_core.engine.search.analysis import analyse
from force_core.engine.search.evaluation import evaluate
from force_core.engine.search.levels import choose_move, choose_step
from force_core.engine.search.solver import Solver, longest_defence, winning_moves
from force_core.engine.search_task import Budget, finish
from force_core.puzzles import Puzzle, links_by_length
from force_core.rules.actions import Move
from force_core.rules.position import Position
from force_core.rules.refusal import IllegalAction
from force_core.rules.variant import CLASSIC

GAMES = vector_games()
STARTS = [game.positions[CLASSIC.setup_length] for game in GAMES]
ENDINGS = [
    position
    for game in [game for game in GAMES if game.position.outcome][:14]
    for position in game.positions[-7:-1]
    if position.legal_moves
]
SMALL = Budget(nodes=300)


def wins(state, step, within):
    """By the definition, with no bound and no table."""
    child = after(state, *step)
    if terminal_value(child) or within == 1:
        return terminal_value(child) < 0
    replies = (after(child, *reply) for reply in steps(child))
    return all(
        terminal_value(then) > 0
        if terminal_value(then)
        else any(wins(then, s, within - 1) for s in steps(then))
        for then in replies
    )


@cache
def winners(position, within):
    state = state_of(position)
    return sorted(move_of(state, step) for step in steps(state) if wins(state, step, within))


def shortest(position):
    return next((within for within in (1, 2, 3) if winners(position, within)), None)


@pytest.mark.parametrize("within", [1, 2, 3])
def test_the_solver_finds_exactly_the_winning_moves(within):
    assert any(shortest(position) == within for position in ENDINGS)
    for position in ENDINGS:
        assert finish(winning_moves(position, within)) == winners(position, within)


@pytest.mark.parametrize("budget", [Budget(nodes=0), Budget(seconds=0)])
def test_a_win_in_three_is_never_missed_whatever_the_budget(budget):
    for position in filter(shortest, ENDINGS):
        best = winners(position, shortest(position))
        assert finish(choose_move(position, 5, budget, 0)) in best
        assert finish(analyse(position, budget))[1:] == (1.0, shortest(position))
        assert finish(analyse(position, budget, only=best[-1])) == (
            best[-1],
            1.0,
            shortest(position),
        )


def test_what_the_search_calls_proved_is_true():
    signs = set()
    for position in ENDINGS:
        move, chance, wins_in = finish(analyse(position, Budget(nodes=2000)))
        if wins_in and wins_in > 0:
            assert move in finish(winning_moves(position, wins_in))
        elif wins_in:
            for child in map(position.after, position.legal_moves):
                assert child.outcome or finish(winning_moves(child, -wins_in))
        assert chance == (wins_in > 0) if wins_in else 0 < chance < 1
        signs.add(wins_in and wins_in > 0)
    assert signs >= {True, False}


def test_the_longest_defence_holds_out_longest():
    def lasts(position, move):
        child = position.after(move)
        if child.outcome:
            return 0 if child.outcome.winner == child.turn else 9
        return next((within for within in (1, 2) if winners(child, within)), 3)

    for position in ENDINGS[:30]:
        best = max(lasts(position, move) for move in position.legal_moves)
        assert lasts(position, finish(longest_defence(position, 2))) == best


def test_among_equally_long_defences_the_best_looking_is_chosen():
    for position in quick_starts()[:3]:  # No move loses at once.
        scores = {m: evaluate(state_of(position.after(m))) for m in position.legal_moves}
        assert scores[finish(longest_defence(position, 1))] == min(scores.values())


def test_a_draw_is_not_taken_for_a_forced_win():
    no_open_hole = (shapes.tables_of(CLASSIC.board).masks.every_hole, *state_of(STARTS[0])[1:])
    assert (steps(no_open_hole), terminal_value(no_open_hole)) == ([], 0)
    assert not finish(Solver().is_lost(no_open_hole, 60))


@pytest.mark.parametrize("length", [1, 2, 3])
def test_a_puzzle_has_no_quicker_win_and_a_wrong_move_or_a_single_start(length):
    found = 0
    puzzles = [Puzzle.read(links_by_length()[n][0]).game.position for n in (1, 2)]
    for position in ENDINGS + puzzles:
        winning = winners(position, length)
        is_puzzle = (
            shortest(position) == length
            and len(winning) < len(position.legal_moves)
            and (length == 1 or len(winning) == 1)
        )
        solution = finish(solution_of(state_of(position), length))
        assert solution in (winning if is_puzzle else [None])
        found += is_puzzle
    assert found


def test_a_puzzle_s_defence_comes_with_the_answer_that_still_wins():
    for position in (p.after(winners(p, 2)[0]) for p in ENDINGS if shortest(p) == 2):
        reply, answer = finish(defence(position, 1))
        defended = position.after(reply)
        assert answer in ([None] if defended.outcome else winners(defended, 1))


@pytest.mark.parametrize("level", LEVELS)
def test_a_seed_and_a_node_budget_give_one_game_whatever_is_remembered(level, monkeypatch):
    game = play_out(STARTS[0], SMALL, 7, level)
    assert play_out(STARTS[0], SMALL, 8, level) != game
    monkeypatch.setattr(shapes, "CAPACITY", 50)
    assert play_out(STARTS[0], SMALL, 7, level) == game


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_takes_a_win_at_once(level):
    for position in ENDINGS:
        if best := winners(position, 1):
            assert finish(choose_move(position, level, SMALL, 0)) in best


@pytest.mark.parametrize(("strong", "weak"), [(3, 1), (5, 2)])
def test_a_higher_level_wins_more(strong, weak):
    def player(level):
        return lambda state: finish(choose_step(state, level, SMALL, 0))

    assert share_of_points(player(strong), player(weak), STARTS[:8]) >= 11 / 16


def test_a_search_pauses_often_and_stops_by_its_own_clock():
    ticks = count()
    pauses = sum(1 for _ in choose_move(STARTS[0], 5, Budget(40, clock=ticks.__next__), 0))
    assert next(ticks) == 41
    assert pauses >= 40


def test_bad_requests_are_refused():
    with pytest.raises(ValueError, match="level must be from 1 to 5"):
        think(STARTS[0], 6, SMALL, 0)
    with pytest.raises(ValueError, match="outside the move phase"):
        finish(analyse(Position(), SMALL))
    with pytest.raises(ValueError, match="seconds or nodes"):
        finish(analyse(STARTS[0], Budget()))
    with pytest.raises(IllegalAction):
        finish(analyse(STARTS[0], SMALL, only=Move((1, 1), (1, 2))))
