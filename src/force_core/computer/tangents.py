"""Every straight run that a band can take among twelve pegs. A route is a walk along them."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from force_core.board import NOTCHES, Hole
from force_core.computer.thought import Thought
from force_core.computer.windings import hole_set, winding
from force_core.geometry import ANTICLOCKWISE, CLOCKWISE, PEG_RADIUS, TOLERANCE, Contact, Run, Stop

Place = Contact | int
"""One side of a peg, or a notch."""


class Tangent(NamedTuple):
    """A run that meets no peg on its way. `peg` is the one that it arrives at, as a hole set."""

    heading: float
    length: float
    winding: int
    peg: int


Tangents = dict[Place, dict[Place, Tangent]]
"""The run from one place to another, where there is one."""


def find_tangents(
    pegs: Collection[Hole], starts: Iterable[int], ends: Iterable[int]
) -> Thought[Tangents]:
    """The runs from the notches `starts` to pegs, between pegs, and from pegs to `ends`.

    A run that grazes a peg is left out: it is found as two, with a contact that does not bend.
    """
    contacts = [Contact(peg, side) for peg in sorted(pegs) for side in (ANTICLOCKWISE, CLOCKWISE)]
    onward: list[Place] = [*contacts, *ends]
    origins: list[Place] = [*starts, *contacts]
    tangents: Tangents = {}
    for origin in origins:
        places = contacts if isinstance(origin, int) else onward
        tangents[origin] = {
            place: tangent for place in places if (tangent := _tangent(origin, place, pegs))
        }
        yield
    return tangents


def _centre(place: Place) -> tuple[int, int]:
    return NOTCHES[place] if isinstance(place, int) else place.peg


def _tangent(first: Place, last: Place, pegs: Collection[Hole]) -> Tangent | None:
    start, end = _centre(first), _centre(last)
    if start == end:
        return None
    run = Run.between(_stop(first), _stop(last))
    left, right = sorted((start[0], end[0]))
    bottom, top = sorted((start[1], end[1]))
    for peg in pegs:
        near = left <= peg[0] <= right and bottom <= peg[1] <= top and peg not in (start, end)
        if near and run.distance_to(peg) <= PEG_RADIUS + TOLERANCE:
            return None
    arrives_at = 0 if isinstance(last, int) else hole_set([end])
    return Tangent(run.heading, run.length, winding(start, end), arrives_at)


def _stop(place: Place) -> Stop:
    return Stop(*_centre(place), 0.0 if isinstance(place, int) else place.side * PEG_RADIUS)
