"""A lower bound on the length that a band needs, to go round some pegs on its way to a notch.

Closed by the straight line back, a path winds only round points inside its convex hull, and it is
at least as long as that hull's perimeter. Sets of pegs are those of `windings.py`.
"""

from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise
from math import dist

from force_core.engine.setup.windings import hole_set
from force_core.geometry import Point
from force_core.rules.board import Hole

_REMEMBERED = 1 << 16  # For each notch, which keeps a long search within a phone's memory.

_Corner = tuple[Point, int]
"""A point, and the peg that stands there, if any."""


class Detours:
    """The bounds for paths that end at `goal`."""

    def __init__(self, pegs: Iterable[Hole], goal: Point) -> None:
        self._corners: list[_Corner] = sorted([(goal, 0), *((p, hole_set([p])) for p in pegs)])
        self.perimeter = lru_cache(_REMEMBERED)(self._perimeter)
        self._hull = lru_cache(_REMEMBERED)(self._find_hull)

    def _perimeter(self, here: int, pegs: int, spared: int) -> float:
        """The least perimeter round the goal, the peg `here`, and all of `pegs` but `spared`."""
        if spared and spared >= pegs.bit_count():
            return self._hull(here)[0]
        length, corners = self._hull(pegs | here)
        if spared:  # A hull shrinks only when it loses a corner.
            for peg in corners:
                if peg & pegs:
                    length = min(length, self.perimeter(here, pegs ^ peg, spared - 1))
        return length

    def _find_hull(self, pegs: int) -> tuple[float, list[int]]:
        """The perimeter round the goal and `pegs`, and the pegs at its corners."""
        corners = [corner for corner in self._corners if corner[1] & pegs or not corner[1]]
        ring = _half_hull(corners) + _half_hull(reversed(corners))[1:]
        return sum([dist(a[0], b[0]) for a, b in pairwise(ring)]), [peg for _, peg in ring[1:]]


def _half_hull(corners: Iterable[_Corner]) -> list[_Corner]:
    """Andrew's monotone chain."""
    chain: list[_Corner] = []
    for corner in corners:
        x, y = corner[0]
        while len(chain) > 1:
            (x0, y0), (x1, y1) = chain[-2][0], chain[-1][0]
            if (x1 - x0) * (y - y0) > (y1 - y0) * (x - x0):
                break
            chain.pop()
        chain.append(corner)
    return chain
