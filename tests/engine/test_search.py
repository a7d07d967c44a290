"""The alpha-beta search by itself, without the solver that finds short wins for it."""

from statistics import mean

import pytest

from core.samples import vector_games
from engine.playing import middle_games, quick_starts
from force_core import parse_action, read_link
from force_core.engine.fast.states import after, move_of, state_of, step_of, steps, terminal_value
from force_core.engine.search import alphabeta
from force_core.engine.search.alphabeta import PROVED, WIN, Search
from force_core.engine.search.evaluation import evaluate
from force_core.engine.search.ordering import ordered
from force_core.engine.search.solver import Solver
from force_core.engine.search_task import Budget, finish
from force_core.puzzles import Puzzle, links_by_length


def searched(position, nodes=10**6, **limit):
    state = state_of(position)
    search = Search(state, steps(state), Budget(nodes=nodes))
    finish(search.run(**limit))
    return search


def minimax(state, depth):
    """The score for the player to move, with nothing pruned."""
    if terminal_value(state):
        return WIN * terminal_value(state)
    if depth == 0:
        return evaluate(state)
    return max((-minimax(after(state, *step), depth - 1) for step in steps(state)), default=0)


@pytest.mark.parametrize(("depth", "most_lost"), [(2, 0.03), (3, 0.055)])
def test_pruning_costs_little_beside_a_full_search(depth, most_lost):
    losses = []
    for position in [p for p in middle_games() if len(p.legal_moves) <= 16][:30]:
        state = state_of(position)
        scores = {step: -minimax(after(state, *step), depth - 1) for step in steps(state)}
        chosen = searched(position, max_depth=depth).best
        losses.append(min(1, max(scores.values()) - scores[chosen]))
    assert mean(losses) <= most_lost


@pytest.mark.parametrize("length", [2, 3])
def test_it_solves_the_puzzles_and_counts_the_plies_to_the_end(length):
    for puzzle in map(Puzzle.read, links_by_length()[length][::9]):
        search = searched(puzzle.game.position, nodes=20_000)
        assert move_of(state_of(puzzle.game.position), search.best) == puzzle.solution
        assert WIN - search.score == 2 * length - 1
        defender = searched(puzzle.game.position.after(puzzle.solution), nodes=20_000)
        assert WIN + defender.score == 2 * length - 2


def test_a_win_is_not_claimed_when_the_only_defences_come_late_in_the_order():
    state = state_of(read_link("#g100c5FisQoLHe4p7M1p04O1i0UD150VB240H0iXpaQ9a5ahQ2").position)
    step = step_of(state, parse_action("a7-d5"))  # A win in three, if late replies are pruned.
    assert not finish(Solver().is_lost(after(state, *step), 2))
    search = Search(state, [step], Budget(nodes=10**6))
    finish(search.run(max_depth=5))
    assert search.score < PROVED


@pytest.mark.parametrize("depth", [2, 4])
def test_however_much_is_pruned_a_proof_is_true(monkeypatch, depth):
    # So narrow that a second move is tried only when the first one loses.
    monkeypatch.setattr(alphabeta, "_FRONTIER_WIDTH", 1)
    monkeypatch.setattr(alphabeta, "_WIDTH_PER_PLY", 0)
    endings = [p for game in vector_games() for p in game.positions[-6:] if p.legal_moves]
    proofs = 0
    for state in map(state_of, endings):
        for step in steps(state):
            search = Search(state, [step], Budget(nodes=1000))
            finish(search.run(max_depth=depth))
            if search.score > PROVED:
                proofs += 1
                assert finish(Solver().is_lost(after(state, *step), round(WIN - search.score) // 2))
    assert proofs


def test_it_spends_its_nodes_and_goes_deeper_with_more():
    searches = {nodes: searched(quick_starts()[-1], nodes) for nodes in (300, 3000, 15_000)}
    for nodes, search in searches.items():
        assert nodes <= search.nodes <= nodes + 50
    depths = [search.depth for search in searches.values()]
    assert depths == sorted(set(depths))


def test_every_legal_move_is_ordered_and_a_bonus_brings_one_forward():
    for state in map(state_of, middle_games()[::10]):
        moves = ordered(state, {})
        assert sorted(moves) == sorted(steps(state))
        assert ordered(state, {moves[-1]: 100})[0] == moves[-1]


def test_the_first_three_moves_in_order_usually_hold_one_of_the_best():
    losses = []
    for state in (state_of(p) for p in middle_games() if len(p.legal_moves) >= 15):
        scores = [-minimax(after(state, *step), 0) for step in ordered(state, {})]
        losses.append(max(scores) - max(scores[:3]))
    assert mean(loss < 0.3 for loss in losses) >= 0.75


def test_move_ordering_and_the_table_keep_six_plies_cheap():
    nodes = sum(searched(position, max_depth=6).nodes for position in quick_starts()[::9])
    assert nodes <= 23_000  # 21,133 as tuned; 25,447 with no table.
