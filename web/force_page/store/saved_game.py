"""A game or a study as it is stored. docs/saving.md describes the format."""

import json
from collections.abc import Mapping
from functools import lru_cache
from typing import Any, NamedTuple, TypeVar

from force_core import Game, Refusal
from force_core.formats.record import read_written_study, written_names, written_play
from force_core.rules.study import Study
from force_page.state.details import Details
from force_page.state.history import History
from force_page.state.seats import AWAY, BOTH_HERE, Seat, Seats
from force_page.store.revision import (
    Revision,
    first_revision,
    has_seen,
    next_revision,
    read_revision,
)

VERSION = 2

T = TypeVar("T")


class DamagedSave(ValueError):
    """Stored text that this release cannot open. It is reported, and never thrown away."""


class LaterSave(DamagedSave):
    """A save written by a later release."""


class SavedGame(NamedTuple):
    record: str
    cursor: int
    updated: int
    """Milliseconds since 1970. It orders the list, and never decides whose work is kept."""
    title: str = ""
    seats: Seats = BOTH_HERE
    details: Details = Details()
    revisions: Mapping[str, Revision] = {}
    """One for each of `parts` that has changed, so that a move and a new title can be joined."""

    @classmethod
    def from_fields(cls, stored: dict[str, Any]) -> "SavedGame":
        """Undoes `str`, once the JSON is read. Raises `ValueError` or `TypeError`."""
        seats = Seats(*map(Seat.parse, field(stored, "seats", list)))
        if len(stored["seats"]) != len(seats) or not seats.is_playable:
            raise ValueError("these seats cannot play a game")
        extras, revisions = field(stored, "extras", dict, {}), field(stored, "revisions", dict, {})
        return cls(
            field(stored, "record", str),
            field(stored, "cursor", int),
            field(stored, "updated", int),
            field(stored, "title", str, ""),
            seats,
            Details.read(extras),
            {part: read_revision(revision) for part, revision in revisions.items()},
        )

    def __str__(self) -> str:
        fields = self._asdict() | {"seats": [*map(str, self.seats)]}
        del fields["details"]
        return json.dumps({"version": VERSION, "extras": self.details.write(), **fields})

    @property
    def parts(self) -> dict[str, str]:
        """What can change without the rest. `play` is the moves, and in a study the notes too."""
        first, second = written_names(self.record)
        return {
            "play": written_play(self.record),
            "name1": first,
            "name2": second,
            "title": self.title,
            "seats": " ".join(map(str, self.seats)),
            "place": json.dumps([self.cursor, self.details.write()], sort_keys=True),
        }

    def revision(self, part: str) -> Revision:
        return self.revisions.get(part, {})

    def has_seen(self, other: "SavedGame") -> bool:
        return all(has_seen(self.revision(part), other.revision(part)) for part in other.revisions)

    def as_first_version(self) -> "SavedGame":
        return self._replace(revisions={"play": first_revision(written_play(self.record))})

    def based_on(self, base: "SavedGame", writer: str) -> "SavedGame":
        """With the revisions of `base`, each advanced if its part has changed."""
        before = base.parts
        changed = (part for part, value in self.parts.items() if value != before[part])
        advanced = {part: next_revision(base.revision(part), writer) for part in changed}
        return self._replace(revisions={**base.revisions, **advanced})

    @property
    def is_begun(self) -> bool:
        """A game with a friend elsewhere begins with its first link."""
        shared = self.details.correspondence
        return self.has_actions or bool(AWAY in self.seats and (shared.sent or shared.received))

    @property
    def is_study(self) -> bool:
        return bool(self.details.study_at)

    @property
    def has_actions(self) -> bool:
        return "\npegs " in self.record

    @property
    def study(self) -> Study:
        """Replays the record, so it is slower than the rest, and can find more damage."""
        return _replayed(self.record)

    @property
    def game(self) -> Game:
        """`study` without its notes and side lines."""
        return self.study.main_line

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
        return History(game, len(game.actions)) if game.outcome else self.history


def field(stored: dict[str, Any], name: str, kind: type[T], default: T | None = None) -> T:
    value = stored.get(name, default)
    if type(value) is not kind:
        raise TypeError(f"{name} is not {kind.__name__}")
    return value


@lru_cache(maxsize=32)
def _replayed(record: str) -> Study:
    try:
        return read_written_study(record)
    except Refusal as error:
        raise DamagedSave from error
