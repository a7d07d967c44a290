"""Two friends in a live game, each on a page of their own."""

from force_core import Game, Move, write_link
from force_core.rules.actions import Action
from force_core.rules.board import hole_name
from harness.board import Board
from harness.panel import Panel
from harness.pointers import Mouse


def invite(inviter: Board, guest: Board, game: Game) -> str:
    """Seat both, with the inviter to move, and give the invitation's address."""
    panel = Panel(inviter.open(write_link(game)))
    panel.open_sheet("invite")
    invitation = inviter.page.locator("[data-invite]")
    address = invitation.filter(has_text="#").inner_text()
    panel.close_sheet()
    guest.open(address.partition("#")[2])
    return address


def make_move(board: Board, move: Action) -> None:
    assert isinstance(move, Move)
    board.settle()
    Mouse(board).tap(hole_name(move.source), hole_name(move.target))


def wait_for_move(board: Board, game: Game) -> None:
    """Wait for the last move of `game`, then check the whole position."""
    move = game.actions[-1]
    assert isinstance(move, Move)
    board.page.wait_for_selector(f'[data-peg="{hole_name(move.target)}"]', state="attached")
    board.settle()
    board.expect(game)
