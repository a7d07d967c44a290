"""Keeping a free end of a band out of the pegs, where it could not be tightened."""

from collections.abc import Collection
from math import dist

from force_core.geometry import PEG_RADIUS, Point
from force_core.rules.board import Hole

KEEP_OFF = PEG_RADIUS + 0.115


def clear_of(pegs: Collection[Hole], point: Point) -> Point:
    """`point`, pushed straight out of any peg that it is in, so on the same side of its centre."""
    x, y = centre = round(point[0]), round(point[1])
    distance = dist(point, centre)
    if centre not in pegs or distance >= KEEP_OFF:
        return point
    if not distance:
        return x, y + KEEP_OFF
    return x + (point[0] - x) * KEEP_OFF / distance, y + (point[1] - y) * KEEP_OFF / distance
