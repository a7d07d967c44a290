"""Who plays each side."""

from enum import StrEnum
from typing import NamedTuple

from force_core.engine import LEVELS


class SeatKind(StrEnum):
    HERE = "here"
    COMPUTER = "computer"
    AWAY = "away"
    """A person who plays by message."""


class Seat(NamedTuple):
    kind: SeatKind
    level: int = 0

    @classmethod
    def parse(cls, text: str) -> "Seat":
        """Undoes `str`. Raises `ValueError` for any other text."""
        for seat in SEAT_CHOICES:
            if str(seat) == text:
                return seat
        raise ValueError(f"{text!r} is no seat")

    def __str__(self) -> str:
        return f"{self.kind}{self.level or ''}"


def computer(level: int) -> Seat:
    return Seat(SeatKind.COMPUTER, level)


HERE, AWAY = Seat(SeatKind.HERE), Seat(SeatKind.AWAY)
SEAT_CHOICES = HERE, *map(computer, LEVELS), AWAY


class Seats(NamedTuple):
    first: Seat = HERE
    second: Seat = HERE

    @classmethod
    def against(cls, other: Seat, player_here: int) -> "Seats":
        return cls(HERE, other) if player_here == 1 else cls(other, HERE)

    def of(self, player: int) -> Seat:
        return self[player - 1]

    def has(self, kind: SeatKind) -> bool:
        return kind in (self.first.kind, self.second.kind)

    def swapped(self) -> "Seats":
        return Seats(self.second, self.first)

    @property
    def is_playable(self) -> bool:
        """A game by message needs somebody at this screen."""
        return self.has(SeatKind.HERE) or not self.has(SeatKind.AWAY)

    @property
    def lone_player(self) -> int | None:
        """The only player at this screen, whom the page can call "you"."""
        return self.index(HERE) + 1 if self.count(HERE) == 1 else None


BOTH_HERE = Seats()
