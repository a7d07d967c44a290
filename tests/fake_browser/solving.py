"""Playing whichever puzzle is on a tab's board."""

from force_core.engine.search.solver import winning_moves
from force_core.engine.search_task import finish


def on_board(tab):
    return tab.page.session.mode.link


def solve(tab):
    session = tab.page.session
    while session.takes_input:
        tab.play(session.mode.winning_move(session.history.shown))
        tab.wait()
    assert "solved!" in tab.title.lower()


def go_wrong(tab):
    session = tab.page.session
    winning = finish(winning_moves(session.position, session.mode.moves_left(session.history)))
    tab.play(next(move for move in session.position.legal_moves if move not in winning))
    tab.wait()
    assert tab.title == "That is not it"
