"""What one player of a live game can ask of the other, or say to them."""

from enum import StrEnum
from typing import NamedTuple


class OfferKind(StrEnum):
    DRAW = "draw"
    TAKE_BACK = "take_back"
    REMATCH = "rematch"


class Offer(NamedTuple):
    """It binds its maker until it is answered, so it can be accepted while they are away."""

    number: int
    """The serial number of the first report that held it. An answer names this."""
    fingerprint: int
    """Of the game in which it was made."""
    keeps: int
    """How many of the report's actions a take-back leaves."""


class Phrase(StrEnum):
    """These stand in for chat, since children play. The page words them."""

    HELLO = "hello"
    GOOD_LUCK = "good_luck"
    GOOD_MOVE = "good_move"
    OOPS = "oops"
    THANKS = "thanks"
    GOOD_GAME = "good_game"
    BYE = "bye"


class Said(NamedTuple):
    number: int
    """It grows, so that the same phrase can be said twice."""
    phrase: Phrase
