"""The straight runs between stops, and the holes that each covers or passes above.

A stop is a notch or one side of a peg. Each has a number.
"""

from functools import cache, lru_cache
from math import ceil, floor, hypot
from typing import NamedTuple

from force_core.engine.fast.masks import BITS
from force_core.geometry import ANTICLOCKWISE, CLOCKWISE, PEG_RADIUS, TOLERANCE, Point, Run, Stop
from force_core.rules.board import HOLES, NOTCHES, SIZE

_SIDED = [(hole, side) for hole in HOLES for side in (ANTICLOCKWISE, CLOCKWISE)]

PEG_STOPS = {sided: number for number, sided in enumerate(_SIDED)}
NOTCH_STOPS = {notch: number for number, notch in enumerate(NOTCHES, start=len(_SIDED))}
STOPS = [Stop(*hole, side * PEG_RADIUS) for hole, side in _SIDED]
STOPS += [Stop(*point) for point in NOTCHES.values()]
STOP_BITS = [BITS[hole] for hole, _ in _SIDED] + [0] * len(NOTCHES)
STOP_SIDES = [side for _, side in _SIDED] + [0] * len(NOTCHES)

RAY_OFFSET = 0.001234
"""Winding is counted on a ray going up from just right of a hole, where no run starts or ends."""

_BELOW = [
    [sum(BITS.get((x, y), 0) for y in range(top + 1)) for top in range(SIZE + 1)]
    for x in range(SIZE + 1)
]


class Stretch(NamedTuple):
    """A run, the holes that it covers, and those whose rays it crosses in each direction."""

    heading: float
    length: float
    covered: int
    leftward: int
    rightward: int


@cache  # At most 152 squared.
def stretch(first: int, last: int) -> Stretch:
    a, b = STOPS[first], STOPS[last]
    run = Run.between(a, b)
    covered = STOP_BITS[first] | STOP_BITS[last]
    for hole, bit in _box(a, b):
        if run.distance_to(hole) <= PEG_RADIUS + TOLERANCE:
            covered |= bit

    # Going by the pegs' centres joins stretches up, and changes nothing for other holes.
    leftward = rightward = 0
    for start, end, own in (
        (a[:2], run.start, STOP_BITS[first]),
        (run.start, run.end, 0),
        (run.end, b[:2], STOP_BITS[last]),
    ):
        crossed = _under(start, end) & ~own
        if end[0] < start[0]:
            leftward, rightward = leftward | crossed & ~rightward, rightward & ~crossed
        else:
            rightward, leftward = rightward | crossed & ~leftward, leftward & ~crossed
    return Stretch(run.heading, run.length, covered, leftward, rightward)


def triangle(a: int, b: int, c: int) -> int:
    """The holes whose pegs a band could meet while it stays between three stops."""
    return _triangle(*sorted(n if n >= len(_SIDED) else n & ~1 for n in (a, b, c)))


@lru_cache(maxsize=1 << 15)
def _triangle(*corners: int) -> int:
    a, b, c = (STOPS[corner] for corner in corners)
    if (b.x - a.x) * (c.y - a.y) < (b.y - a.y) * (c.x - a.x):
        b, c = c, b
    inside = _box(a, b, c)
    for (x0, y0, _), (x1, y1, _) in (a, b), (b, c), (c, a):
        dx, dy = x1 - x0, y1 - y0
        # The band lies up to a radius outside the centres, and a peg reaches a radius further.
        limit = dx * y0 - dy * x0 - 2 * PEG_RADIUS * hypot(dx, dy) - TOLERANCE
        inside = [item for item in inside if dx * item[0][1] - dy * item[0][0] >= limit]
    return sum(bit for _, bit in inside)


def _box(*stops: Stop) -> list[tuple[Point, int]]:
    xs, ys = [int(stop.x) for stop in stops], [int(stop.y) for stop in stops]
    return _holes_within(min(xs), max(xs), min(ys), max(ys))


@cache
def _holes_within(left: int, right: int, bottom: int, top: int) -> list[tuple[Point, int]]:
    return [
        item for item in BITS.items() if left <= item[0][0] <= right and bottom <= item[0][1] <= top
    ]


def _under(start: Point, end: Point) -> int:
    (x0, y0), (x1, y1) = sorted((start, end))
    holes = 0
    for x in range(ceil(x0 - RAY_OFFSET), ceil(x1 - RAY_OFFSET)):
        holes |= _BELOW[x][floor(y0 + (x + RAY_OFFSET - x0) / (x1 - x0) * (y1 - y0))]
    return holes
