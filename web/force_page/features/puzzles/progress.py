"""The list of puzzles, which of them are solved, and which to offer. A puzzle is its link."""

from force_core.puzzles import Entry, collection
from force_page.store.preferences import Preferences

LINKS = tuple(entry.link for entry in collection())
_NUMBERS = {link: number for number, link in enumerate(LINKS, start=1)}
_SOLVED = "puzzle:"


def number_of(link: str) -> int | None:
    """The puzzle's place in the list, from 1. A link from another release may have none."""
    return _NUMBERS.get(link)


def entry_of(link: str) -> Entry | None:
    return collection()[number - 1] if (number := number_of(link)) else None


class Progress:
    """Each solved puzzle is a setting of its own, named by its link.

    So two tabs never write over each other, and the list may change without moving a tick.
    """

    def __init__(self, settings: Preferences) -> None:
        self._settings = settings

    def mark_solved(self, link: str) -> None:
        self._settings[_SOLVED + link] = "solved"

    def unfinished_attempt(self, link: str) -> str:
        return self._settings[f"attempt:{link}"]

    def keep_attempt(self, link: str, attempt: str) -> None:
        self._settings[f"attempt:{link}"] = attempt

    def solved(self) -> set[str]:
        return {name.removeprefix(_SOLVED) for name in self._settings.names(_SOLVED)} & set(LINKS)

    def next_unsolved(self, after: str = "") -> str | None:
        """The first unsolved puzzle beyond `after`, going round to the start if need be."""
        start = number_of(after) or 0
        return next((p for p in LINKS[start:] + LINKS[:start] if not self.is_solved(p)), None)

    def is_solved(self, link: str) -> bool:
        return bool(self._settings[_SOLVED + link])
