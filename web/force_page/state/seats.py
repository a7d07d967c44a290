"""Who plays each side."""

from enum import StrEnum
from typing import NamedTuple

from force_core.engine import LEVELS
from force_core.engine.ladder import OPPONENTS, Opponent, opponent_by_key


class SeatKind(StrEnum):
    HERE = "here"
    COMPUTER = "computer"
    AWAY = "away"
    """A person who plays by message."""


class Seat(NamedTuple):
    kind: SeatKind
    level: int = 0
    opponent: str = ""
    """The key of one of the ladder's opponents, who has no level."""

    @classmethod
    def parse(cls, text: str) -> "Seat":
        """Undoes `str`. Raises `ValueError` for any other text."""
        for seat in SEAT_CHOICES:
            if str(seat) == text:
                return seat
        raise ValueError(f"{text!r} is no seat")

    def __str__(self) -> str:
        return f"{self.kind}-{self.opponent}" if self.opponent else f"{self.kind}{self.level or ''}"


def computer(level: int) -> Seat:
    return Seat(SeatKind.COMPUTER, level)


def ladder_seat(key: str) -> Seat:
    """Raises `ValueError` if no opponent has this key."""
    return Seat(SeatKind.COMPUTER, opponent=opponent_by_key(key).key)


HERE, AWAY = Seat(SeatKind.HERE), Seat(SeatKind.AWAY)
LADDER_SEATS = {each.key: ladder_seat(each.key) for each in OPPONENTS}
SEAT_CHOICES = HERE, *LADDER_SEATS.values(), *map(computer, LEVELS), AWAY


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

    @property
    def ladder_opponent(self) -> Opponent | None:
        """The opponent of the only player at this screen, if it is one of the ladder's."""
        key = self.first.opponent or self.second.opponent
        return opponent_by_key(key) if key and self.lone_player else None


BOTH_HERE = Seats()
