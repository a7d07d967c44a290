"""Which way a stroke goes among the pegs, as the gaps through which it crosses their columns.

Two strokes with the same ends tighten to the same band exactly when these lists are equal.
"""

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from force_core.geometry.runs import Peg, Point

RIGHTWARD = 1
LEFTWARD = -1


class Crossing(NamedTuple):
    """A passage through the vertical line at `x`, with `gap` of that column's pegs below it."""

    x: int
    gap: int
    direction: int

    def undoes(self, other: "Crossing") -> bool:
        return self.x == other.x and self.gap == other.gap and self.direction != other.direction


class Columns:
    """Pegs sorted into columns.

    Ties go one fixed way, so they do not depend on the direction of travel: a point on a column's
    line is on its right, and a crossing through a peg's centre is above it.
    """

    def __init__(self, pegs: Iterable[Peg]) -> None:
        self.heights: dict[int, list[int]] = {}
        for x, y in sorted(pegs):
            self.heights.setdefault(x, []).append(y)
        self._xs = list(self.heights)

    def crossings(self, points: Sequence[Point], radius: float) -> list[Crossing]:
        """The stroke's crossings, less those that undo each other, plus those of its ends."""
        kept: list[Crossing] = []
        for crossing in self._walk(points):
            if kept and kept[-1].undoes(crossing):
                kept.pop()
            else:
                kept.append(crossing)

        # An end beside a column can be made to go round a peg without crossing the column's
        # line. Treating it as having come from the far side turns that into an ordinary U-turn.
        start, end = points[0], points[-1]
        first = self._crossing_beside(start, radius, outward=1)
        last = self._crossing_beside(end, radius, outward=-1)
        if not kept and first and last and first.undoes(last):
            return [first._replace(direction=RIGHTWARD if end[0] >= start[0] else LEFTWARD)]
        before = [first] if first and not (kept and first.undoes(kept[0])) else []
        after = [last] if last and not (kept and last.undoes(kept[-1])) else []
        return before + kept + after

    def _walk(self, points: Sequence[Point]) -> Iterator[Crossing]:
        slabs = [bisect_right(self._xs, x) for x, _ in points]
        for (a, slab_a), (b, slab_b) in pairwise(zip(points, slabs, strict=True)):
            if slab_a < slab_b:
                for x in self._xs[slab_a:slab_b]:
                    yield Crossing(x, self._gap_between(a, b, x), RIGHTWARD)
            elif slab_b < slab_a:
                for x in reversed(self._xs[slab_b:slab_a]):
                    yield Crossing(x, self._gap_between(b, a, x), LEFTWARD)

    def _gap_between(self, left: Point, right: Point, x: int) -> int:
        (x0, y0), (x1, y1) = left, right
        heights = self.heights[x]
        y = y0 + (x - x0) / (x1 - x0) * (y1 - y0)
        rounding = 1e-14 * (abs(y0) + abs(y1))
        gap = bisect_right(heights, y + rounding)
        if gap and heights[gap - 1] >= y - rounding:
            return bisect_right(heights, _exact_floor(left, right, x))
        return gap

    def _crossing_beside(self, point: Point, radius: float, outward: int) -> Crossing | None:
        x = round(point[0])
        if x not in self.heights or abs(point[0] - x) >= radius:
            return None
        side = RIGHTWARD if point[0] >= x else LEFTWARD
        return Crossing(x, bisect_right(self.heights[x], point[1]), side * outward)


def _exact_floor(left: Point, right: Point, x: int) -> int:
    """The height of a segment at `x`, rounded down: for when floats cannot tell a peg's side."""
    ratios = [value.as_integer_ratio() for value in (*left, *right)]
    scale = max(denominator for _, denominator in ratios)  # They are all powers of two.
    x0, y0, x1, y1 = (numerator * scale // denominator for numerator, denominator in ratios)
    return (y0 * (x1 - x0) + (x * scale - x0) * (y1 - y0)) // ((x1 - x0) * scale)
