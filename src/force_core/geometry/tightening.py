"""Pulling a stroke taut. docs/architecture.md explains the method."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from math import atan2, dist, pi, remainder, tau
from typing import NamedTuple

from force_core.geometry.crossings import Columns, Crossing
from force_core.geometry.runs import ANTICLOCKWISE, CLOCKWISE, TOLERANCE, Peg, Point, Run, Stop
from force_core.geometry.taut import Contact, Taut

PEG_RADIUS = 0.18
MIN_RADIUS = 1e-6
MAX_RADIUS = 0.4

_FURTHEST = 1e150  # Beyond this, the square of a distance overflows.


_Gate = tuple[float, float, float]
"""A peg beside a crossing, as a `Stop`'s fields. Most never become one, and a tuple is cheaper."""


class _Leg(NamedTuple):
    """A run's last stop, and its heading counted without ever wrapping round to zero."""

    stop: Stop
    heading: float


def tighten(
    points: Iterable[Sequence[float]], pegs: Iterable[Sequence[float]], radius: float = PEG_RADIUS
) -> Taut:
    """Pull the polyline `points` taut between its ends, among round pegs on whole coordinates.

    The stroke passes each peg on the side where it passes its centre.

    >>> band = tighten([(0, 0), (2, 3), (4, 0)], pegs=[(2, 1), (2, 5)])
    >>> [contact.peg for contact in band.contacts], round(band.length, 3)
    ([(2, 1)], 4.654)

    Raises `ValueError` for an end inside a peg, or for arguments outside these limits.
    """
    stroke = [(float(x), float(y)) for x, y in points]
    columns = _columns(pegs if isinstance(pegs, frozenset) else frozenset(map(tuple, pegs)))
    _check(stroke, columns, radius)
    return _taut(stroke[0], stroke[-1], tuple(columns.crossings(stroke, radius)), columns, radius)


# While a band is dragged or snaps, it is tightened again and again with little or no change.


@lru_cache(maxsize=8)
def _columns(pegs: frozenset[Sequence[float]]) -> Columns:
    return Columns({_whole(peg) for peg in pegs})


@lru_cache(maxsize=16)
def _taut(
    start: Point, end: Point, crossings: tuple[Crossing, ...], columns: Columns, radius: float
) -> Taut:
    legs = _legs(Stop(*start), Stop(*end), crossings, columns, radius)
    return Taut(start, tuple(_contacts(_without_near_misses(Stop(*start), legs))), end, radius)


def _whole(peg: Sequence[float]) -> Peg:
    x, y = peg
    if x % 1 or y % 1:
        raise ValueError(f"a peg must stand on whole coordinates, not at ({x}, {y})")
    return int(x), int(y)


def _check(stroke: list[Point], columns: Columns, radius: float) -> None:
    if not MIN_RADIUS <= radius <= MAX_RADIUS:
        raise ValueError(f"the radius must be from {MIN_RADIUS} to {MAX_RADIUS}, not {radius}")
    if not stroke:
        raise ValueError("a stroke needs at least one point")
    if not all(abs(x) <= _FURTHEST and abs(y) <= _FURTHEST for x, y in stroke):
        raise ValueError(f"every point of a stroke must be finite, and within ±{_FURTHEST}")
    for end in stroke[0], stroke[-1]:
        x, y = nearest = round(end[0]), round(end[1])
        if y in columns.heights.get(x, ()) and dist(end, nearest) < radius - TOLERANCE:
            raise ValueError(f"the end at {end} is inside the peg at {nearest}")


def _legs(
    start: Stop, end: Stop, crossings: Sequence[Crossing], columns: Columns, radius: float
) -> Iterator[_Leg]:
    """Cut the band at its U-turns into pieces that run one way, and tighten each."""
    level = 0.0  # The heading of a horizontal run in the current piece.
    gates: tuple[_Gate, ...] = ()
    for crossing, following in pairwise([*crossings, None]):
        assert crossing is not None
        x, gap, direction = crossing
        heights = columns.heights[x]
        if gap > 0:
            gates += ((x, heights[gap - 1], -direction * radius),)
        if gap < len(heights):
            gates += ((x, heights[gap], direction * radius),)

        if following is None:
            yield from _piece(start, end, gates, direction, level)
        elif following.x == x:
            rising = following.gap > gap
            side = direction if rising else -direction
            passed = heights[gap : following.gap] if rising else heights[following.gap : gap][::-1]
            stops = [Stop(x, y, side * radius) for y in passed]
            yield from _piece(start, stops[0], gates, direction, level)
            for stop in stops[1:]:
                yield _Leg(stop, level + side * pi / 2)
            start, gates, level = stops[-1], (), level + side * pi


@lru_cache(maxsize=256)
def _piece(
    start: Stop, end: Stop, gates: tuple[_Gate, ...], direction: int, level: float
) -> tuple[_Leg, ...]:
    """The runs of a piece that goes only left or only right, and keeps to its side of `gates`."""
    if start == end and start.reach:
        return ()  # Half of a coil: the band never leaves the peg.
    ahead, legs = [end], []
    while ahead:
        run = Run.between(start, ahead[-1])
        if caught := _deepest(run, gates):
            ahead.append(caught)
        else:
            start = ahead.pop()
            legs.append(_Leg(start, level + atan2(direction * run.dy, direction * run.dx)))
    return tuple(legs)


def _deepest(run: Run, gates: tuple[_Gate, ...]) -> Stop | None:
    """The peg that pushes furthest through `run`, or grazes it. It must be a contact."""
    first, last, dx, dy, length = run
    first_x, first_y, first_reach = first
    low, high = sorted((first.reach * dy, last.x - first.x + last.reach * dy))
    deepest, greatest = None, -TOLERANCE
    for gate in gates:
        x, y, reach = gate[0] - first_x, gate[1] - first_y, gate[2]
        if not low <= x + reach * dy <= high or gate in (first, last):
            continue
        overlap = reach - (y * dx - x * dy + first_reach)
        depth = overlap if reach > 0 else -overlap
        # A near-vertical run's line can graze a peg that the run itself stops short of.
        if depth > greatest and (depth > TOLERANCE or 0 < x * dx + y * dy < length):
            deepest, greatest = gate, depth
    return Stop(*deepest) if deepest else None


def _without_near_misses(start: Stop, legs: Iterable[_Leg]) -> list[_Leg]:
    """Drop each peg that the band would have to bend away from in order to touch.

    A miss by less than the tolerance counts as a graze. At the end of a very short run, as from
    a peg's rim, that makes a backward bend large enough to be taken for nearly a whole loop.
    """
    kept: list[_Leg] = []
    for stop, heading in legs:
        leg = _Leg(stop, heading)
        while kept and _wrap(kept[-1], leg) < -TOLERANCE / 2:
            kept.pop()
            direct = Run.between(kept[-1].stop if kept else start, stop)
            # Modulo a half turn, since headings count from the way that the band sets out.
            leg = _Leg(stop, heading + remainder(direct.heading - heading, pi))
        kept.append(leg)
    return kept


def _wrap(arriving: _Leg, leaving: _Leg) -> float:
    return _side(arriving.stop) * (leaving.heading - arriving.heading)


def _side(stop: Stop) -> int:
    return ANTICLOCKWISE if stop.reach > 0 else CLOCKWISE


def _contacts(legs: Iterable[_Leg]) -> Iterator[Contact]:
    for arriving, leaving in pairwise(legs):
        stop, turns = arriving.stop, int((_wrap(arriving, leaving) + TOLERANCE) / tau)
        yield Contact((int(stop.x), int(stop.y)), _side(stop), turns)
