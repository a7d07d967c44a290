"""How each tangle stands for this player. Each is kept by its tangle's link."""

import json
from typing import NamedTuple

from force_page.store.progress import Progress

MOST_STARS = 3


class TangleResult(NamedTuple):
    stars: int = 0
    """The most that were earned before the answer was seen."""
    has_seen_answer: bool = False

    def merged(self, other: "TangleResult") -> "TangleResult":
        return TangleResult(
            max(self.stars, other.stars), self.has_seen_answer or other.has_seen_answer
        )


class TangleResults(Progress[TangleResult]):
    prefix = "setting:tangle:"

    def parse(self, text: str) -> TangleResult:
        stars, has_seen_answer = json.loads(text)
        if stars not in range(MOST_STARS + 1):
            raise ValueError("no such number of stars")
        return TangleResult(int(stars), bool(has_seen_answer))

    def spell(self, value: TangleResult) -> str:
        return json.dumps(value)

    def merge(self, ours: TangleResult, theirs: TangleResult) -> TangleResult:
        return ours.merged(theirs)

    def of(self, link: str) -> TangleResult:
        return self.get(link) or TangleResult()
