"""A hint tells something new, and its words give way to a move."""

from core.samples import vector_games
from force_core import write_link
from force_core.puzzles import Puzzle, links_by_length
from force_core.rules.board import hole_name
from force_page.screens.puzzles.hints import clue

PUZZLES = [Puzzle.read(link) for link in links_by_length()[1]]


def has_one_peg(puzzle):
    return len({move.source for move in puzzle.game.position.legal_moves}) == 1


def test_a_hints_words_give_way_to_a_move_and_its_arrow_stays(open_tab):
    game = vector_games()[0].up_to(16)
    tab, peg = open_tab(write_link(game)), hole_name(game.position.legal_moves[0].source)
    tab.tap(peg)
    instruction = tab.detail
    tab.press("hint")
    tab.wait()
    hint = tab.detail
    assert hint == tab.page.messages.advice.text
    tab.tap(peg)
    assert tab.detail == instruction
    assert tab.all(".suggestion")
    tab.tap(peg)
    assert tab.detail == hint


def test_every_clue_rules_out_a_move_and_keeps_the_answer():
    for puzzle in PUZZLES:
        moves = puzzle.game.position.legal_moves
        if given := clue(puzzle.game.position, puzzle.solution):
            left = [move for move in moves if given.highlighted_holes & set(move)]
            assert puzzle.solution in left
            assert len(left) < len(moves)
        else:
            assert len(moves) <= 2


def test_a_lone_peg_gets_two_holes_then_the_move_and_then_no_more(open_tab):
    puzzle = next(p for p in PUZZLES if has_one_peg(p) and len(p.game.position.legal_moves) > 2)
    tab = open_tab(puzzle.link)
    tab.press("hint")
    assert hole_name(puzzle.solution.target) in tab.detail
    assert len(tab.all("#board .highlight")) == 2
    assert tab.text("[data-do='hint']") == "Show the move"
    tab.press("hint")
    assert tab.all(".suggestion")
    assert tab.text("[data-do='hint'][aria-disabled]") == "Hint"
