"""An exact search for the band with the most pegs in its owner's way. See docs/computer.md."""

from collections.abc import Callable, Iterator
from itertools import product
from math import dist, tau
from operator import itemgetter
from typing import NamedTuple

from force_core.engine.search_task import SearchTask
from force_core.engine.setup.detours import Detours
from force_core.engine.setup.tangents import Place, Tangents, find_tangents, free_notches
from force_core.engine.setup.windings import NO_WINDING, hole_set, winding, winding_round, wound
from force_core.geometry import PEG_RADIUS, TOLERANCE, Contact
from force_core.geometry.runs import bend_between
from force_core.rules.actions import Route
from force_core.rules.band import Band
from force_core.rules.position import Phase, Position, opponent
from force_core.rules.race import in_the_way
from force_core.rules.refusal import IllegalAction, Reason

_COIL = tau * PEG_RADIUS


class BestBand(NamedTuple):
    route: Route
    in_the_way: int
    """With those of the owner's other band, if it is laid."""


class _Step(NamedTuple):
    """A bend and the run after it. `peg` is the one that it arrives at, as a hole set."""

    length: float
    winding: int
    peg: int


def best_band(
    position: Position, on_count: Callable[[int], None] = lambda _: None
) -> SearchTask[BestBand]:
    """`on_count` is told each number that is tried for, from the highest down.

    Raises `IllegalAction` if no band is due, or none fits.
    """
    search = yield from BandSearch.of(position)
    # The more pegs are asked for, the more the bound prunes. So failing is quick.
    for count in range(len(position.pegs), -1, -1):
        on_count(count)
        for route in search.routes(count):
            if route:
                return BestBand(position.next_band_along(route).route, count)
            yield
    raise IllegalAction(Reason.NO_BAND_FITS)


class BandSearch:
    """Walks along the runs among the pegs, depth first.

    A coil changes the winding round its own peg only. So routes are walked without coils, and the
    length left at the end buys one for each peg that is touched and not yet in the way.
    """

    def __init__(self, position: Position, tangents: Tangents) -> None:
        self._position, self._tangents = position, tangents
        self._owner = opponent(position.turn)
        self._limit = position.next_band_limit + TOLERANCE
        self._steps: dict[tuple[Place, ...], dict[Place, _Step]] = {}
        starts, ends = free_notches(position)
        self._pairs = sorted(product(starts, ends), key=self._pegs_on_emptier_side)
        self._detours = {end: Detours(position.pegs, position.board.notches[end]) for end in ends}

    @classmethod
    def of(cls, position: Position) -> SearchTask["BandSearch"]:
        if position.phase is Phase.PEGS:
            raise IllegalAction(Reason.PEG_EXPECTED, count=position.variant.pegs)
        if position.phase is not Phase.BANDS:
            raise IllegalAction(Reason.NO_BANDS_LEFT)
        return cls(position, (yield from find_tangents(position, *free_notches(position))))

    def routes(self, count: int) -> Iterator[Route | None]:
        """Every band that leaves `count` pegs in the way or more, with no coil that it can spare.

        `None` comes between them, for the caller to pause at.
        """
        for start, end in self._pairs:
            yield from self._routes_between(start, end, len(self._position.pegs) - count)

    def _routes_between(self, start: int, end: int, spared: int) -> Iterator[Route | None]:
        """`spared` is how many pegs may stay out of the way."""
        position, limit, perimeter = self._position, self._limit, self._detours[end].perimeter
        origin, goal = position.board.notches[start], position.board.notches[end]
        line = Band(self._owner, Route(start, (), end), position.board).covered
        wanted = hole_set(position.pegs - line - in_the_way(position, self._owner))
        to_goal = {hole_set([peg]): (dist(peg, goal), winding(peg, goal)) for peg in position.pegs}
        stack: list[tuple[float, tuple[Place, ...], float, int, int]] = [
            (0.0, (start,), 0.0, NO_WINDING + winding(goal, origin), 0)
        ]
        while stack:
            _, places, so_far, total, touched = stack.pop()
            onward = []
            for place, (run, added, peg) in self._steps_after(places[-2:]).items():
                length, turned = so_far + run, total + added
                if place == end and length <= limit:
                    missed = wanted & ~wound(turned)
                    coils = max(0, missed.bit_count() - spared)
                    if coils <= (missed & touched).bit_count() and length + coils * _COIL <= limit:
                        yield _coiled(start, places, end, missed, coils)
                if not peg:
                    continue
                # The bound starts from the peg's centre, and the band is a radius from there.
                straight, closing = to_goal[peg]
                left = limit - length + PEG_RADIUS
                if left < straight:
                    continue
                missed = wanted & ~(wound(turned + closing) | peg)
                for coils in range((missed & touched).bit_count() + 1):
                    needed = perimeter(peg, missed, spared + coils) - straight + coils * _COIL
                    if needed <= left:
                        onward.append(
                            (left - needed, (*places, place), length, turned, touched | peg)
                        )
                        break
            stack += sorted(onward, key=itemgetter(0))  # The most length to spare is tried first.
            yield None

    def _steps_after(self, places: tuple[Place, ...]) -> dict[Place, _Step]:
        """The ways on from a route's last run, or from its first notch. They are cached."""
        if places not in self._steps:
            steps = self._steps[places] = {}
            here = places[-1]
            for place, run in self._tangents[here].items():
                bend, turns = 0.0, 0
                if isinstance(here, Contact):
                    last = self._tangents[places[0]][here]
                    bend = bend_between(last.heading, run.heading, here.side)
                    turns = last.peg * winding_round(last.bearing, run.bearing, here.side, bend)
                steps[place] = _Step(run.length + PEG_RADIUS * bend, run.winding + turns, run.peg)
        return self._steps[places]

    def _pegs_on_emptier_side(self, pair: tuple[int, int]) -> int:
        """With none, one sweep may take in every peg. Such notches are tried first."""
        (x0, y0), (x1, y1) = (self._position.board.notches[notch] for notch in pair)
        pegs = self._position.pegs - in_the_way(self._position, self._owner)
        sides = [(x1 - x0) * (y - y0) - (y1 - y0) * (x - x0) for x, y in pegs]
        return min(sum(side > 0 for side in sides), sum(side < 0 for side in sides))


def _coiled(start: int, places: tuple[Place, ...], end: int, missed: int, coils: int) -> Route:
    """The route through `places`, with a coil on the first `coils` pegs of `missed`."""
    contacts = [place for place in places if isinstance(place, Contact)]
    for index, contact in enumerate(contacts):
        if coils and (peg := hole_set([contact.peg])) & missed:
            contacts[index] = contact._replace(turns=1)
            coils, missed = coils - 1, missed ^ peg
    return Route(start, tuple(contacts), end)
