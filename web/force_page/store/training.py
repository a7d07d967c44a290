"""The results that the puzzle rating is worked out from."""

import json
from typing import NamedTuple

from force_page.store.progress import Progress

_HIGHEST_RATING = 4000


class TrainingResult(NamedTuple):
    """How one visit went. It is clean if it had no hint and no wrong move."""

    time: int
    day: int
    link: str
    is_clean: bool
    puzzle_rating: int | None
    """As it was then, so that no later list rewrites the past. `None` if it was not rated."""


class TrainingResults(Progress[TrainingResult]):
    """A visit has one result, so tabs and backups can count nothing twice.

    The puzzle's link is in the key, not in the text.
    """

    prefix = "setting:training:"

    def parse(self, text: str) -> TrainingResult:
        time, day, is_clean, rating = json.loads(text)
        if not (rating is None or 0 <= rating <= _HIGHEST_RATING):
            raise ValueError("it is no puzzle's rating")
        return TrainingResult(int(time), int(day), "", bool(is_clean), rating)

    def spell(self, value: TrainingResult) -> str:
        return json.dumps([value.time, value.day, value.is_clean, value.puzzle_rating])

    def merge(self, ours: TrainingResult, theirs: TrainingResult) -> TrainingResult:
        """A duplicated tab shares its visit, which whatever came first has settled."""
        return min(ours, theirs, key=lambda result: (result.time, result.is_clean))

    def all(self) -> list[TrainingResult]:
        """The oldest first. Those that are damaged are left out."""
        return sorted(filter(None, map(self._with_link, self.keys())), key=lambda each: each[:3])

    def of_visit(self, began: int, link: str) -> TrainingResult | None:
        return self._with_link(f"{began}:{link}")

    def record(self, began: int, result: TrainingResult) -> None:
        self.add_text(f"{began}:{result.link}", self.spell(result))

    def _with_link(self, key: str) -> TrainingResult | None:
        result = self.get(key)
        return result._replace(link=key.partition(":")[2]) if result else None
