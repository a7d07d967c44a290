"""Who played the game under review. A study forgets that: both its seats are here."""

from typing import NamedTuple

from force_page.page import Page
from force_page.state.mode import GAME, Mode
from force_page.state.seats import BOTH_HERE, Seats
from force_page.state.studying import Studying
from force_page.store.games import is_sound
from force_page.store.saved_game import STUDY_OF


class Players(NamedTuple):
    seats: Seats = BOTH_HERE
    names: tuple[str, str] = ("", "")
    mode: Mode = GAME


def players_on_board(page: Page) -> Players:
    """For a study, they are those of the saved game that it was made from, if there is one."""
    session = page.session
    if not isinstance(session.mode, Studying):
        return Players(session.seats, session.history.game.names, session.mode)
    saved = page.store.games.get(session.extras.get(STUDY_OF, ""))
    if saved and is_sound(saved):
        return Players(saved.seats, saved.game.names)
    return Players(names=session.history.game.names)
