"""Where the journey's stars stand. x is in hundredths of the map's width, and y in rem."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

_HEADING, _ROW = 5, 9.5
_RISES = 2.9, 1.3, 3.3, 1.7, 3.1, 1.1, 2.4  # Uneven, as a constellation is.


class Spot(NamedTuple):
    x: float
    y: float
    """From the top of its chapter."""
    row: int
    """Counted through the whole journey. Even rows run to the right, and odd ones back."""


class Constellation(NamedTuple):
    spots: list[Spot]
    height: float


def constellations(sizes: Sequence[int], columns: int) -> list[Constellation]:
    """One for each chapter, given its number of steps. Each row starts where the last ended."""
    result, row, placed = [], 0, 0
    margin = 50 / columns + 2
    for size in sizes:
        rows, spots = ceil(size / columns), []
        for line in range(rows):
            count = len(range(line, size, rows))
            for index in range(count):
                along = index / (count - 1) if count > 1 else 0.5
                x = margin + (100 - 2 * margin) * (1 - along if row % 2 else along)
                spots.append(Spot(x, _HEADING + line * _ROW + _RISES[placed % len(_RISES)], row))
                placed += 1
            row += 1
        result.append(Constellation(spots, _HEADING + rows * _ROW))
    return result


def leg(start: Spot, end: Spot) -> str:
    """Path data: a straight line along a row, and a bend by the map's edge down to the next."""
    if start.row == end.row:
        return f"M{start.x:.1f} {start.y:.2f}L{end.x:.1f} {end.y:.2f}"
    edge = -1 if start.row % 2 else 101
    return (
        f"M{start.x:.1f} {start.y:.2f}"
        f"C{edge} {start.y:.2f} {edge} {end.y:.2f} {end.x:.1f} {end.y:.2f}"
    )
