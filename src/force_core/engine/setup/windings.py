"""How often a path winds round each hole, for all of them at once in one integer.

Each hole has four bits. Windings add up along a path, so a route that grows by one run costs one
addition. A set of holes is an integer too, with the lowest bit of each member's four set.
The search's masks have one bit a hole, and so cannot be summed like this.
Every point of the largest grid is counted, whether or not a board has a hole there.
"""

from collections.abc import Iterable
from functools import lru_cache
from math import atan2, pi, tau

from force_core.rules.board import POINTS_BY_NAME, Hole

_BITS = {hole: 1 << 4 * index for index, hole in enumerate(POINTS_BY_NAME.values())}
_EVERY_HOLE = sum(_BITS.values())
_DIGITS = bytes.maketrans(b"01", b"\0\1")

NO_WINDING = 8 * _EVERY_HOLE
"""What a sum starts from. Counting from eight lets a hole go negative without borrowing."""


def hole_set(holes: Iterable[Hole]) -> int:
    return sum(_BITS[hole] for hole in set(holes))


def flags(holes: int) -> bytes:
    """A byte for each point of the grid, up to the set's last: 1 if it is a member, or else 0.

    >>> list(flags(hole_set([*POINTS_BY_NAME.values()][1:3])))
    [0, 1, 1]
    """
    return f"{holes:x}".encode().translate(_DIGITS)[::-1]


@lru_cache(maxsize=1 << 13)
def winding(start: tuple[int, int], end: tuple[int, int]) -> int:
    """What a straight line adds: one for each hole below it going right, less one going left."""
    (x0, y0), (x1, y1) = start, end
    if x0 > x1:
        return -winding(end, start)
    return sum(
        bit
        for (x, y), bit in _BITS.items()
        if x0 <= x < x1 and (y - y0) * (x1 - x0) < (y1 - y0) * (x - x0)
    )


def bearing(start: tuple[int, int], end: tuple[int, int]) -> float:
    """A line's direction, anticlockwise from just right of upward: where `winding` counts."""
    return (atan2(end[1] - start[1], end[0] - start[0]) - pi / 2 + 1e-6) % tau


def winding_round(arriving: float, leaving: float, side: int, bend: float) -> int:
    """What a band adds to a peg's own count by bending round it, between two bearings.

    `winding` joins the centres of pegs, and so cannot tell on which side they are passed.
    """
    return round((leaving - (arriving + pi) % tau - side * (pi + bend)) / tau)


def wound(total: int) -> int:
    """The set of holes that a closed path winds round, given its sum.

    >>> from itertools import pairwise
    >>> path = [(0, 0), (3, 0), (3, 3), (0, 3), (0, 0)]
    >>> total = NO_WINDING + sum(winding(a, b) for a, b in pairwise(path))
    >>> wound(total) == hole_set([(1, 1), (1, 2), (2, 1), (2, 2)])
    True
    """
    return (total | total >> 1 | total >> 2) & _EVERY_HOLE
