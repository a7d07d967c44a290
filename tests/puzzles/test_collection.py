"""The puzzles that ship: all of them read, and a seeded sample proved again."""

import gzip
from random import Random

import pytest

from force_core.data import read_text
from force_core.engine.coach.proofs import odds_against
from force_core.engine.search.solver import winning_moves
from force_core.engine.thought import finish
from force_core.puzzles import Puzzle, links_by_length
from force_core.rules.variant import CLASSIC
from mine_puzzles import QUOTAS, Find, choose, file_text, find_in


def sample(counts):
    """So many links of each length, in the list's order."""
    random = Random(1977)
    return [
        pytest.param(links[index], id=f"{length}-{index}")
        for length, links in links_by_length().items()
        for index in sorted(random.sample(range(len(links)), counts.get(length, 0)))
    ]


def wins_by_the_rules(position, move, within):
    """The definition of a forced win, with no engine and no pruning."""
    player, position = position.turn, position.after(move)
    if position.outcome:
        return position.outcome.winner == player
    return within > 1 and all(
        reply.outcome.winner == player
        if reply.outcome
        else any(wins_by_the_rules(reply, move, within - 1) for move in reply.legal_moves)
        for reply in map(position.after, position.legal_moves)
    )


def check_is_a_puzzle(puzzle, winning_within):
    winning = winning_within(puzzle.length)
    if puzzle.length == 1:
        assert puzzle.solution in winning
        assert len(winning) < len(puzzle.game.position.legal_moves)
    else:
        assert winning == [puzzle.solution]
        assert winning_within(puzzle.length - 1) == []


def test_there_are_enough_and_no_two_share_a_set_up():
    setups = set()
    for length, links in links_by_length().items():
        assert len(links) == QUOTAS[length]
        for link in links:
            puzzle = Puzzle.read(link)
            assert (puzzle.length, puzzle.link) == (length, link)
            assert len(puzzle.game.position.legal_moves) > 1
            setups.add(puzzle.game.actions[: CLASSIC.setup_length])
    assert list(links_by_length()) == [1, 2, 3, 4]
    assert len(setups) == sum(QUOTAS.values()) >= 100


def test_the_list_is_small():
    assert len(gzip.compress(read_text("puzzles.txt").encode())) < 25_000


@pytest.mark.parametrize("link", sample({1: 12, 2: 20, 3: 18, 4: 10}))
def test_the_solver_proves_it_again(link):
    puzzle = Puzzle.read(link)
    check_is_a_puzzle(puzzle, lambda within: finish(winning_moves(puzzle.game.position, within)))


@pytest.mark.parametrize("link", sample({1: 12, 2: 10}))
def test_the_plain_rules_prove_it_too(link):
    puzzle = Puzzle.read(link)
    position = puzzle.game.position
    check_is_a_puzzle(
        puzzle, lambda n: [m for m in position.legal_moves if wins_by_the_rules(position, m, n)]
    )


@pytest.mark.parametrize(("length", "step"), [(1, 1), (2, 3), (3, 12), (4, 19)])
def test_difficulty_rises(length, step):
    odds = [finish(odds_against(Puzzle.read(link))) for link in links_by_length()[length][::step]]
    assert odds == sorted(odds)
    assert odds[0] < odds[-1]


def test_the_generator_finds_a_puzzle_and_writes_it():
    find = next(filter(None, (find_in(seed, 1) for seed in range(40))))
    puzzle = Puzzle.read(find.link)
    position = puzzle.game.position
    check_is_a_puzzle(
        puzzle, lambda n: [m for m in position.legal_moves if wins_by_the_rules(position, m, n)]
    )
    assert file_text([find, find]).splitlines() == [find.link] * 2


def test_a_surplus_keeps_the_easiest_and_the_hardest():
    odds = [find.odds for find in choose([Find(1, odds, "") for odds in range(99, 0, -1)])]
    assert (odds[0], odds[-1], len(set(odds))) == (1, 99, QUOTAS[1])
