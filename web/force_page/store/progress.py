"""What all progress has in common, and the lessons passed."""

from typing import TypeVar

from force_page.store.collection import Added, Change, Collection

T = TypeVar("T")


class Progress(Collection[T]):
    """It is never kept in two copies, so a sound version takes the place of a damaged one."""

    def _add(self, key: str, theirs: T | None, text: str) -> Added:
        if theirs is not None and self.text(key) is not None and self.get(key) is None:
            self._write(key, text)
            return Added(key, Change.UPDATED)
        return super()._add(key, theirs, text)


class PassedLessons(Progress[frozenset[str]]):
    """One entry holds all their numbers. Those that this release does not know are kept."""

    prefix = "setting:lessons"

    def parse(self, text: str) -> frozenset[str]:
        return frozenset(text.split())

    def spell(self, value: frozenset[str]) -> str:
        return " ".join(sorted(value, key=lambda number: (len(number), number)))

    def merge(self, ours: frozenset[str], theirs: frozenset[str]) -> frozenset[str]:
        return ours | theirs

    def has(self, number: int) -> bool:
        return str(number) in (self.get("") or ())

    def mark(self, number: int) -> None:
        self.add("", frozenset([str(number)]))


class StepStars(Progress[int]):
    """The most stars that each step of the course has earned, by its number."""

    prefix = "setting:stars:"

    def parse(self, text: str) -> int:
        if text not in ("1", "2", "3"):
            raise ValueError("no such number of stars")
        return int(text)

    def spell(self, value: int) -> str:
        return str(value)

    def merge(self, ours: int, theirs: int) -> int:
        return max(ours, theirs)
