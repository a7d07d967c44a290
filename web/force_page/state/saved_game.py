"""The stored format of one game. docs/saving.md describes it."""

import json
from collections.abc import Mapping
from functools import lru_cache
from typing import Any, NamedTuple, TypeVar

from force_core import Game, Refusal
from force_core.formats.record import read_written_record, read_written_study
from force_core.rules.study import Study
from force_page.state.history import History
from force_page.state.seats import BOTH_HERE, HERE, LADDER_SEATS, Seat, SeatKind, Seats

VERSION = 1
STUDY_AT = "study"
"""The extra that marks a save as a study. It holds the moves up to the position shown."""
STUDY_OF = "study-of"
"""The extra that names the game from which a study was begun."""

T = TypeVar("T")


class DamagedSave(ValueError):
    """Stored text that this release cannot open. It is reported, and never thrown away."""


class LaterSave(DamagedSave):
    """A save written by a later release."""


class SavedGame(NamedTuple):
    record: str
    cursor: int
    updated: int
    """Milliseconds since 1970."""
    title: str = ""
    seats: Seats = BOTH_HERE
    extras: Mapping[str, str] = {}

    @classmethod
    def parse(cls, text: str) -> "SavedGame":
        try:
            stored = json.loads(text)
            if _field(stored, "version", int) > VERSION:
                raise LaterSave
            return cls(
                _field(stored, "record", str),
                _field(stored, "cursor", int),
                _field(stored, "updated", int),
                _field(stored, "title", str, ""),
                _read_seats(stored),
                _read_extras(stored),
            )
        except LaterSave:
            raise
        except (ValueError, TypeError, AttributeError, RecursionError) as error:
            raise DamagedSave from error

    def __str__(self) -> str:
        # A release that does not know an opponent finds a level of about its strength.
        seats = [str(seat._replace(opponent="")) for seat in self.seats]
        stored = {"version": VERSION, **self._asdict(), "seats": seats}
        if any(opponents := [seat.opponent for seat in self.seats]):
            stored["opponents"] = opponents
        # For a tab that still runs a release from before `seats`.
        for player, seat in enumerate(self.seats, start=1):
            if seat.kind is SeatKind.COMPUTER:
                stored |= {"computer": player, "level": seat.level}
        return json.dumps(stored)

    @property
    def game(self) -> Game:
        """Replays the record, so it is slower than the rest, and can find more damage."""
        return _replayed(self.record)

    @property
    def is_study(self) -> bool:
        return STUDY_AT in self.extras

    @property
    def study(self) -> Study:
        """`game` with its notes and side lines."""
        try:
            return read_written_study(self.record)
        except Refusal as error:
            raise DamagedSave from error

    @property
    def history(self) -> History:
        """A cursor that is out of range is no reason to refuse a sound record."""
        game = self.game
        is_sound = 0 <= self.cursor <= len(game.actions)
        return History(game, self.cursor if is_sound else len(game.actions))

    @property
    def history_to_resume(self) -> History:
        """A finished game reopens at its end, wherever its last reader left off."""
        game = self.game
        return History(game, len(game.actions)) if game.position.outcome else self.history


def _field(stored: dict[str, Any], name: str, kind: type[T], default: T | None = None) -> T:
    value = stored.get(name, default)
    if type(value) is not kind:
        raise TypeError(f"{name} is not {kind.__name__}")
    return value


def _read_seats(stored: dict[str, Any]) -> Seats:
    if "seats" in stored:
        keys = _field(stored, "opponents", list, ["", ""])
        pairs = zip(_field(stored, "seats", list), keys, strict=True)
        first, second = (_read_seat(*pair) for pair in pairs)
        seats = Seats(first, second)
        if not seats.is_playable:
            raise ValueError("nobody is here to send a move")
        return seats
    player, level = _field(stored, "computer", int, 0), _field(stored, "level", int, 0)
    if not player:
        return BOTH_HERE
    if player not in (1, 2):
        raise ValueError(f"there is no player {player}")
    seat = Seat.parse(f"{SeatKind.COMPUTER}{level}")
    return Seats(seat, HERE) if player == 1 else Seats(HERE, seat)


def _read_seat(text: str, opponent: str) -> Seat:
    seat = Seat.parse(text)
    return LADDER_SEATS.get(opponent, seat) if seat.kind is SeatKind.COMPUTER else seat


def _read_extras(stored: dict[str, Any]) -> dict[str, str]:
    # Saves from before `extras` have these two beside the other fields.
    reply, sent = _field(stored, "reply", int, 0), _field(stored, "sent", str, "")
    extras = {"reply": str(reply or ""), "sent": sent} | _field(stored, "extras", dict, {})
    return {name: value for name, value in extras.items() if value and isinstance(value, str)}


@lru_cache(maxsize=32)
def _replayed(record: str) -> Game:
    try:
        return read_written_record(record)
    except Refusal as error:
        raise DamagedSave from error
