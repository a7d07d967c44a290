"""Every straight run that a band can take among twelve pegs. A route is a walk along them."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from force_core.engine.fast.masks import mask_of
from force_core.engine.fast.stretches import NOTCH_STOPS, PEG_STOPS, STOP_BITS, stretch
from force_core.engine.setup.windings import hole_set, winding
from force_core.engine.thought import Thought
from force_core.geometry import ANTICLOCKWISE, CLOCKWISE, Contact
from force_core.rules.board import NOTCHES, Hole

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
    filled = mask_of(pegs)
    tangents: Tangents = {}
    for origin in origins:
        places = contacts if isinstance(origin, int) else onward
        tangents[origin] = {
            place: tangent for place in places if (tangent := _tangent(origin, place, filled))
        }
        yield
    return tangents


def _centre(place: Place) -> tuple[int, int]:
    return NOTCHES[place] if isinstance(place, int) else place.peg


def _stop(place: Place) -> int:
    return NOTCH_STOPS[place] if isinstance(place, int) else PEG_STOPS[place.peg, place.side]


def _tangent(first: Place, last: Place, pegs: int) -> Tangent | None:
    start, end = _centre(first), _centre(last)
    if start == end:
        return None
    a, b = _stop(first), _stop(last)
    run = stretch(a, b)
    if run.covered & pegs & ~(STOP_BITS[a] | STOP_BITS[b]):
        return None
    arrives_at = 0 if isinstance(last, int) else hole_set([end])
    return Tangent(run.heading, run.length, winding(start, end), arrives_at)
