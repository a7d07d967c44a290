"""Tracks: the SVG path along which each band is drawn, in its lanes and clear of near misses."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from functools import lru_cache
from itertools import pairwise
from math import ceil, cos, dist, inf, pi, sin, tau
from typing import NamedTuple

from force_core.drawing.lanes import Arc, RunKey, assign_lanes, run_key
from force_core.drawing.markup import UNIT, pair
from force_core.drawing.symbols import DRAWN_PEG_RADIUS
from force_core.geometry import TOLERANCE, Peg, Point, Run, Stop, Taut
from force_core.rules.board import NOTCHES

# A band may miss a peg by as little as 0.003. It is drawn this far from the centre, so that
# daylight shows between them and a miss is never taken for a touch.
_CLEARANCE = DRAWN_PEG_RADIUS + 0.085

_NOTCH_POINTS = frozenset(NOTCHES.values())

# While a band is dragged or snaps, most of its runs and arcs stay as they were.
_remembered = lru_cache(maxsize=512)
_run_between = _remembered(Run.between)

_Passing = tuple[Peg, int]
"""A peg near a run, and 1 if it is on the run's left or -1 if on its right."""


class Track(NamedTuple):
    """Path data for a band, and for the bead that marks each of its touches."""

    path: str
    beads: str
    arcs: list[Arc]


def lay_out(
    shapes: Sequence[Taut], pegs: Collection[Peg], beside: Sequence[Track] = ()
) -> list[Track]:
    """A track for each shape. Those in `beside` are already drawn, and keep their lanes."""
    pegs = frozenset(pegs)
    shapes = [_kept_straight(shape, pegs) for shape in shapes]
    arcs = assign_lanes(shapes, [arc for track in beside for arc in track.arcs])
    drawn = [_drawn_runs(shape, row) for shape, row in zip(shapes, arcs, strict=True)]

    # Bands that share a run give way together, so that they stay side by side.
    give_way: dict[RunKey, dict[Peg, float]] = defaultdict(dict)
    for shape, runs in zip(shapes, drawn, strict=True):
        for true, run in zip(shape.runs, runs, strict=True):
            shifts = give_way[run_key(true)]
            for peg, shift in _shifts(true, run, pegs).items():
                shifts[peg] = max(shift, shifts.get(peg, 0))

    return [
        Track(_path(shape, runs, row, give_way), "".join(map(_bead, row)), row)
        for shape, runs, row in zip(shapes, drawn, arcs, strict=True)
    ]


def _kept_straight(shape: Taut, pegs: Collection[Peg]) -> Taut:
    """A free band must look straight, so where there is room it steps aside whole, not in a bow.

    The step is small enough for the knobs at its ends to hide.
    """
    if shape.contacts or shape.start not in _NOTCH_POINTS or shape.end not in _NOTCH_POINTS:
        return shape
    run = shape.runs[0]
    lefts = [run.locate(peg)[1] for peg, _ in _passings(run, pegs)]
    least = max((left + _CLEARANCE for left in lefts if left < 0), default=-inf)
    most = min((left - _CLEARANCE for left in lefts if left > 0), default=inf)
    if least > most:
        return shape
    step = min(max(least, 0), most)
    start, end = ((x - step * run.dy, y + step * run.dx) for x, y in (shape.start, shape.end))
    return Taut(start, (), end, shape.radius)


def _drawn_runs(shape: Taut, arcs: list[Arc]) -> list[Run]:
    leaving, arriving = [Stop(*shape.start)], []
    for (peg, side, _), arc in zip(shape.contacts, arcs, strict=True):
        arriving.append(Stop(*peg, side * arc.entry_radius))
        leaving.append(Stop(*peg, side * arc.exit_radius))
    return list(map(_run_between, leaving, [*arriving, Stop(*shape.end)]))


@_remembered
def _shifts(true: Run, drawn: Run, pegs: frozenset[Peg]) -> dict[Peg, float]:
    """How far the drawn run must move away from each peg that it passes too closely."""
    passings = _passings(true, pegs)
    lacking = {peg: _CLEARANCE - side * drawn.locate(peg)[1] for peg, side in passings}
    tight_sides = {side for peg, side in passings if lacking[peg] > TOLERANCE}
    # A peg on the other side holds the run in place, or bowing from one would brush the other.
    return {
        peg: max(lacking[peg], 0)
        for peg, side in passings
        if lacking[peg] > TOLERANCE or -side in tight_sides
    }


def _passings(run: Run, pegs: Collection[Peg]) -> list[_Passing]:
    (x0, y0, reach), _, dx, dy, length = run
    return [
        ((x, y), 1 if left > 0 else -1)
        for x, y in pegs
        if abs(left := (y - y0) * dx - (x - x0) * dy + reach) < 2 * _CLEARANCE
        and 0.1 < (x - x0) * dx + (y - y0) * dy < length - 0.1
    ]


def _path(
    shape: Taut, runs: list[Run], arcs: list[Arc], give_way: dict[RunKey, dict[Peg, float]]
) -> str:
    path = f"M{pair(shape.start)}"
    for index, (true, run) in enumerate(zip(shape.runs, runs, strict=True)):
        path += _along(run, true, tuple(give_way[run_key(true)].items()))
        if index < len(arcs):
            path += _round(run, runs[index + 1], true, shape.runs[index + 1], arcs[index].wrap)
    return path


def _drift(drawn: Run, true: Run) -> float:
    return (drawn.heading - true.heading + pi) % tau - pi


@_remembered
def _along(run: Run, true: Run, shifts: tuple[tuple[Peg, float], ...]) -> str:
    """A straight line, or one that bows smoothly away from each peg in `shifts`."""
    if not shifts:
        return f"L{pair(run.end)}"
    x, y = run.start
    points = [run.start]
    for (along, _), peg, shift in sorted((run.locate(peg), peg, shift) for peg, shift in shifts):
        aside = -shift if true.locate(peg)[1] > 0 else shift
        points.append((x + along * run.dx - aside * run.dy, y + along * run.dy + aside * run.dx))
    points.append(run.end)

    path = ""
    for a, b in pairwise(points):
        handle = min(dist(a, b) / 3, 0.6)
        leave = a if a is points[0] else _ahead(a, run, handle)
        arrive = b if b is points[-1] else _ahead(b, run, -handle)
        path += f"C{pair(leave)} {pair(arrive)} {pair(b)}"
    return path


def _ahead(point: Point, run: Run, distance: float) -> Point:
    return point[0] + distance * run.dx, point[1] + distance * run.dy


@_remembered
def _round(arriving: Run, leaving: Run, true_in: Run, true_out: Run, true_wrap: float) -> str:
    """The way round a peg from one drawn run to the next, given the true ones that they show."""
    x, y, reach = arriving.last
    side = 1 if reach > 0 else -1
    wrap = true_wrap + side * (_drift(leaving, true_out) - _drift(arriving, true_in))
    if wrap < 0.02:
        return f"L{pair(leaving.start)}"
    steps = ceil(wrap / (pi / 2))
    growth = (abs(leaving.first.reach) - abs(reach)) / steps
    path = ""
    for step in range(1, steps + 1):
        radius = abs(reach) + growth * step
        heading = arriving.heading + side * wrap * step / steps
        point = Stop(x, y, side * radius).touch_point(heading)
        path += _arc_to(point, radius - growth / 2, side)
    return path


def _bead(arc: Arc) -> str:
    return _dot(arc.peg, (arc.entry_radius + arc.exit_radius) / 2, arc.middle)


@_remembered
def _dot(peg: Peg, radius: float, angle: float) -> str:
    return f"M{pair((peg[0] + radius * cos(angle), peg[1] + radius * sin(angle)))}h.1"


def _arc_to(point: Point, radius: float, side: int) -> str:
    size = round(radius * UNIT, 1)
    return f"A{size} {size} 0 0 {int(side < 0)} {pair(point)}"
