"""Bands as the search sees them: one object for each shape, which caches how it tightens."""

from collections.abc import Sequence
from itertools import pairwise
from math import acos, floor, pi, tau

from force_core.engine.fast.lanes import Lanes, spread
from force_core.engine.fast.masks import Masks
from force_core.engine.fast.retightening import SLACK_ANGLE, Retightener, bend
from force_core.engine.fast.segments import RAY_OFFSET, Segments
from force_core.geometry import PEG_RADIUS
from force_core.rules.band import Band
from force_core.rules.board import Board

CAPACITY = 20_000
"""How many tightenings are cached before the cache is cleared. Clearing changes no answer."""

MOST_BOARDS = 2
"""How many boards keep their tables. The one that was used longest ago goes first."""

_RAY_ANGLE = acos(RAY_OFFSET / PEG_RADIUS)
_ROUNDING = 0.01


class Shape:
    """A taut band. Sets of holes are masks.

    `core` holds the holes that the band winds round or would cover when straight: it cannot be
    free while any of them has a peg. `zone` adds the touched pegs. Both are empty once it is free.
    `line` is the holes that it would cover when straight, and `slack` its length beyond straight.

    The rest is for the evaluation. `left` and `right` are the zone on each side of the line, and
    `size` counts the zone. `holes` has a digit in each lane: twice the hole's depth in the core,
    and one more if it is covered.
    """

    __slots__ = (
        "core",
        "covered",
        "holes",
        "key",
        "left",
        "lifts",
        "line",
        "right",
        "size",
        "slack",
        "stops",
        "tables",
        "touched",
        "whole_slack",
        "wraps",
        "zone",
    )

    def __init__(self, tables: "Tables", key: bytes) -> None:
        """`key` lists the stops, then the whole turns at each."""
        self.tables, self.key = tables, key
        segments = tables.segments
        segment, bits, sides = segments.segment, segments.bits, segments.sides
        self.stops = stops = key[: len(key) // 2]
        self.lifts: dict[int, tuple[int, dict[int, Shape]]] = {}
        headings, lengths, covers, leftward, rightward = zip(
            segment(stops[-1], stops[0]), *map(segment, stops, stops[1:]), strict=True
        )
        more, fewer = list(leftward), list(rightward)
        self.wraps = wraps = [0.0]
        touched, covered = 0, covers[1]
        for index, (arriving, leaving) in enumerate(pairwise(headings[1:]), start=1):
            bit, side = bits[stops[index]], sides[stops[index]]
            wrap = bend(arriving, leaving, side) + tau * key[len(stops) + index]
            wraps.append(wrap)
            touched |= bit
            covered |= covers[index + 1]
            angle = arriving - side * pi / 2 - _RAY_ANGLE
            if crossings := floor((angle + side * wrap) / tau) - floor(angle / tau):
                (more if side > 0 else fewer).extend([bit] * abs(crossings))
        wraps.append(0.0)
        self.touched: int = touched
        self.covered: int = covered
        self.line: int = covers[0] if touched else 0
        self.core: int = self.line | _unbalanced(more, fewer) if touched else 0
        self.zone: int = self.core | touched
        self.slack: float = sum(lengths[1:]) + PEG_RADIUS * sum(wraps) - lengths[0]
        self.whole_slack = int(self.slack + _ROUNDING)
        self.size = self.zone.bit_count()
        line = tables.lanes.line(segments.stops[stops[0]][:2], segments.stops[stops[-1]][:2])
        self.left, self.right = self.zone & line.left, self.zone & line.right
        self.holes = 2 * (line.depths & 7 * spread(self.core)) + spread(covered)

    def lifted(self, source: int, pegs: int) -> "Shape":
        """The shape taken when the touched peg `source` has gone and the pegs are `pegs`."""
        region, known = self.lifts.get(source, _UNKNOWN)
        if shape := known.get(pegs & region):
            return shape
        tables = self.tables
        tables.clear_if_full()
        stops, wraps = list(self.stops), self.wraps.copy()
        consulted = tables.retightener.retighten(stops, wraps, pegs)
        shape = tables.shape(stops, [int((wrap + SLACK_ANGLE) / tau) for wrap in wraps])
        if consulted & ~region:
            # The cache's key is the pegs in `region`, so that must hold every hole that mattered.
            region, known = self.lifts[source] = region | consulted, {}
        known[pegs & region] = shape
        return shape


_UNKNOWN: tuple[int, dict[int, Shape]] = (0, {})


class Tables:
    """All that the engine works out about one board, and the shapes that it has met there."""

    def __init__(self, board: Board) -> None:
        self.masks = Masks(board)
        self.lanes = Lanes(self.masks)
        self.segments = Segments(board, self.masks)
        self.retightener = Retightener(self.masks, self.segments)
        self.shapes: dict[bytes, Shape] = {}
        self.tightenings = 0

    def shape(self, stops: list[int], turns: list[int]) -> Shape:
        key = bytes(stops + turns)
        shape = self.shapes.get(key)
        if shape is None:
            shape = self.shapes[key] = Shape(self, key)
        return shape

    def clear_if_full(self) -> None:
        self.tightenings += 1
        if self.tightenings > CAPACITY:
            self.clear_caches()

    def clear_caches(self) -> None:
        for shape in self.shapes.values():
            shape.lifts.clear()
        self.shapes.clear()
        self.tightenings = 0


_recent: dict[Board, Tables] = {}


def tables_of(board: Board) -> Tables:
    """A search that is under way keeps its tables through its shapes, whatever is dropped here."""
    tables = _recent[board] = _recent.pop(board) if board in _recent else Tables(board)
    if len(_recent) > MOST_BOARDS:
        # Tables are full of cycles, and would otherwise wait for the garbage collector.
        oldest = _recent.pop(next(iter(_recent)))
        for part in oldest, oldest.retightener, oldest.segments:
            part.clear_caches()
    return tables


def shape_of(band: Band) -> Shape:
    start, contacts, end = band.route
    tables = tables_of(band.board)
    notch_stops, peg_stops = tables.segments.notch_stops, tables.segments.peg_stops
    pegs = [peg_stops[contact.peg, contact.side] for contact in contacts]
    turns = [contact.turns for contact in contacts]
    tables.clear_if_full()
    return tables.shape([notch_stops[start], *pegs, notch_stops[end]], [0, *turns, 0])


def _unbalanced(more: Sequence[int], fewer: Sequence[int]) -> int:
    """The holes that are not equally often in both lists, by a three-bit counter for each.

    A hole that is wound round eight times is missed. Proofs hold even if a core is too small.
    """
    ones = twos = fours = 0
    for mask in more:
        if mask:
            carry = ones & mask
            ones ^= mask
            fours ^= twos & carry
            twos ^= carry
    for mask in fewer:
        if mask:
            ones ^= mask
            borrow = ones & mask
            twos ^= borrow
            fours ^= twos & borrow
    return ones | twos | fours
