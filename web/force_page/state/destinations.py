"""Where the page can go: an address, or one of these, which bring more than an address holds."""

from typing import NamedTuple, Protocol

from force_core import Game, Study
from force_core.formats.link_tag import LinkTag
from force_core.rules.match import Result
from force_page.state.address import Address
from force_page.state.commands import Command
from force_page.state.details import Details
from force_page.state.history import History
from force_page.state.messages import Message
from force_page.state.seats import BOTH_HERE, Seats


class NewGame(NamedTuple):
    game: Game
    seats: Seats = BOTH_HERE
    details: Details = Details()
    message: Message | None = None
    rematch_after: Result | None = None
    """For a rematch, how the game before it ended."""


class Received(NamedTuple):
    """A game or a study that came by link, paste or file."""

    study: Study
    tag: LinkTag | None = None


class NewStudy(NamedTuple):
    """The study of what was on the board."""

    study: Study
    history: History
    came_from: Address
    seats: Seats = BOTH_HERE
    game_key: str = ""
    starts_review: bool = False


class NewProof(NamedTuple):
    """Making a puzzle of the position at the end of the study's main line."""

    study: Study
    came_from: Address
    once_proved: Command | None = None


class NewTangle(NamedTuple):
    """Making a tangle of a game that stops before a band."""

    game: Game
    came_from: Address
    claim: int = 0
    """What a record says the best band gets, with the game's own elastic."""


class MadeScreen(Protocol):
    """A screen that another has made, such as a try-out within a game."""

    def enter(self) -> None: ...


Destination = Address | NewGame | Received | NewStudy | NewProof | NewTangle | MadeScreen
