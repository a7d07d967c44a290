"""Win-in-N puzzles. docs/puzzles.md describes them."""

from functools import cache
from itertools import groupby
from typing import NamedTuple

from force_core.data import read_text
from force_core.formats.link import puzzle_length, read_puzzle_link, write_puzzle_link
from force_core.rules.actions import Move
from force_core.rules.game import Game


class Puzzle(NamedTuple):
    """Whoever is to move in `game` wins in `length` of their own moves, from `solution` on."""

    game: Game
    length: int
    solution: Move

    @classmethod
    def read(cls, link: str) -> "Puzzle":
        return cls(*read_puzzle_link(link))

    @property
    def link(self) -> str:
        return write_puzzle_link(*self)


@cache
def links_by_length() -> dict[int, tuple[str, ...]]:
    """The puzzles that ship, from easy to hard."""
    links = read_text("puzzles.txt").split()
    return {length: tuple(group) for length, group in groupby(links, puzzle_length)}
