"""Proving a position on the page, and solving the puzzle that comes of it."""

from dataclasses import replace

import pytest

from force_core import read_study, write_link, write_study
from force_core.engine.coach.proofs import answer_try, examine
from force_core.engine.search.solver import winning_moves
from force_core.engine.search_task import finish
from force_core.puzzles import Puzzle, links_by_length
from force_core.rules.junior import JUNIOR
from force_core.rules.study import Note, Study
from force_core.setups import junior_setup, ready_setup
from page.test_saved_studies import too_long_for_a_link
from page.test_study import show_study

IN_ONE, IN_TWO, IN_THREE = (Puzzle.read(links_by_length()[length][0]) for length in (1, 2, 3))
NO_WIN = ready_setup(0, "long")


def begin_proof(tab):
    if not tab.values("data-dock"):
        tab.from_menu("study")
    tab.from_menu("make-puzzle")


def make_puzzle(tab):
    begin_proof(tab)
    tab.wait()
    return tab


def solve(tab):
    session = tab.page.session
    while not session.position.outcome:
        left = tab.shell.screen.attempt.moves_left(session.history)
        tab.play(finish(winning_moves(session.position, left))[-1])
        tab.wait()
    return tab.title


def junior_win_in_two():
    game = junior_setup(0)
    while not finish(winning_moves(game.position, 2)):
        game = game.play(finish(examine(game.position, 1))[0].move)
    return game


def test_it_proves_the_shortest_win_and_its_link_is_the_puzzle(open_tab):
    tab = make_puzzle(open_tab(write_link(IN_THREE.game)))
    assert tab.title.endswith("to win in 3 moves")
    assert tab.detail == f"Proved. Only one first move wins: {IN_THREE.solution}."
    assert tab.shell.screen.marks().arrow == IN_THREE.solution
    tab.press("share")
    tab.press("send-link")
    assert tab.sharing.clipboard.endswith(IN_THREE.link)
    tab.press("share")
    tab.press("embed")
    assert IN_THREE.link in tab.document.field("snippet").value


def test_it_lists_every_winning_first_move(open_tab):
    winners = finish(winning_moves(IN_ONE.game.position, 1))
    tab = make_puzzle(open_tab(write_link(IN_ONE.game)))
    assert f"{len(winners)} first moves win" in tab.detail
    assert tab.text("#tries button").split() == [f"{move}!" for move in winners]
    tab.press("show-try", 1)
    assert tab.shell.screen.marks().arrow == winners[1]


def test_a_composed_puzzle_on_another_board_is_solved_in_the_page_and_in_an_embed(open_tab):
    tab = open_tab(write_link(junior_win_in_two()))
    tab.from_menu("compose")
    tab.press("make-puzzle")
    tab.wait()
    puzzle = Puzzle.read(link := tab.share())
    assert (puzzle.length, puzzle.game.variant.board) == (2, JUNIOR.board)
    assert puzzle.game.variant.composed_turn
    tab.press("try-puzzle")
    assert solve(tab) == solve(open_tab(link, embed="play")) == "Puzzle solved!"
    tab.back()
    assert tab.buttons("try-puzzle")
    tab.reload()
    tab.press("leave-proof")
    assert (tab.title, tab.game) == ("Position editor", puzzle.game)


def test_with_no_win_it_shows_what_refutes_each_try_and_any_that_is_played(open_tab):
    tab = make_puzzle(open_tab(write_link(NO_WIN)))
    assert tab.title == "No win in 4 moves or fewer"
    assert not tab.buttons("try-puzzle")
    listed = finish(examine(NO_WIN.position, 4))
    assert tab.text("#tries button") == " ".join(f"{t.move}? {t.reply}" for t in listed)
    first_arrow = tab.all("#board .defence path")[0].get("d")
    answers = (finish(answer_try(NO_WIN.position, m, 4)) for m in NO_WIN.position.legal_moves)
    own = next(each for each in answers if each not in listed and each.reply != listed[0].reply)
    tab.play(own.move)
    tab.wait()
    assert tab.detail.startswith(f"After {own.move}, Blue holds with {own.reply}.")
    assert tab.shell.screen.marks().arrow == own.move
    assert tab.all("#board .defence path")[0].get("d") != first_arrow
    assert tab.game == NO_WIN
    tab.reload()
    assert len(tab.buttons("show-try")) == 4


def test_a_proof_shows_progress_and_stopping_keeps_what_it_has_shown(open_tab):
    tab = open_tab(write_link(IN_THREE.game))
    begin_proof(tab)
    for _ in range(2):
        tab.clock.advance(100)
        tab.workers.answer_one()
    tab.clock.advance(100)
    tab.workers.report_progress(40)
    assert (tab.title, tab.detail[-3:]) == ("Is there a win in 3 moves?", "40%")
    tab.press("stop-proof")
    assert not tab.workers.requests
    assert tab.title == "No win in 2 moves or fewer"
    tab.press("look-further")
    tab.wait()
    assert tab.title.endswith("to win in 3 moves")


@pytest.mark.parametrize(
    ("claim", "verdict"),
    [
        (1, "The record’s claim is false."),
        (2, "Proved, as the record claims."),
        (3, "Proved, but the record says 3."),
    ],
)
def test_it_checks_a_studys_claim_and_keeps_its_notes(tab, claim, verdict):
    study = Study.of(IN_TWO.game)
    study = study.with_note(study.end_of_line(()), Note("Mind the moon."))
    show_study(tab, replace(study, puzzle=claim))
    assert make_puzzle(tab).detail.startswith(verdict)
    if claim == 1:
        tab.press("look-further")
        tab.wait()
    assert Puzzle.read(tab.share()).study == replace(study, puzzle=2)


def test_an_imported_claim_is_proved_and_the_solver_sees_the_authors_note(tab, open_tab):
    study, note = Study.of(IN_TWO.game), Note("Mind the <moon>.", rings=((4, 4),))
    study = replace(study.with_note(study.end_of_line(()), note), puzzle=2)
    tab.paste(write_study(study).encode())
    tab.wait()
    solver = open_tab(tab.share(), embed="play")
    assert (solver.detail, len(solver.all("#board .note"))) == (note.comment, 1)
    assert solve(solver) == "Puzzle solved!"
    assert not solver.all("#board .note")
    tab.press("leave-proof")
    assert tab.shell.screen.study() == study


@pytest.mark.parametrize(("game", "claim"), [(IN_TWO.game, 2), (NO_WIN, 0)])
def test_the_record_claims_only_what_is_proved(open_tab, game, claim):
    tab = make_puzzle(open_tab(write_link(game)))
    tab.from_menu("share")
    tab.press("export")
    assert read_study(tab.document.field("record").value) == replace(Study.of(game), puzzle=claim)


def test_a_set_up_or_a_finished_game_is_refused(open_tab):
    won = IN_ONE.game.play(IN_ONE.solution)
    tab = make_puzzle(open_tab(write_link(won)))
    assert "The game is over" in tab.refusal
    assert tab.game == won
    tab = open_tab(write_link(won.up_to(13)))
    tab.from_menu("study")
    assert "finished set-up" in tab.detail
    assert tab.game == won.up_to(13)
    tab.from_menu("compose")
    assert "3 bands are missing" in tab.detail
    assert not tab.buttons("make-puzzle")


@pytest.mark.parametrize("claim", [1, 2])
def test_a_study_with_a_claim_is_embedded_as_a_puzzle_once_proved(tab, claim):
    show_study(tab, replace(Study.of(IN_TWO.game), puzzle=claim))
    tab.from_menu("share")
    tab.press("embed")
    tab.wait()
    if claim == 1:
        assert tab.detail.startswith("The record’s claim is false.")
        assert not tab.page.sheet.opener
    else:
        assert IN_TWO.link in tab.document.field("snippet").value


def test_notes_too_long_for_a_link_are_left_out_of_the_puzzle(tab):
    show_study(tab, study := too_long_for_a_link(IN_TWO.game))
    assert make_puzzle(tab).share().endswith(IN_TWO.link)
    tab.press("leave-proof")
    assert tab.shell.screen.study() == study


def test_a_puzzle_from_mid_game_keeps_the_comment_but_not_the_arrow_to_its_answer(tab):
    study = Study.of(IN_TWO.game.play(IN_TWO.solution))
    path = study.end_of_line(())[:-1]
    note = Note("Mind the moon.", arrows=(IN_TWO.solution,))
    show_study(tab, study.with_note(path, note), path)
    assert Puzzle.read(make_puzzle(tab).share()).study.nodes[path].note == Note(note.comment)
