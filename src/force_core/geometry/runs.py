"""Runs: the straight stretches of a band, from one peg or end to the next."""

from math import atan2, cos, hypot, sin, sqrt, tau
from typing import NamedTuple

Point = tuple[float, float]
Peg = tuple[int, int]

ANTICLOCKWISE = 1
CLOCKWISE = -1

# On the board a hole is either grazed exactly or at least 0.003 from being grazed.
TOLERANCE = 1e-9


class Stop(NamedTuple):
    """A circle that a band goes round, or with no radius a point that it passes through.

    `reach` is the radius, positive when the band goes anticlockwise (the centre is on its left).
    """

    x: float
    y: float
    reach: float = 0.0

    def touch_point(self, heading: float) -> Point:
        """Where the band lies on this circle while it travels along `heading`."""
        return self.x + self.reach * sin(heading), self.y - self.reach * cos(heading)


class Run(NamedTuple):
    """The common tangent of two stops, with its unit direction."""

    first: Stop
    last: Stop
    dx: float
    dy: float
    length: float

    @classmethod
    def between(cls, first: Stop, last: Stop) -> "Run":
        """The one tangent that leaves `first` and meets `last` on their given sides."""
        x, y = last.x - first.x, last.y - first.y
        sidestep = last.reach - first.reach
        length = sqrt(max(0.0, x * x + y * y - sidestep * sidestep))
        dx, dy = x * length + y * sidestep, y * length - x * sidestep
        scale = hypot(dx, dy)
        if not scale:
            return cls(first, last, 1.0, 0.0, 0.0)
        return cls(first, last, dx / scale, dy / scale, length)

    @property
    def heading(self) -> float:
        return atan2(self.dy, self.dx)

    @property
    def start(self) -> Point:
        x, y, reach = self.first
        return x + reach * self.dy, y - reach * self.dx

    @property
    def end(self) -> Point:
        x, y, reach = self.last
        return x + reach * self.dy, y - reach * self.dx

    def locate(self, point: Point) -> tuple[float, float]:
        """How far along the run `point` lies, and how far to its left."""
        x, y = point[0] - self.first.x, point[1] - self.first.y
        return x * self.dx + y * self.dy, y * self.dx - x * self.dy + self.first.reach

    def distance_to(self, point: Point) -> float:
        along, left = self.locate(point)
        return hypot(max(-along, 0.0, along - self.length), left)


def bend_between(arriving: float, leaving: float, side: int) -> float:
    """The angle, from zero up to a whole turn, from one heading to another on a given side."""
    angle = (side * (leaving - arriving)) % tau
    return 0.0 if angle > tau - TOLERANCE else angle
