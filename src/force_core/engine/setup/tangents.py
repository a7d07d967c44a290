"""Every straight run that a band can take among the pegs. A route is a walk along them."""

from collections.abc import Iterable
from typing import NamedTuple

from force_core.engine.fast.segments import Segments
from force_core.engine.fast.shapes import tables_of
from force_core.engine.search_task import SearchTask
from force_core.engine.setup.windings import bearing, hole_set, winding
from force_core.geometry import ANTICLOCKWISE, CLOCKWISE, Contact
from force_core.rules.position import Position

Place = Contact | int
"""One side of a peg, or a notch."""


class Tangent(NamedTuple):
    """A run that meets no peg on its way. `peg` is the one that it arrives at, as a hole set."""

    heading: float
    bearing: float
    length: float
    winding: int
    peg: int


Tangents = dict[Place, dict[Place, Tangent]]
"""The run from one place to another, where there is one."""


def free_notches(position: Position) -> tuple[list[int], list[int]]:
    """The notches where the next band may start, and those where it may end."""
    edge, taken = position.next_band_edge, position.taken_notches
    starts, ends = map(position.board.notches_on, (edge, edge.opposite))
    return [n for n in starts if n not in taken], [n for n in ends if n not in taken]


def find_tangents(
    position: Position, starts: Iterable[int], ends: Iterable[int]
) -> SearchTask[Tangents]:
    """The runs from the notches `starts` to pegs, between pegs, and from pegs to `ends`.

    A run that grazes a peg is left out: it is found as two, with a contact that does not bend.
    """
    pegs, tables = position.pegs, tables_of(position.board)
    contacts = [Contact(peg, side) for peg in sorted(pegs) for side in (ANTICLOCKWISE, CLOCKWISE)]
    onward: list[Place] = [*contacts, *ends]
    origins: list[Place] = [*starts, *contacts]
    filled = tables.masks.mask_of(pegs)
    segments = tables.segments
    stops = {place: _stop(segments, place) for place in (*origins, *onward)}
    tangents: Tangents = {}
    for origin in origins:
        places, first = contacts if isinstance(origin, int) else onward, stops[origin]
        tangents[origin] = {
            place: tangent
            for place in places
            if (tangent := _tangent(segments, first, stops[place], filled))
        }
        yield
    return tangents


def _stop(segments: Segments, place: Place) -> int:
    if isinstance(place, int):
        return segments.notch_stops[place]
    return segments.peg_stops[place.peg, place.side]


def _tangent(segments: Segments, a: int, b: int, pegs: int) -> Tangent | None:
    bits = segments.bits
    if bits[a] & bits[b]:
        return None
    run = segments.segment(a, b)
    if run.covered & pegs & ~(bits[a] | bits[b]):
        return None
    (x0, y0, _), (x1, y1, _) = segments.stops[a], segments.stops[b]
    start, end = (int(x0), int(y0)), (int(x1), int(y1))
    arrives_at = hole_set([end]) if bits[b] else 0
    return Tangent(run.heading, bearing(start, end), run.length, winding(start, end), arrives_at)
