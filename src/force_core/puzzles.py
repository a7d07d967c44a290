"""Win-in-N puzzles. docs/puzzles.md describes them."""

from dataclasses import replace
from functools import cache
from itertools import groupby
from typing import NamedTuple

from force_core.data import read_text
from force_core.formats.link import puzzle_length, read_puzzle_link, write_puzzle_link
from force_core.rules.actions import Move
from force_core.rules.game import Game
from force_core.rules.study import Study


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


@cache
def links_by_length() -> dict[int, tuple[str, ...]]:
    """The puzzles that ship, from easy to hard."""
    links = read_text("puzzles.txt").split()
    return {length: tuple(group) for length, group in groupby(links, puzzle_length)}
