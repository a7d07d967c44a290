"""A band that is being laid. Every change gives a new draft, so any of them can be undone."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from math import atan2, cos, dist, sin, tau
from typing import NamedTuple

from force_core import Position, Route, tighten
from force_core.geometry import ANTICLOCKWISE, CLOCKWISE, PEG_RADIUS, Point, Stop, Taut
from force_core.geometry.dragging import with_end_at
from force_core.geometry.runs import TOLERANCE, bend_between
from force_core.geometry.taut import points_round
from force_core.rules.board import Board, Edge, Hole
from force_page.board.gestures.clearance import clear_of
from force_page.board.gestures.spots import within_map

_LOOSE_END = 0.55  # How far an open draft's tip sticks out past its last hook.
_SHORT_STEP = 0.7  # From within a peg's rim, it falls short of any other peg's centre.


class Hook(NamedTuple):
    """A tapped peg. Its side is left open, so that it stays hooked wherever the band goes next.

    Each further tap adds a twist: a bend, then a loop, then a bend with a whole turn, and so on.
    """

    peg: Hole
    twists: int = 0


@dataclass(frozen=True)
class Draft:
    """The band leaves `start` and takes each of `steps`. Without an `end` it is still open."""

    position: Position
    start: int
    steps: tuple[Point | Hook, ...] = ()
    end: int | None = None

    @property
    def pegs(self) -> frozenset[Hole]:
        return self.position.pegs

    @property
    def board(self) -> Board:
        return self.position.board

    @classmethod
    def from_route(cls, position: Position, route: Route) -> "Draft":
        notches = position.board.notches
        shape = Taut(notches[route.start], route.contacts, notches[route.end], PEG_RADIUS)
        return cls(position, route.start, tuple(shape.outline()[1:-1]), route.end)

    @cached_property
    def shape(self) -> Taut:
        stroke = self._stroke()
        return tighten([*stroke, clear_of(self.pegs, stroke[-1])], self.pegs)

    @property
    def route(self) -> Route | None:
        return None if self.end is None else Route(self.start, self.shape.contacts, self.end)

    @cached_property
    def far_edge(self) -> Edge:
        return self.board.edge_of(self.start).opposite

    @cached_property
    def stretch_left(self) -> float:
        """What remains of the band's length, once enough is kept to reach the far edge."""
        return self.position.next_band_limit - self.shape.length - self.distance_to_go

    @property
    def too_long(self) -> bool:
        return self.stretch_left < -TOLERANCE

    @cached_property
    def distance_to_go(self) -> float:
        (x, y), (edge_x, edge_y) = self.shape.end, self._straight_ahead(self.shape.end)
        return abs(edge_x - x) + abs(edge_y - y)

    def woven(self, points: Sequence[Point]) -> "Draft":
        """This draft with its far end led by hand along `points`."""
        shape, way = self.shape, [within_map(self.board, point) for point in points]
        woven = Draft(self.position, self.start, (*shape.outline()[1:], *way))
        cleared = [clear_of(self.pegs, point) for point in way]
        # After a short step, going straight to the cleared tip passes each peg on the same side.
        is_short = len(way) == 1 and dist(shape.end, way[0]) < _SHORT_STEP
        if cleared == way or (is_short and way[0] not in self.pegs):
            for point in cleared:
                shape = with_end_at(shape, point, self.pegs)
            # The same as they would work out, but much sooner.
            vars(woven).update(shape=shape, far_edge=self.far_edge)
        return woven

    def through(self, point: Point) -> "Draft":
        return replace(self, steps=(*self.steps, point))

    @property
    def last_hook(self) -> Hook | None:
        """The last step, if it was a tap on a peg."""
        return last if self.steps and isinstance(last := self.steps[-1], Hook) else None

    def touches(self, peg: Hole) -> bool:
        return any(contact.peg == peg for contact in self.shape.contacts)

    def hooked(self, peg: Hole) -> "Draft":
        """This draft hooked on `peg` next. If that hook has just missed, it goes the other way."""
        if (last := self.last_hook) and last.peg == peg:
            return replace(self, steps=(*self.steps[:-1], Hook(peg, last.twists + 1)))
        return replace(self, steps=(*self.steps, Hook(peg)))

    def unhooked(self) -> "Draft":
        """This draft without its last hook."""
        if self.last_hook:
            return replace(self, steps=self.steps[:-1])
        shape = self.shape
        if not shape.contacts:
            return self
        kept = self.up_to_run(len(shape.contacts) - 1)
        shorter = replace(self, steps=tuple(kept[1:]))
        if self.end is not None and len(shorter.shape.contacts) < len(shape.contacts):
            return shorter
        # A peg that stands in the way to the far notch can only be left by letting the notch go.
        (x0, y0), (x1, y1) = kept[-1], shape.runs[-2].end
        return Draft(self.position, self.start, (*kept[1:], ((x0 + x1) / 2, (y0 + y1) / 2)))

    def reversed(self) -> "Draft":
        """A closed draft, followed from its other notch."""
        assert self.end is not None
        return Draft(self.position, self.end, tuple(self.shape.outline()[-2:0:-1]), self.start)

    def up_to_run(self, index: int) -> list[Point]:
        """The outline from the start to where run `index` begins."""
        return self._outline(range(index), [self.shape.start], [])

    def after_run(self, index: int) -> list[Point]:
        """The outline from where run `index` ends to the end."""
        return self._outline(range(index, len(self.shape.contacts)), [], [self.shape.end])

    def _outline(self, contacts: range, before: list[Point], after: list[Point]) -> list[Point]:
        return before + [point for i in contacts for point in self.shape.arc(i)] + after

    def _stroke(self) -> list[Point]:
        anchors: list[Point] = [self.board.notches[self.start]]
        anchors += (step.peg if isinstance(step, Hook) else step for step in self.steps)
        anchors.append(
            self._straight_ahead(anchors[-1]) if self.end is None else self.board.notches[self.end]
        )

        stroke = [anchors[0]]
        for step, previous, following in zip(self.steps, anchors, anchors[2:], strict=False):
            stroke += _round(step, previous, following) if isinstance(step, Hook) else [step]
        if self.end is not None:
            stroke.append(anchors[-1])
        elif self.last_hook:
            (x, y), heading = stroke[-1], _heading(*anchors[-2:])
            stroke.append((x + _LOOSE_END * cos(heading), y + _LOOSE_END * sin(heading)))
        return stroke

    def _straight_ahead(self, point: Point) -> Point:
        x, y = self.board.notches[self.board.notches_on(self.far_edge)[0]]
        return (point[0], y) if self.far_edge in (Edge.TOP, Edge.BOTTOM) else (x, point[1])


def _heading(start: Point, end: Point) -> float:
    return atan2(end[1] - start[1], end[0] - start[0])


def _round(hook: Hook, previous: Point, following: Point) -> list[Point]:
    arriving, leaving = _heading(previous, hook.peg), _heading(hook.peg, following)
    turns_left = sin(leaving - arriving) > -TOLERANCE
    side = ANTICLOCKWISE if turns_left == (hook.twists % 2 == 0) else CLOCKWISE
    wrap = bend_between(arriving, leaving, side) + tau * (hook.twists // 2)
    return list(points_round(Stop(*hook.peg, side * PEG_RADIUS), arriving, side * wrap))
