"""Solving a puzzle on the page, and progress through the list."""

import pytest

from fake_browser import MemoryStorage, store_of
from force_core.engine.search.solver import winning_moves
from force_core.engine.search_task import finish
from force_core.puzzles import Puzzle, links_by_length
from force_page.screens.puzzles.attempt import Stage
from force_page.screens.puzzles.progress import LINKS, next_unsolved, number_of, solved_links
from page.saving import fill_storage

IN_ONE, IN_TWO, IN_THREE = (links_by_length()[length][0] for length in (1, 2, 3))


def stage(tab):
    return tab.shell.screen.attempt.stage(tab.page.session.history)


def winning(tab):
    session = tab.page.session
    return finish(
        winning_moves(session.position, tab.shell.screen.attempt.moves_left(session.history))
    )


def missing(tab):
    return sorted(set(tab.game.position.legal_moves) - set(winning(tab)))


def play(tab, move):
    tab.play(move)
    tab.wait()


@pytest.mark.parametrize("length", [1, 2, 3, 4])
def test_hints_solve_it_and_the_defence_lasts_to_the_end(open_tab, length):
    tab = open_tab(link := links_by_length()[length][0])
    for _ in range(length):
        assert stage(tab) is Stage.TO_MOVE
        tab.press("hint")
        pointed_at = tab.page.messages.advice.highlighted_holes
        pegs = {move.source for move in tab.game.position.legal_moves}
        rings = 1 if len(pegs) > 1 else 2
        assert (len(tab.all("#board .highlight")), tab.all("#board .suggestion")) == (rings, [])
        tab.press("hint")
        arrow = tab.page.messages.advice.arrow
        assert (arrow.source if rings == 1 else arrow.target) in pointed_at
        play(tab, arrow)
    assert stage(tab) is Stage.SOLVED
    assert tab.title == f"Puzzle {number_of(link)} solved!"


@pytest.mark.parametrize("link", [IN_ONE, IN_TWO])
def test_every_move_that_misses_fails_and_can_be_retried(open_tab, link):
    tab = open_tab(link)
    assert missing(tab)
    for move in missing(tab):
        play(tab, move)
        assert stage(tab) is Stage.FAILED
        assert tab.title == "That is not it"
        assert not tab.shell.screen.takes_input
        tab.press("retry-puzzle")
        assert (stage(tab), tab.game) == (Stage.TO_MOVE, Puzzle.read(link).game)


def second_turns(open_tab):
    for link in links_by_length()[3]:
        tab = open_tab(link)
        play(tab, Puzzle.read(link).solution)
        yield tab


def test_any_move_that_still_wins_in_time_is_accepted(open_tab):
    first = next(tab for tab in second_turns(open_tab) if len(winning(tab)) > 1)
    for move in winning(first):
        tab = open_tab(first.history.fragment(), storage=MemoryStorage(first.storage))
        assert tab.game == first.game
        play(tab, move)
        assert stage(tab) is Stage.TO_MOVE
        play(tab, winning(tab)[-1])
        assert stage(tab) is Stage.SOLVED


@pytest.mark.parametrize("reloads", [False, True])
def test_a_retry_keeps_the_good_moves(open_tab, reloads):
    tab = next(tab for tab in second_turns(open_tab) if missing(tab))
    turn = tab.game
    play(tab, missing(tab)[0])
    if reloads:
        tab.reload()
    assert stage(tab) is Stage.FAILED
    tab.press("retry-puzzle")
    assert tab.game == turn


def test_a_wrong_move_does_not_cost_the_good_ones_at_the_next_visit(open_tab):
    tab = next(tab for tab in second_turns(open_tab) if missing(tab))
    turn = tab.game
    play(tab, missing(tab)[0])
    again = open_tab(tab.history.fragment(), storage=tab.storage)
    assert (again.game, stage(again)) == (turn, Stage.TO_MOVE)


def test_nobody_can_move_for_the_defender(open_tab):
    tab, solution = open_tab(IN_TWO), Puzzle.read(IN_TWO).solution
    tab.play(solution)
    reply = tab.game.position.legal_moves[0]
    tab.play(reply)
    assert tab.game.actions[-1] == solution
    tab.page.board.view.targets[4, 5].focus()
    tab.key("/")
    tab.fill(typed=reply)
    tab.key("Enter")
    assert tab.refusal
    assert tab.game.actions[-1] == solution


@pytest.mark.parametrize("is_storage_full", [False, True])
def test_a_reload_changes_nothing_at_any_point_of_a_puzzle(open_tab, is_storage_full):
    tab = open_tab(IN_THREE)
    if is_storage_full:
        fill_storage(tab)

    def shown():
        if stage(tab) is Stage.SOLVED:
            tab.wait()  # For the explanation.
        return tab.game, tab.title, tab.detail

    def reload():
        before = shown()
        tab.reload()
        assert shown() == before

    for _ in range(3):
        tab.play(winning(tab)[0])
        reload()
        tab.wait()
        reload()
    assert stage(tab) is Stage.SOLVED


def test_a_puzzle_in_progress_is_taken_up_again_from_the_list(open_tab):
    tab = open_tab(IN_TWO)
    play(tab, winning(tab)[0])
    turn = tab.game
    tab.follow(IN_ONE)
    tab.press("puzzles")
    tab.press("open-puzzle", IN_TWO)
    assert (tab.game, tab.title) == (turn, "Good move!")
    tab.press("restart-puzzle")
    assert open_tab(IN_TWO, storage=tab.storage).game == Puzzle.read(IN_TWO).game


def test_a_solved_puzzle_says_so_when_it_is_opened_again(open_tab):
    tab = open_tab(IN_ONE)
    assert "Already solved" not in tab.detail
    play(tab, winning(tab)[0])
    again = open_tab(IN_ONE, storage=tab.storage)
    assert "Already solved" in again.detail
    assert stage(again) is Stage.TO_MOVE


@pytest.mark.parametrize(
    "text",
    [
        "?",
        "7",
        "{}",
        "null",
        "[1]",
        "[[1, 2]]",
        '{"a": 1}',
        "[[[], {}]]",
        '[["d4", ""]]',
        '[["a2-a2", []]]',
    ],
)
def test_a_damaged_attempt_gives_the_start_of_its_puzzle(open_tab, text):
    tab = open_tab(IN_TWO, storage=MemoryStorage({f"setting:attempt:{IN_TWO}": text}))
    assert (tab.game, stage(tab)) == (Puzzle.read(IN_TWO).game, Stage.TO_MOVE)


def test_an_embedded_puzzle_keeps_nothing(open_tab):
    tab = open_tab(IN_TWO, embed="play")
    for _ in range(2):
        play(tab, winning(tab)[0])
    assert stage(tab) is Stage.SOLVED
    assert tab.storage == {}


def test_two_tabs_add_to_the_same_progress():
    store = MemoryStorage()
    one, other = store_of(store).solved_puzzles, store_of(store).solved_puzzles
    one.mark(LINKS[0])
    other.mark(LINKS[2])
    one.mark("#p1FromAnotherRelease")
    assert solved_links(one) == solved_links(other) == {LINKS[0], LINKS[2]}
    assert number_of("#p1FromAnotherRelease") is None


def test_the_next_puzzle_skips_solved_ones_and_goes_round():
    solved = store_of(MemoryStorage()).solved_puzzles
    for link in LINKS[0], LINKS[2]:
        solved.mark(link)
    assert next_unsolved(solved) == next_unsolved(solved, after=LINKS[-1]) == LINKS[1]
    assert next_unsolved(solved, after=LINKS[1]) == LINKS[3]
    for link in LINKS:
        solved.mark(link)
    assert next_unsolved(solved) is None
