"""Solving a puzzle at the table, and progress through the list."""

import pytest
from force_page.features.puzzles.solving import Solving, Stage
from force_page.saves.store import Settings
from force_page.table import Table
from force_page.thinking.answers import as_move
from force_page.view.prompts import prompt

from force_core.engine.search.solver import winning_moves
from force_core.engine.thought import finish
from force_core.puzzles import Puzzle, links_by_length
from force_page.features.puzzles.progress import LINKS, Progress, number_of, of_the_day
from force_page.thinking.jobs import JOBS


class Attempt:
    def __init__(self, link):
        self.puzzle = Puzzle.read(link)
        self.guide, self.table = Solving(self.puzzle), Table()
        self.table.open(self.puzzle.game, guide=self.guide)

    @property
    def stage(self):
        return self.guide.stage(self.table)

    @property
    def winning(self):
        return finish(winning_moves(self.table.position, self.guide.moves_left(self.table)))

    @property
    def missing(self):
        return sorted(set(self.table.position.legal_moves) - set(self.winning))

    def play(self, move):
        table, guide = self.table, self.guide
        table.play(move)
        if self.stage is Stage.AWAITING_DEFENCE:
            reply, winning = finish(JOBS["defend"](table.position, guide.moves_left(table)))
            guide.defend(table, as_move(reply), as_move(winning) if winning else None)


class Memory(dict):
    read, write = dict.get, dict.__setitem__


@pytest.mark.parametrize("length", [1, 2, 3, 4])
def test_hints_solve_it_and_the_defence_lasts_to_the_end(length):
    attempt = Attempt(links_by_length()[length][0])
    table, guide = attempt.table, attempt.guide
    for _ in range(length):
        assert attempt.stage is Stage.TO_MOVE
        guide.hint(table)
        pointed_at = table.culprits
        assert table.suggestion is None
        guide.hint(table)
        assert pointed_at == [table.suggestion.source]
        attempt.play(table.suggestion)
    assert attempt.stage is Stage.SOLVED
    assert prompt(table).title == "Puzzle solved!"


@pytest.mark.parametrize("link", [links_by_length()[1][0], links_by_length()[2][0]])
def test_every_move_that_misses_fails_and_can_be_retried(link):
    attempt = Attempt(link)
    assert attempt.missing
    for move in attempt.missing:
        attempt.play(move)
        assert attempt.stage is Stage.FAILED
        assert prompt(attempt.table).title == "That is not it"
        assert not attempt.guide.lets_play(attempt.table)
        attempt.guide.retry(attempt.table)
        assert (attempt.stage, attempt.table.game) == (Stage.TO_MOVE, attempt.puzzle.game)


def second_turns():
    for link in links_by_length()[3]:
        attempt = Attempt(link)
        attempt.play(attempt.puzzle.solution)
        yield attempt


def test_any_move_that_still_wins_in_time_is_accepted():
    attempt = next(attempt for attempt in second_turns() if len(attempt.winning) > 1)
    turn = attempt.table.game
    for move in attempt.winning:
        attempt.table.open(turn)
        attempt.play(move)
        assert attempt.stage is Stage.TO_MOVE
        attempt.play(attempt.winning[-1])
        assert attempt.stage is Stage.SOLVED


def test_a_retry_keeps_the_good_moves():
    attempt = next(attempt for attempt in second_turns() if attempt.missing)
    turn = attempt.table.game
    attempt.play(attempt.missing[0])
    assert attempt.stage is Stage.FAILED
    attempt.guide.retry(attempt.table)
    assert attempt.table.game == turn


def test_nobody_can_move_for_the_defender():
    attempt = Attempt(links_by_length()[2][0])
    table = attempt.table
    table.play(attempt.puzzle.solution)
    table.play(table.position.legal_moves[0])
    assert table.refused
    assert table.last_action == attempt.puzzle.solution


def test_two_tabs_add_to_the_same_progress():
    store = Memory()
    one, other = Progress(Settings(store)), Progress(Settings(store))
    one.mark_solved(LINKS[0])
    other.mark_solved(LINKS[2])
    one.mark_solved("#p1FromAnotherRelease")
    assert one.solved() == other.solved() == {LINKS[0], LINKS[2]}
    assert number_of("#p1FromAnotherRelease") is None


def test_the_next_puzzle_skips_solved_ones_and_goes_round():
    progress = Progress(Settings(Memory()))
    for link in LINKS[0], LINKS[2]:
        progress.mark_solved(link)
    assert progress.next_unsolved() == progress.next_unsolved(after=LINKS[-1]) == LINKS[1]
    assert progress.next_unsolved(after=LINKS[1]) == LINKS[3]
    for link in LINKS:
        progress.mark_solved(link)
    assert progress.next_unsolved() is None


def test_each_longer_puzzle_has_its_day_before_any_returns():
    longer = LINKS[len(links_by_length()[1]) :]
    assert sorted(of_the_day(20_000 + day) for day in range(len(longer))) == sorted(longer)
