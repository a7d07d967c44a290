"""The shape of a taut band."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import chain, pairwise
from math import ceil, pi, tau
from typing import NamedTuple

from force_core.geometry.runs import TOLERANCE, Peg, Point, Run, Stop, bend_between

# While a band is dragged or snaps, most of its runs and arcs stay as they were.
_run_between = lru_cache(maxsize=256)(Run.between)


class Contact(NamedTuple):
    """One touch of a peg: which way the band goes round it, and how many whole turns it adds."""

    peg: Peg
    side: int
    turns: int = 0

    def reversed(self) -> "Contact":
        """The same touch, for a band followed from its other end."""
        return Contact(self.peg, -self.side, self.turns)


@dataclass(frozen=True)
class Taut:
    """A band of straight runs and arcs, from `start` round each of `contacts` to `end`."""

    start: Point
    contacts: tuple[Contact, ...]
    end: Point
    radius: float

    @cached_property
    def runs(self) -> tuple[Run, ...]:
        """The straight stretches; run `i` arrives at contact `i`."""
        pegs = (Stop(*contact.peg, contact.side * self.radius) for contact in self.contacts)
        stops = Stop(*self.start), *pegs, Stop(*self.end)
        return tuple(map(_run_between, stops, stops[1:]))

    @cached_property
    def wraps(self) -> tuple[float, ...]:
        """The angle through which the band turns at each contact, whole turns included."""
        headings = pairwise(run.heading for run in self.runs)
        return tuple(
            bend_between(arriving, leaving, contact.side) + tau * contact.turns
            for contact, (arriving, leaving) in zip(self.contacts, headings, strict=True)
        )

    @cached_property
    def length(self) -> float:
        return sum([run.length for run in self.runs]) + self.radius * sum(self.wraps)

    def arc(self, index: int) -> tuple[Point, ...]:
        """Points along the band where it goes round contact `index`."""
        return _arc_after(self.runs[index], self.wraps[index])

    def outline(self) -> list[Point]:
        """A polyline that passes every peg's centre on the same side as the band does."""
        arcs = map(_arc_after, self.runs, self.wraps)
        return [self.start, *chain.from_iterable(arcs), self.end]

    def distance_to(self, point: Point) -> float:
        """The distance from `point` to the nearest run."""
        return min(run.distance_to(point) for run in self.runs)

    def first_pierced(self, pegs: Iterable[Peg]) -> Peg | None:
        """The first of `pegs` that a run goes through. A tightened band has none."""
        pegs = tuple(pegs)
        for run in self.runs:
            pierced = [peg for peg in pegs if run.distance_to(peg) < self.radius - TOLERANCE]
            if pierced:
                return min(pierced, key=run.locate)
        return None


@lru_cache(maxsize=256)
def _arc_after(run: Run, wrap: float) -> tuple[Point, ...]:
    return points_round(run.last, run.heading, wrap if run.last.reach > 0 else -wrap)


@lru_cache(maxsize=256)
def points_round(stop: Stop, heading: float, turning: float) -> tuple[Point, ...]:
    """Points on an arc round `stop`, both ends included, at most a quarter turn apart."""
    steps = max(1, ceil(abs(turning) / (pi / 2)))
    return tuple(stop.touch_point(heading + turning * step / steps) for step in range(steps + 1))
