"""What was done about each day's puzzle, and when. A key is the day, a colon and a fact."""

from functools import cache
from typing import NamedTuple

from force_page.store.progress import Progress

MOST_STEPS = 30
STEPS, ON_TIME, LATE = "steps", "on-time", "late"
OPENED, SOLVED = "opened", "solved"


def day_key(day: int, fact: str) -> str:
    return f"{day}:{fact}"


class DailySteps(Progress[str]):
    """A letter for each move and hint: so far (`STEPS`), or when solved (`ON_TIME`, `LATE`)."""

    prefix = "setting:daily:"

    def parse(self, text: str) -> str:
        if not (text.isascii() and text.isalpha() and len(text) <= MOST_STEPS):
            raise ValueError("they are no steps")
        return text

    def spell(self, value: str) -> str:
        return value

    def merge(self, ours: str, theirs: str) -> str:
        """No hint or wrong move of either is lost, and what they share is counted once."""
        both = _interleaved(ours, theirs)
        return both if len(both) <= MOST_STEPS else max(sorted((ours, theirs)), key=len)

    def add_step(self, day: int, step: str) -> None:
        key = day_key(day, STEPS)
        self._write(key, (self.get(key) or "")[: MOST_STEPS - 1] + step)

    def days(self, fact: str) -> list[int]:
        """Those that have `fact`, in order."""
        parts = (key.partition(":") for key in self.keys())
        return sorted(int(day) for day, _, other in parts if other == fact and day.isdecimal())


class Span(NamedTuple):
    """In milliseconds since 1970."""

    first: int
    last: int


class DailyTimes(Progress[Span]):
    """When a day's puzzle was `OPENED` on its own day, and `SOLVED` on time."""

    prefix = "setting:daily-time:"

    def parse(self, text: str) -> Span:
        return Span(*map(int, text.split()))

    def spell(self, value: Span) -> str:
        return f"{value.first} {value.last}"

    def merge(self, ours: Span, theirs: Span) -> Span:
        return Span(min(ours.first, theirs.first), max(ours.last, theirs.last))

    def note(self, day: int, fact: str, time: int) -> None:
        self.add(day_key(day, fact), Span(time, time))


def _interleaved(one: str, other: str) -> str:
    """The shortest text that has the letters of each in their order."""

    @cache
    def shortest(a: str, b: str) -> str:
        if not (a and b):
            return a + b
        if a[0] == b[0]:
            return a[0] + shortest(a[1:], b[1:])
        return min(sorted((a[0] + shortest(a[1:], b), b[0] + shortest(a, b[1:]))), key=len)

    return shortest(one, other)
