"""The results that the puzzle rating is worked out from."""

import json
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from force_core.rating import Rating
from force_page.store.preferences import Preferences

FIRST_RATING = Rating(1200, 200)
"""Low and fairly sure, so that the first puzzles are easy and one miss is no disaster."""
_PREFIX = "training:"
_PUZZLE_DEVIATION = 100
"""A puzzle's rating is an estimate too."""
_HIGHEST_RATING = 4000


class Result(NamedTuple):
    """How one sitting went. It is clean if it had no hint and no wrong move."""

    time: int
    day: int
    link: str
    is_clean: bool
    puzzle_rating: int | None
    """As it was then, so that no later list rewrites the past. `None` if it was not rated."""


class Results:
    """Each is a setting of its own, named by its sitting, which is written once.

    So tabs and backups add to each other, and nothing can be counted twice.
    """

    def __init__(self, settings: Preferences) -> None:
        self._settings = settings
        self._known: dict[str, Result | None] = {}

    def all(self) -> list[Result]:
        """The oldest first. Those that are damaged are left out."""
        names = self._settings.names(_PREFIX)
        return sorted(filter(None, map(self._read, names)), key=lambda result: result[:3])

    def of_sitting(self, began: int, link: str) -> Result | None:
        return self._read(_name(began, link))

    def add(self, began: int, result: Result) -> None:
        fields = result.time, result.day, result.is_clean, result.puzzle_rating
        self._settings[_name(began, result.link)] = json.dumps(fields)

    def _read(self, name: str) -> Result | None:
        if not self._known.get(name):
            self._known[name] = _parse(name.rpartition(":")[2], self._settings[name])
        return self._known[name]


def rating_of(results: Iterable[Result]) -> Rating:
    return [FIRST_RATING, *(after for _, _, after in rating_changes(results))][-1]


def rating_changes(results: Iterable[Result]) -> Iterator[tuple[Result, Rating, Rating]]:
    """Each result that counts, with the rating before and after it.

    Two devices may each have rated a first attempt at one puzzle. Only the earlier counts.
    """
    rating, counted = FIRST_RATING, set()
    for result in results:
        if result.puzzle_rating is not None and result.link not in counted:
            counted.add(result.link)
            puzzle = Rating(result.puzzle_rating, _PUZZLE_DEVIATION)
            before, rating = rating, rating.after(puzzle, float(result.is_clean))
            yield result, before, rating


def _name(began: int, link: str) -> str:
    return f"{_PREFIX}{began}:{link}"


def _parse(link: str, text: str) -> Result | None:
    try:
        time, day, is_clean, rating = json.loads(text)
        if rating is None or 0 <= rating <= _HIGHEST_RATING:
            return Result(int(time), int(day), link, bool(is_clean), rating)
    except (ValueError, TypeError, OverflowError, RecursionError):
        pass
    return None
