"""What a band is worth to the player who lays it: a weighted sum of counts. See docs/teacher.md.

A term counts the holes that a part of the band has in a region of the board, and is named after
both: "touched new_pegs". Sets of holes are those of `windings.py`.
"""

import json
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from math import dist
from typing import NamedTuple

from force_core.data import read_text
from force_core.engine.fast.shapes import shape_of
from force_core.engine.setup.windings import hole_set
from force_core.geometry import PEG_RADIUS
from force_core.geometry.runs import TOLERANCE
from force_core.rules.band import Band
from force_core.rules.board import POINTS_BY_NAME
from force_core.rules.position import Position
from force_core.rules.variant import BAND_COUNT

Weights = Mapping[str, float]
"""By term. "slack" is one too, and counts units of length beyond straight."""

SIMPLE: tuple[Weights, ...] = BAND_COUNT * (
    {
        "zone pegs": 0.3,
        "zone new_pegs": 0.7,
        "zone unheld_pegs": 0.4,
        "zone holes": 0.04,
        "zone new_holes": 0.08,
        "slack": 0.1,
    },
)
"""For each band in the order of laying. These give bands that are easy to understand."""

TUNED: tuple[Weights, ...] = tuple(json.loads(read_text("laying.json")))
"""Likewise, fitted to the results of games by `training.laying`."""

_EXTRA_PEG_PENALTY = 3.0  # More than a peg can be worth.
_NEAR = 1.0
_CROWD = 3


class Parts(NamedTuple):
    """The holes of a band, or of several."""

    zone: int
    core: int
    """Wound round, or on the line."""
    touched: int
    line: int
    """Covered when the band is straight."""
    near: int
    """In the zone and beside the line, where the band stays longest."""


def parts_of(bands: Iterable[Band]) -> Parts:
    zone = core = touched = line = near = 0
    for band in bands:
        shape, notches = shape_of(band), band.board.notches
        holes_of = shape.tables.masks.holes_of
        held = hole_set(holes_of(shape.zone))
        zone |= held
        core |= hole_set(holes_of(shape.core))
        touched |= hole_set(holes_of(shape.touched))
        line |= hole_set(holes_of(shape.line))
        near |= held & _along(notches[band.route.start], notches[band.route.end])[1]
    return Parts(zone, core, touched, line, near)


def regions_of(position: Position) -> dict[str, int]:
    """The sets of holes that matter to the next band, by name.

    "Twin" is its owner's other band, and "my" bands are those of the player who lays it.
    """
    board = position.board
    twin = parts_of(band for band in position.bands if band.owner != position.turn)
    mine = parts_of(band for band in position.bands if band.owner == position.turn)
    pegs, holes = hole_set(position.pegs), hole_set(board.holes)
    counts = Counter(board.symbols[peg] for peg in position.pegs)
    # A hole can be refilled only by a peg of its symbol.
    crowded = hole_set(hole for hole in board.holes if counts[board.symbols[hole]] >= _CROWD)
    lonely = hole_set(hole for hole in board.holes if counts[board.symbols[hole]] <= 1)
    return {
        "pegs": pegs,
        "new_pegs": pegs & ~twin.zone,
        "unheld_pegs": pegs & ~twin.zone & ~mine.zone,
        "twin_core_pegs": pegs & twin.core,
        "twin_touched_pegs": twin.touched,
        "twin_near_pegs": pegs & twin.near,
        "my_pegs": pegs & mine.zone,
        "my_core_pegs": pegs & mine.core,
        "my_touched_pegs": mine.touched,
        "my_near_pegs": pegs & mine.near,
        "crowded_pegs": pegs & crowded,
        "holes": holes,
        "new_holes": holes & ~twin.zone,
        "unheld_holes": holes & ~twin.zone & ~mine.zone,
        "my_holes": mine.zone,
        "my_near_holes": mine.near,
        "crowded_holes": crowded,
        "my_crowded_holes": crowded & mine.zone,
        "lonely_holes": lonely,
        "covered_holes": hole_set(position.covered),
    }


class Worth:
    """The worth of the next band of one position, in pieces that a search can add up."""

    def __init__(self, position: Position, weights: Weights, most_pegs: int) -> None:
        regions = regions_of(position)
        self._pegs, self._holes, self._most_pegs = regions["pegs"], regions["holes"], most_pegs
        self._notches = position.board.notches
        self._terms: dict[str, list[tuple[float, int]]] = {part: [] for part in Parts._fields}
        for term, weight in weights.items():
            if term != "slack":
                part, region = term.split()
                self._terms[part].append((weight, regions[region]))
        self.per_slack = weights["slack"]
        # A search meets the same sets again and again.
        remembered = lru_cache(maxsize=1 << 12)
        self._zone = remembered(self._of_zone)
        self._core = remembered(lambda holes: self._sum("core", holes))
        self._touched = remembered(lambda holes: self._sum("touched", holes))
        self._near = remembered(lambda holes: self._sum("near", holes))

    def of_line(self, start: int, end: int) -> float:
        """What the choice of notches is worth in itself."""
        return self._sum("line", _along(self._notches[start], self._notches[end])[0])

    def between(self, start: int, end: int) -> Callable[[int, int], tuple[float, int]]:
        """For a band between these notches: from the holes wound round and the pegs touched, to
        its worth without slack, and its zone."""
        line, beside = _along(self._notches[start], self._notches[end])
        of_line, holes, pegs = self.of_line(start, end), self._holes, self._pegs
        of_zone, of_core, of_touched, of_near = self._zone, self._core, self._touched, self._near

        def worth(wound: int, touched: int) -> tuple[float, int]:
            core = (wound | line) & holes
            zone = core | touched
            round_pegs = of_core(core & pegs) + of_touched(touched)
            return of_zone(zone) + round_pegs + of_near(zone & beside) + of_line, zone

        return worth

    def _of_zone(self, zone: int) -> float:
        extra_pegs = max(0, (zone & self._pegs).bit_count() - self._most_pegs)
        return self._sum("zone", zone) - _EXTRA_PEG_PENALTY * extra_pegs

    def _sum(self, part: str, holes: int) -> float:
        total = 0.0
        for weight, region in self._terms[part]:
            total += weight * (holes & region).bit_count()
        return total


@lru_cache(maxsize=256)
def _along(start: tuple[int, int], end: tuple[int, int]) -> tuple[int, int]:
    """The points that the straight line between two notches covers, and those near it."""
    (x0, y0), (x1, y1), length = start, end, dist(start, end)
    distances = {
        (x, y): abs((x1 - x0) * (y - y0) - (y1 - y0) * (x - x0)) / length - TOLERANCE
        for x, y in POINTS_BY_NAME.values()
    }
    near = [point for point, distance in distances.items() if distance <= _NEAR]
    return hole_set(point for point in near if distances[point] <= PEG_RADIUS), hole_set(near)
