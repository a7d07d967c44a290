"""What the panel says once a puzzle is solved."""

from pathlib import Path

import pytest

from fake_browser.solving import solve
from force_core.engine.search.solver import winning_moves
from force_core.engine.search_task import finish
from force_core.puzzles import Puzzle, Theme, collection, links_by_length
from force_page.screens.puzzles.progress import LINKS

DEFENCE = next(entry.link for entry in collection() if entry.theme is Theme.ONLY_DEFENCE)


@pytest.mark.parametrize(
    ("language", "words"),
    [("en", "The only defence. {} threatens"), ("fr", "La seule défense. {} menace")],
)
def test_the_explanation_comes_with_the_win_and_goes_with_it(open_tab, language, words):
    tab, puzzle = open_tab(DEFENCE, language=language), Puzzle.read(DEFENCE)
    names = {"en": ("Blue", "Red"), "fr": ("Bleu", "Rouge")}[language]
    session = tab.page.session
    while tab.shell.screen.takes_input:
        assert words[:12] not in tab.detail
        tab.play(tab.shell.screen.attempt.winning_move(session.history.shown))
        tab.wait()
    assert tab.detail.startswith(words.format(names[puzzle.game.position.turn - 1]))
    assert str(puzzle.solution) in (said := tab.detail)
    tab.reload()
    tab.wait()
    assert tab.detail == said
    tab.press("restart-puzzle")
    assert str(puzzle.solution) not in tab.detail


def test_the_hole_of_the_failing_try_is_crossed_out_and_not_ringed(open_tab):
    tab = open_tab(next(entry.link for entry in collection() if entry.theme is Theme.SAFE_LANDING))
    solve(tab)
    tab.press("puzzle-idea")
    assert len(tab.all("#board .crossed-out")) == 1
    assert len(tab.all("#board .note path")) == 2  # The solution's arrow, and its halo.


def test_the_board_can_show_the_start_that_the_words_are_about(open_tab):
    tab, puzzle = open_tab(DEFENCE), Puzzle.read(DEFENCE)
    session = tab.page.session
    solve(tab)
    said, finish, stored = (tab.title, tab.detail), session.position, dict(tab.storage)
    tab.press("puzzle-idea")
    assert session.position == puzzle.game.position
    assert not tab.shell.screen.takes_input
    assert not tab.all("[data-do='restart-puzzle'][disabled]")
    assert ((tab.title, tab.detail), dict(tab.storage)) == (said, stored)
    assert tab.all("#board .note")
    tab.press("puzzle-idea")
    assert session.position == finish
    assert not tab.all("#board .note")
    tab.press("puzzle-idea")
    tab.reload()
    assert tab.page.session.position == finish


def test_it_is_the_players_own_first_move_that_is_explained(open_tab):
    puzzle, other = next(
        (puzzle, move)
        for puzzle in map(Puzzle.read, links_by_length()[1])
        for move in finish(winning_moves(puzzle.game.position, 1))
        if move != puzzle.solution
    )
    tab = open_tab(puzzle.link)
    tab.play(other)
    tab.wait()
    assert str(other) in tab.detail
    assert str(puzzle.solution) not in tab.detail


def test_a_puzzle_that_has_left_the_list_is_explained_and_keeps_its_mark(open_tab):
    links = (Path(__file__).parent.parent / "puzzles/first_links.txt").read_text().split()
    link = next(link for link in links if link not in LINKS and Puzzle.read(link).length > 1)
    tab = open_tab(link)
    solve(tab)
    assert str(Puzzle.read(link).solution) in tab.detail
    assert link in tab.page.store.solved_puzzles
    assert "Already solved." in open_tab(link, storage=tab.storage).detail
