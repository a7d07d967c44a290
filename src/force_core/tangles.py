"""Tangles: put as many pegs in the way as one band can. docs/training.md describes them."""

from dataclasses import dataclass, replace
from functools import cache
from typing import NamedTuple

from force_core.data import read_text
from force_core.engine.setup.best_band import BestBand, best_band
from force_core.formats.link import is_tangle_link, read_tangle_link, write_tangle_link
from force_core.rules.actions import Route
from force_core.rules.game import Game
from force_core.rules.race import in_the_way_after_band
from force_core.rules.study import Study

__all__ = ["BestBand", "Entry", "Tangle", "best_band", "collection", "daily", "is_tangle_link"]


@dataclass(frozen=True)
class Tangle:
    """`game` stops before a band. None leaves more than `best` pegs in the way: `solution` does."""

    game: Game
    best: int
    solution: Route

    @classmethod
    def read(cls, text: str) -> "Tangle":
        """From its link. The solution is checked, but not that nothing beats it."""
        return cls(*read_tangle_link(text))

    @property
    def link(self) -> str:
        return write_tangle_link(self.game, self.best, self.solution)

    @property
    def study(self) -> Study:
        """All but the solution, which a record does not hold."""
        return replace(Study.of(self.game), tangle=self.best)

    def count(self, route: Route) -> int:
        """The pegs in the owner's way once `route` is laid. Raises `IllegalAction`."""
        return len(in_the_way_after_band(self.game.position, route))

    def stars(self, count: int) -> int:
        """Three for the best, two for one peg fewer, and one for at least half of the best."""
        if 2 * count < self.best:
            return 0
        return 3 if count >= self.best else 2 if count == self.best - 1 else 1


class Entry(NamedTuple):
    """A tangle that ships. The higher its `difficulty`, the more surprising its answer."""

    link: str
    difficulty: int


@cache
def collection() -> tuple[Entry, ...]:
    """The tangles that ship, from obvious to surprising. No game is replayed."""
    return tuple(sorted(_in_file_order(), key=lambda entry: entry.difficulty))


def daily(day: int) -> Entry:
    """The tangle for a date, counted in days from 1970."""
    rota = _in_file_order()
    return rota[day % len(rota)]


@cache
def _in_file_order() -> tuple[Entry, ...]:
    rows = map(str.split, read_text("tangles.txt").splitlines())
    return tuple(Entry(link, int(difficulty)) for link, difficulty in rows)
