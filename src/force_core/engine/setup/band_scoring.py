"""A band's score for the player who lays it: a weighted sum of counts. See docs/computer.md.

A term counts the holes that a part of the band has in a region of the board, and is named after
both: "touched new_pegs". Sets of holes are those of `windings.py`.
"""

import json
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from functools import cache, lru_cache
from itertools import compress, count
from math import ceil, dist
from typing import NamedTuple

from force_core.data import read_text
from force_core.engine.fast.shapes import shape_of
from force_core.engine.setup.windings import flags, hole_set
from force_core.geometry import PEG_RADIUS
from force_core.geometry.runs import TOLERANCE
from force_core.rules.band import Band
from force_core.rules.board import POINTS_BY_NAME, Hole
from force_core.rules.position import Position
from force_core.rules.variant import BAND_COUNT

Weights = Mapping[str, float]
"""By term. Two more are "slack", in units of length beyond straight, and "outer_notches"."""

ZONE_PARTS = ("zone", "line", "near", "beside", "deep")
"""The whole zone; the part on the straight line, within one hole of it, and within two; and the
part with many pegs further out. The only other part of a band is "touched"."""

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

_EXTRA_PEG_PENALTY = 3.0  # More than any peg can add.
_NEAR, _BESIDE = 1.05, 2.05
_DEEP_SHARE = 0.4
_EVERY_POINT = hole_set(POINTS_BY_NAME.values())
_CROWD = 3


class BandHoles(NamedTuple):
    """The holes of a band that is already laid, or of several."""

    zone: int
    near: int
    touched: int
    line: int


def held_by(bands: Iterable[Band]) -> BandHoles:
    zone = near = touched = line = 0
    for band in bands:
        shape, notches = shape_of(band), band.board.notches
        own = hole_set(shape.tables.masks.holes_of(shape.zone))
        nearby = _line_offsets(notches[band.route.start], notches[band.route.end])
        zone |= own
        near |= own & nearby.near
        touched |= hole_set(band.touched)
        line |= own & nearby.line
    return BandHoles(zone, near, touched, line)


def regions_of(position: Position) -> dict[str, int]:
    """The sets of holes that matter to the next band, by name.

    "Twin" is its owner's other band, and "my" bands are those of the player who lays it.
    """
    board = position.board
    twin = held_by(band for band in position.bands if band.owner != position.turn)
    mine = held_by(band for band in position.bands if band.owner == position.turn)
    pegs, holes = hole_set(position.pegs), hole_set(board.holes)
    counts = Counter(board.symbols[peg] for peg in position.pegs)
    # A hole can be refilled only by a peg of its symbol.
    crowded = hole_set(hole for hole in board.holes if counts[board.symbols[hole]] >= _CROWD)
    lonely = hole_set(hole for hole in board.holes if counts[board.symbols[hole]] <= 1)
    return {
        "pegs": pegs,
        "new_pegs": pegs & ~twin.zone,
        "unheld_pegs": pegs & ~twin.zone & ~mine.zone,
        "twin_touched_pegs": twin.touched,
        "my_pegs": pegs & mine.zone,
        "my_touched_pegs": mine.touched,
        "crowded_pegs": pegs & crowded,
        "holes": holes,
        "new_holes": holes & ~twin.zone,
        "unheld_holes": holes & ~twin.zone & ~mine.zone,
        "twin_near_holes": twin.near,
        "twin_line_holes": twin.line,
        "my_holes": mine.zone,
        "my_near_holes": mine.near,
        "my_line_holes": mine.line,
        "crowded_holes": crowded,
        "lonely_holes": lonely,
        "covered_holes": hole_set(position.covered),
    }


def parts_between(position: Position, start: int, end: int) -> dict[str, int]:
    """For each part of `ZONE_PARTS`, where it may lie if a band joins these notches."""
    notches = position.board.notches
    nearby = _line_offsets(notches[start], notches[end])
    # The band cannot leave a hole while pegs further out, on that side, still hold it.
    pegs = sorted(nearby.offsets[peg] for peg in position.pegs) or [0.0]
    outer = ceil(_DEEP_SHARE * len(pegs))
    low, high = min(0, pegs[outer - 1]) + TOLERANCE, max(0, pegs[-outer]) - TOLERANCE
    deep = hole_set(point for point, offset in nearby.offsets.items() if low < offset < high)
    parts = _EVERY_POINT, nearby.line, nearby.near, nearby.beside, deep | nearby.line
    return dict(zip(ZONE_PARTS, parts, strict=True))


def outer_notches(position: Position, start: int, end: int) -> int:
    """How many of the two are next to a corner. The other player can then not have them."""
    edge = position.next_band_edge
    rows = map(position.board.notches_on, (edge, edge.opposite))
    return sum(notch in (min(row), max(row)) for notch, row in zip((start, end), rows, strict=True))


class BandScorer:
    """Scores the next band of one position, in pieces that a search can add up."""

    def __init__(self, position: Position, weights: Weights, most_pegs: int) -> None:
        regions = regions_of(position)
        self._position, self._most_pegs = position, most_pegs
        self._pegs, self._holes = regions["pegs"], regions["holes"]
        self.per_slack = weights["slack"]
        self._per_outer_notch = weights.get("outer_notches", 0)
        # For each part that has terms, what each point adds to the score.
        self._points: dict[str, list[float]] = {}
        for term, weight in weights.items():
            if " " in term:
                part, region = term.split()
                points = self._points.setdefault(part, [0.0] * len(POINTS_BY_NAME))
                for index in compress(count(), flags(regions[region])):
                    points[index] += weight
        touched = self._points.pop("touched", [])
        # A search meets the same sets again and again.
        self._of_touched = lru_cache(maxsize=1 << 12)(lambda pegs: _sum(touched, pegs))

    def between(self, start: int, end: int) -> Callable[[int, int], tuple[float, int]]:
        """A scoring function for bands between these notches.

        It takes the holes wound round and the pegs touched, and gives the score without slack, and
        the zone.
        """
        parts = parts_between(self._position, start, end)
        points = [0.0] * len(POINTS_BY_NAME)
        for part, scores in self._points.items():
            for index in compress(count(), flags(parts[part])):
                points[index] += scores[index]
        of_notches = self._per_outer_notch * outer_notches(self._position, start, end)
        line, holes, of_touched = parts["line"], self._holes, self._of_touched

        @cache
        def of_zone(zone: int) -> float:
            extra_pegs = max(0, (zone & self._pegs).bit_count() - self._most_pegs)
            return of_notches + _sum(points, zone) - _EXTRA_PEG_PENALTY * extra_pegs

        def score(wound: int, touched: int) -> tuple[float, int]:
            zone = (wound | line) & holes | touched
            return of_zone(zone) + of_touched(touched), zone

        return score


def _sum(scores: list[float], holes: int) -> float:
    return sum(compress(scores, flags(holes)))


class _LineOffsets(NamedTuple):
    """The grid's points, as seen from the straight line between two notches."""

    offsets: dict[Hole, float]
    """How far each is to the left."""
    line: int
    near: int
    beside: int


@lru_cache(maxsize=128)
def _line_offsets(start: tuple[int, int], end: tuple[int, int]) -> _LineOffsets:
    (x0, y0), (x1, y1), length = start, end, dist(start, end)
    offsets = {
        (x, y): ((x1 - x0) * (y - y0) - (y1 - y0) * (x - x0)) / length
        for x, y in POINTS_BY_NAME.values()
    }
    sets = (
        hole_set(point for point, offset in offsets.items() if abs(offset) <= limit + TOLERANCE)
        for limit in (PEG_RADIUS, _NEAR, _BESIDE)
    )
    return _LineOffsets(offsets, *sets)
