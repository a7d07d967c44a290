"""Win-in-N puzzles. docs/training.md describes them."""

from dataclasses import replace
from functools import cache
from itertools import groupby
from typing import NamedTuple

from force_core.data import read_text
from force_core.formats.link import puzzle_length, read_puzzle_link, write_puzzle_link
from force_core.puzzles.themes import Theme
from force_core.rules.actions import Move
from force_core.rules.game import Game
from force_core.rules.study import Study

__all__ = [
    "ROTA_DAYS",
    "Entry",
    "Puzzle",
    "Theme",
    "collection",
    "daily",
    "links_by_length",
    "read_entries",
]

ROTA_DAYS = 371
"""More than a year, and a whole number of weeks, so that each puzzle keeps its weekday."""


class Puzzle(NamedTuple):
    """Whoever is to move in `game` wins in `length` of their own moves, from `solution` on."""

    game: Game
    length: int
    solution: Move
    notes: Study | None = None
    """Its author's notes and variations, if any: a study of `game`, without the claim."""

    @classmethod
    def of(cls, study: Study, solution: Move) -> "Puzzle":
        """The puzzle that `study` claims to be. Proving the claim is up to the caller."""
        if not study.puzzle:
            raise ValueError("the study claims no win")
        notes = replace(study, puzzle=0)
        return cls(study.main_line, study.puzzle, solution, None if notes.is_plain else notes)

    @classmethod
    def read(cls, link: str) -> "Puzzle":
        return cls(*read_puzzle_link(link))

    @property
    def link(self) -> str:
        return write_puzzle_link(*self)

    @property
    def study(self) -> Study:
        """All but the solution, which a record does not hold."""
        return replace(self.notes or Study.of(self.game), puzzle=self.length)


class Entry(NamedTuple):
    """A puzzle that ships. `rating` is its difficulty, on the scale of a player's rating."""

    link: str
    length: int
    theme: Theme
    rating: int


@cache
def collection() -> tuple[Entry, ...]:
    """The puzzles that ship, by length and then from easy to hard. No game is replayed."""
    return tuple(sorted(_in_file_order(), key=lambda entry: (entry.length, entry.rating)))


def daily(day: int) -> Entry:
    """The puzzle for a date, counted in days from 1970. Lines added to the file change no day's."""
    rota = [entry for entry in _in_file_order() if entry.length > 1][:ROTA_DAYS]
    return rota[day % len(rota)]


@cache
def links_by_length() -> dict[int, tuple[str, ...]]:
    """The links of `collection`."""
    groups = groupby(collection(), lambda entry: entry.length)
    return {length: tuple(entry.link for entry in group) for length, group in groups}


@cache
def _in_file_order() -> tuple[Entry, ...]:
    return read_entries(read_text("puzzles.txt"))


def read_entries(text: str) -> tuple[Entry, ...]:
    """Each line has a link, a theme and a rating."""
    rows = map(str.split, text.splitlines())
    return tuple(
        Entry(link, puzzle_length(link), Theme(theme), int(rating)) for link, theme, rating in rows
    )
