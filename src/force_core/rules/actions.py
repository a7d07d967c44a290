"""The three things that a player can do. `str` of each is how a record writes it."""

from typing import NamedTuple

from force_core.geometry import ANTICLOCKWISE, Contact
from force_core.rules.board import Hole, hole_name


class Placement(NamedTuple):
    """Putting a peg on the board during the set-up."""

    hole: Hole

    def __str__(self) -> str:
        return hole_name(self.hole)


class Route(NamedTuple):
    """Laying a band: its first notch, each peg that it touches, and its last notch."""

    start: int
    contacts: tuple[Contact, ...]
    end: int

    def reversed(self) -> "Route":
        """The same band, written from its other end."""
        return Route(self.end, tuple(c.reversed() for c in reversed(self.contacts)), self.start)

    def __str__(self) -> str:
        contacts = (
            f"{hole_name(peg)}{'+' if side == ANTICLOCKWISE else '-'}{turns or ''}"
            for peg, side, turns in self.contacts
        )
        return " ".join((str(self.start), *contacts, str(self.end)))


class Move(NamedTuple):
    """Putting the spare in `target`, then taking the peg out of `source`."""

    source: Hole
    target: Hole

    def __str__(self) -> str:
        return f"{hole_name(self.source)}-{hole_name(self.target)}"


Action = Placement | Route | Move
