"""The puzzles solved, and the attempts under way. Each is kept by its puzzle's link."""

import json

from force_page.store.collection import Added, Change
from force_page.store.entries import Entries
from force_page.store.progress import Progress

Moves = tuple[tuple[str, str], ...]
"""Each move played, with the winning move that was then known, if any."""

_SOLVED = "solved"


class SolvedPuzzles(Progress[str]):
    prefix = "setting:puzzle:"

    def parse(self, text: str) -> str:
        if not text:
            raise ValueError("the mark is empty")
        return text

    def spell(self, value: str) -> str:
        return value

    def __contains__(self, link: str) -> bool:
        return self.get(link) is not None

    def mark(self, link: str) -> None:
        self.add(link, _SOLVED)


class Attempts(Progress[Moves]):
    prefix = "setting:attempt:"

    def __init__(self, entries: Entries, solved: SolvedPuzzles) -> None:
        super().__init__(entries)
        self._solved = solved

    def parse(self, text: str) -> Moves:
        return read_moves(json.loads(text))

    def spell(self, value: Moves) -> str:
        return json.dumps(value)

    def merge(self, ours: Moves, theirs: Moves) -> Moves:
        return max(ours, theirs, key=good_moves)

    def of(self, link: str) -> Moves:
        return self.get(link) or ()

    def keep(self, link: str, moves: Moves, based_on: Moves) -> None:
        """Only a tab that has seen the stored attempt may take moves out of it."""
        stored = self.of(link)
        if stored != based_on:
            moves = self.merge(stored, moves)
        if not moves:
            self.remove(link)
        elif moves != stored:
            self._write(link, self.spell(moves))

    def _add(self, key: str, theirs: Moves | None, text: str) -> Added:
        """An attempt from elsewhere does not reopen a puzzle that is solved here."""
        if key in self._solved and self.text(key) is None:
            return Added(key, Change.NONE)
        return super()._add(key, theirs, text)


def good_moves(moves: Moves) -> int:
    """How many of the solver's moves the defence has answered without refuting them."""
    return sum(bool(winning) for _, winning in moves)


def read_moves(stored: object) -> Moves:
    """Raises `TypeError` unless `stored`, taken from JSON, is a list of pairs of strings."""
    if not (isinstance(stored, list) and all(map(_is_pair_of_strings, stored))):
        raise TypeError("they are no moves")
    return tuple((played, winning) for played, winning in stored)


def _is_pair_of_strings(item: object) -> bool:
    return isinstance(item, list) and list(map(type, item)) == [str, str]
