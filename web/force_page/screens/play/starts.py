"""The games that start with one press."""

from force_core import Game
from force_core.engine.ladder import OPPONENTS
from force_core.rules.variant import CLASSIC
from force_core.setups import junior_setup, ready_setup
from force_page.page import Page
from force_page.state.address import Address
from force_page.state.commands import JUNIOR, PLAY_FULL_GAME, TWO_PLAYERS
from force_page.state.destinations import NewGame
from force_page.state.details import Details
from force_page.state.seats import BOTH_HERE, Seats, ladder_seat


def one_press_start(page: Page, where: Address) -> NewGame:
    """`where` has the command's name, and perhaps an opponent's key."""
    chance, details = page.platform.randomness.fraction(), Details(has_ready_setup=True)
    if where.name == JUNIOR.name:
        return NewGame(
            junior_setup(chance), Seats.against(ladder_seat(OPPONENTS[0].key), 1), details
        )
    seats = BOTH_HERE
    if where.name != TWO_PLAYERS.name:
        seats = Seats.against(ladder_seat(where.detail or page.store.suggested_opponent().key), 1)
    if where.name == PLAY_FULL_GAME.name:
        return NewGame(Game.of(CLASSIC.for_full_game), seats)
    return NewGame(ready_setup(chance, "short"), seats, details)
