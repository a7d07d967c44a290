"""Who played the game under review. A study forgets that: both its seats are here."""

from contextlib import suppress
from typing import NamedTuple

from force_page.page import Page
from force_page.state.address import GAME_SCREEN
from force_page.state.mode import GAME, Mode
from force_page.state.saved_game import STUDY_OF, DamagedSave
from force_page.state.seats import BOTH_HERE, Seats
from force_page.state.studying import Studying


class Players(NamedTuple):
    seats: Seats = BOTH_HERE
    names: tuple[str, str] = ("", "")
    mode: Mode = GAME


def players_on_board(page: Page) -> Players:
    """For a study, they are those of the saved game that it was made from, if there is one."""
    session = page.session
    if not isinstance(session.mode, Studying):
        return Players(session.seats, session.history.game.names, session.mode)
    source = session.extras.get(STUDY_OF, "").removeprefix(GAME_SCREEN)
    with suppress(DamagedSave):
        if source and (saved := page.library.get(source)):
            return Players(saved.seats, saved.game.names)
    return Players(names=session.history.game.names)
