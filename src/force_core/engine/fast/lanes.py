"""A small number for every hole at once, as the 16-bit lanes of one integer.

Lanes are in the order of a mask's bits, so those of one symbol lie together.
"""

from functools import cache
from math import dist
from struct import Struct
from typing import NamedTuple

from force_core.engine.fast.masks import Masks
from force_core.geometry import PEG_RADIUS, TOLERANCE, Point

DEPTHS = ("outside", "far", "middle", "near", "line")
"""How deep in a band's core a hole lies. Those by its straight line are the last to be swept."""

_DEPTH_LIMITS = (2.05, 1.05, PEG_RADIUS + TOLERANCE)  # From the line: middle, near, and on it.
_LANE_BITS = 16


class StraightLine(NamedTuple):
    """The board as seen from the straight line between two notches."""

    depths: int
    """In lanes: the index in `DEPTHS` that each hole has while it is in the core."""
    left: int
    """A mask, like `right`. Neither has the holes that the line covers."""
    right: int


def spread(mask: int) -> int:
    """A lane with 1 for each hole of `mask`.

    >>> hex(spread(0b101))
    '0x100000001'
    """
    return int.from_bytes(f"{mask:b}".encode().replace(b"1", b"\0\1").replace(b"0", b"\0\0"))


class Lanes:
    """The lanes of one board."""

    def __init__(self, masks: Masks) -> None:
        self._bits = masks.bits
        fields = sorted({alike & masks.every_hole for alike in masks.alike.values()})
        sizes = [field.bit_count() for field in fields]
        layout = Struct("<" + "".join(f"{n}H{2 * (masks.width + 1 - n)}x" for n in sizes))
        self.byte_count, self.unpack = layout.size, layout.unpack
        self.symbols = [slice(sum(sizes[:i]), sum(sizes[: i + 1])) for i in range(len(sizes))]
        """Which of the numbers that `unpack` gives belong to each symbol."""
        self.index_of = {bit: index for index, bit in enumerate(sorted(masks.hole_at))}
        """For each hole's bit, its index among the numbers that `unpack` gives."""
        self.line = cache(self._line)  # At most 128 pairs of notches.

    def _line(self, start: Point, end: Point) -> StraightLine:
        (x0, y0), (x1, y1), length = start, end, dist(start, end)
        depths = left = right = 0
        for (x, y), bit in self._bits.items():
            offset = ((x1 - x0) * (y - y0) - (y1 - y0) * (x - x0)) / length
            depth = 1 + sum(abs(offset) <= limit for limit in _DEPTH_LIMITS)
            depths |= depth << _LANE_BITS * (bit.bit_length() - 1)
            left |= bit * (offset > _DEPTH_LIMITS[-1])
            right |= bit * (offset < -_DEPTH_LIMITS[-1])
        return StraightLine(depths, left, right)
