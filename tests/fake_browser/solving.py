"""Playing whichever puzzle is on a tab's board."""

from force_core.engine.search.solver import winning_moves
from force_core.engine.search_task import finish


def on_board(tab):
    return tab.shell.screen.attempt.link


def open_daily(tab):
    tab.visit("puzzles")
    tab.press("daily-puzzle")


def solve(tab):
    session = tab.page.session
    while tab.shell.screen.takes_input:
        tab.play(tab.shell.screen.attempt.winning_move(session.history.shown))
        tab.wait()
    assert "solved!" in tab.title.lower()


def go_wrong(tab):
    session = tab.page.session
    winning = finish(
        winning_moves(session.position, tab.shell.screen.attempt.moves_left(session.history))
    )
    tab.play(next(move for move in session.position.legal_moves if move not in winning))
    tab.wait()
    assert tab.title == "That is not it"
