"""The stored format of one game. docs/saving.md describes it."""

import json
from dataclasses import asdict, dataclass, fields
from functools import lru_cache

from force_core import Game, Refusal, read_record
from force_core.engine import LEVELS
from force_page.guide import Post
from force_page.table import Computer

VERSION = 1


class DamagedSave(ValueError):
    """Stored text that this release cannot open. It is reported, and never thrown away."""


class LaterSave(DamagedSave):
    """A save written by a later release."""


@dataclass(frozen=True)
class SavedGame:
    record: str
    cursor: int
    """How many of the record's actions the board showed. The rest can be redone."""
    updated: int
    """Milliseconds since 1970."""
    title: str = ""
    computer: int = 0
    """The player that the computer is, or 0."""
    level: int = 0
    reply: int = 0
    sent: str = ""

    @classmethod
    def parse(cls, text: str) -> "SavedGame":
        try:
            stored = json.loads(text)
            version = stored["version"]
            later = version > VERSION
        except (ValueError, TypeError, KeyError, RecursionError) as error:
            raise DamagedSave from error
        if later:
            raise LaterSave
        values = {field.name: stored.get(field.name, field.default) for field in fields(cls)}
        if any(type(values[field.name]) is not field.type for field in fields(cls)):
            raise DamagedSave
        saved = cls(**values)
        if saved.computer and not (saved.computer in (1, 2) and saved.level in LEVELS):
            raise DamagedSave
        return saved

    def __str__(self) -> str:
        return json.dumps({"version": VERSION, **asdict(self)})

    @property
    def opponent(self) -> Computer | None:
        return Computer(self.computer, self.level) if self.computer else None

    @property
    def post(self) -> Post:
        return Post(self.reply, self.sent)

    @property
    def game(self) -> Game:
        """Replays the record, so it is slower than the rest, and can find more damage."""
        return _replayed(self.record)


@lru_cache(maxsize=32)
def _replayed(record: str) -> Game:
    try:
        return read_record(record)
    except Refusal as error:
        raise DamagedSave from error
