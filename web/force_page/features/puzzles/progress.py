"""The list of puzzles, which of them are solved, and which to offer. A puzzle is its link."""

from force_core.puzzles import links_by_length
from force_page.state.settings import Settings

LINKS = tuple(link for links in links_by_length().values() for link in links)


def number_of(link: str) -> int | None:
    """The puzzle's place in the list, from 1. A link from another release may have none."""
    return LINKS.index(link) + 1 if link in LINKS else None


def of_the_day(day: int) -> str:
    """The puzzle for a date, counted in days from 1970. None returns until all have had a day."""
    # A link ends in its checksum, so sorting from the end shuffles, and the same way everywhere.
    pool = sorted(set(LINKS) - set(links_by_length()[1]), key=lambda link: link[::-1])
    return pool[day % len(pool)]


class Progress:
    """Each solved puzzle is a setting of its own, named by its link.

    So two tabs never write over each other, and the list may change without moving a tick.
    """

    def __init__(self, settings: Settings) -> None:
        self._settings = settings

    def mark_solved(self, link: str) -> None:
        self._settings[f"puzzle:{link}"] = "solved"

    def unfinished_attempt(self, link: str) -> str:
        return self._settings[f"attempt:{link}"]

    def keep_attempt(self, link: str, attempt: str) -> None:
        self._settings[f"attempt:{link}"] = attempt

    def solved(self) -> set[str]:
        return {link for link in LINKS if self.is_solved(link)}

    def next_unsolved(self, after: str = "") -> str | None:
        """The first unsolved puzzle beyond `after`, going round to the start if need be."""
        start = number_of(after) or 0
        return next((p for p in LINKS[start:] + LINKS[:start] if not self.is_solved(p)), None)

    def is_solved(self, link: str) -> bool:
        return bool(self._settings[f"puzzle:{link}"])
