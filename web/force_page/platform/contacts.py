"""Telling a resting hand from a finger, on the board and on buttons alike.

Size alone decides nothing, since screens disagree about it. It counts beside another contact's
size, or together with what the contact does.
"""

from dataclasses import dataclass
from math import dist

from force_page.platform.dom import Sample

RESTING_MS = 450
_HAND = 200
"""Pixels across. An iPad reports a flat finger as up to 128, and a hand as 230 or more."""
_BROADER = 1.5


@dataclass
class Contact:
    first: Sample
    size: float = 0
    """The broadest that it has been: a palm lands small, then spreads."""
    strayed: float = 0

    def __post_init__(self) -> None:
        self.size = self.first.size

    @property
    def origin(self) -> tuple[float, float]:
        return self.first.points[-1]

    @property
    def is_hand_sized(self) -> bool:
        return self.size >= _HAND

    def update(self, sample: Sample) -> None:
        self.size = max(self.size, sample.size)
        self.strayed = max(self.strayed, *(dist(point, self.origin) for point in sample.points))

    def has_lingered(self, now: float) -> bool:
        return now - self.first.time > RESTING_MS

    def is_broader_than(self, other: "Contact") -> bool:
        return self.size > _BROADER * other.size
