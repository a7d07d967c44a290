"""The straight runs between stops, and the holes that each covers or passes above.

A stop is a notch or one side of a peg. Each has a number.
"""

from functools import cache, lru_cache
from itertools import accumulate
from math import ceil, floor, hypot
from typing import NamedTuple

from force_core.engine.fast.masks import Masks
from force_core.geometry import ANTICLOCKWISE, CLOCKWISE, PEG_RADIUS, TOLERANCE, Point, Run, Stop
from force_core.rules.board import Board

RAY_OFFSET = 0.001234
"""Winding is counted on a ray going up from just right of a hole, where no run starts or ends."""


class Segment(NamedTuple):
    """A run, the holes that it covers, and those whose rays it crosses in each direction."""

    heading: float
    length: float
    covered: int
    leftward: int
    rightward: int


class Segments:
    """The stops of one board, and its runs as they are asked for."""

    def __init__(self, board: Board, masks: Masks) -> None:
        sided = [(hole, side) for hole in board.holes for side in (ANTICLOCKWISE, CLOCKWISE)]
        notches = board.notches
        self.peg_stops = {stop: number for number, stop in enumerate(sided)}
        self.stop_round = {(masks.bits[hole], side): n for n, (hole, side) in enumerate(sided)}
        """The same, by the hole's bit."""
        self.notch_stops = {notch: number for number, notch in enumerate(notches, len(sided))}
        self.stops = [Stop(*hole, side * PEG_RADIUS) for hole, side in sided]
        self.stops += [Stop(*point) for point in notches.values()]
        self.bits = [masks.bits[hole] for hole, _ in sided] + [0] * len(notches)
        self.sides = [side for _, side in sided] + [0] * len(notches)
        self._hole_bits = masks.bits
        self._below = [
            list(accumulate(masks.bits.get((x, y), 0) for y in range(board.height + 1)))
            for x in range(board.width + 1)
        ]
        self.segment = cache(self._segment)  # At most 160 squared.
        self._triangle = lru_cache(maxsize=1 << 14)(self._find_triangle)
        self._holes_within = cache(self._find_holes_within)

    def clear_caches(self) -> None:
        for remembered in self.segment, self._triangle, self._holes_within:
            remembered.cache_clear()

    def _segment(self, first: int, last: int) -> Segment:
        a, b = self.stops[first], self.stops[last]
        run = Run.between(a, b)
        covered = self.bits[first] | self.bits[last]
        for hole, bit in self._box(a, b):
            if run.distance_to(hole) <= PEG_RADIUS + TOLERANCE:
                covered |= bit

        # Going by the pegs' centres joins segments up, and changes nothing for other holes.
        leftward = rightward = 0
        for start, end, own in (
            (a[:2], run.start, self.bits[first]),
            (run.start, run.end, 0),
            (run.end, b[:2], self.bits[last]),
        ):
            crossed = self._under(start, end) & ~own
            if end[0] < start[0]:
                leftward, rightward = leftward | crossed & ~rightward, rightward & ~crossed
            else:
                rightward, leftward = rightward | crossed & ~leftward, leftward & ~crossed
        return Segment(run.heading, run.length, covered, leftward, rightward)

    def triangle(self, a: int, b: int, c: int) -> int:
        """The holes whose pegs a band could meet while it stays between three stops."""
        sided = len(self.peg_stops)
        return self._triangle(*sorted(n if n >= sided else n & ~1 for n in (a, b, c)))

    def _find_triangle(self, *corners: int) -> int:
        a, b, c = (self.stops[corner] for corner in corners)
        if (b.x - a.x) * (c.y - a.y) < (b.y - a.y) * (c.x - a.x):
            b, c = c, b
        inside = self._box(a, b, c)
        for (x0, y0, _), (x1, y1, _) in (a, b), (b, c), (c, a):
            dx, dy = x1 - x0, y1 - y0
            # The band lies up to a radius outside the centres, and a peg reaches a radius further.
            limit = dx * y0 - dy * x0 - 2 * PEG_RADIUS * hypot(dx, dy) - TOLERANCE
            inside = [item for item in inside if dx * item[0][1] - dy * item[0][0] >= limit]
        return sum(bit for _, bit in inside)

    def _box(self, *stops: Stop) -> list[tuple[Point, int]]:
        xs, ys = [int(stop.x) for stop in stops], [int(stop.y) for stop in stops]
        return self._holes_within(min(xs), max(xs), min(ys), max(ys))

    def _find_holes_within(
        self, left: int, right: int, bottom: int, top: int
    ) -> list[tuple[Point, int]]:
        return [
            item
            for item in self._hole_bits.items()
            if left <= item[0][0] <= right and bottom <= item[0][1] <= top
        ]

    def _under(self, start: Point, end: Point) -> int:
        (x0, y0), (x1, y1) = sorted((start, end))
        holes = 0
        for x in range(ceil(x0 - RAY_OFFSET), ceil(x1 - RAY_OFFSET)):
            holes |= self._below[x][floor(y0 + (x + RAY_OFFSET - x0) / (x1 - x0) * (y1 - y0))]
        return holes
