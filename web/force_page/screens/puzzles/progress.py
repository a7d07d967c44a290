"""The list of puzzles, which of them are solved, and which to offer. A puzzle is its link."""

from force_core.puzzles import Entry, collection
from force_page.store.puzzles import SolvedPuzzles

LINKS = tuple(entry.link for entry in collection())
_NUMBERS = {link: number for number, link in enumerate(LINKS, start=1)}


def number_of(link: str) -> int | None:
    """The puzzle's place in the list, from 1. A link from another release may have none."""
    return _NUMBERS.get(link)


def entry_of(link: str) -> Entry | None:
    return collection()[number - 1] if (number := number_of(link)) else None


def solved_links(solved: SolvedPuzzles) -> set[str]:
    """Only those that are in the list."""
    return set(solved.keys()) & set(LINKS)


def next_unsolved(solved: SolvedPuzzles, after: str = "") -> str | None:
    """The first unsolved puzzle beyond `after`, going round to the start if need be."""
    start = number_of(after) or 0
    return next((link for link in LINKS[start:] + LINKS[:start] if link not in solved), None)
