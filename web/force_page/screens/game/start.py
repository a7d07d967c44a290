"""A game as it comes onto the board."""

from typing import NamedTuple

from force_core.rules.match import Result
from force_page.state.destinations import NewGame
from force_page.state.details import Details
from force_page.state.history import History
from force_page.state.messages import Message
from force_page.state.seats import Seats
from force_page.store.saved_game import SavedGame


class Start(NamedTuple):
    history: History
    seats: Seats
    details: Details
    key: str = ""
    """The save that it continues, if any."""
    is_new: bool = False
    is_from_link: bool = False
    old_link: str = ""
    """A link that a save has gone beyond. It is saved only if somebody plays on from it."""
    message: Message | None = None
    rematch_after: Result | None = None
    next_game: NewGame | None = None
    """A rated game that has to wait until this one is finished or resigned."""

    @classmethod
    def of(cls, new: NewGame) -> "Start":
        history = History(new.game, len(new.game.actions))
        start = cls(history, new.seats, new.details, is_new=True)
        return start._replace(message=new.message, rematch_after=new.rematch_after)

    @classmethod
    def saved(cls, key: str, saved: SavedGame, history: History) -> "Start":
        return cls(history, saved.seats, saved.details, key)
