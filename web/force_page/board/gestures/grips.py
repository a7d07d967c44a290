"""The ways to hold a draft. Each grip lasts for one drag."""

from collections.abc import Sequence
from dataclasses import replace
from math import dist

from force_core import tighten
from force_core.geometry import Point, Run, Stop, Taut
from force_core.rules.board import Edge
from force_page.board.gestures.clearance import clear_of
from force_page.board.gestures.draft import Draft
from force_page.board.gestures.spots import hole_at, on_board, within_map

_NOTCH_CATCHES = 0.6  # A tip let go this near the far edge drops into a notch.
_BAND_CATCHES = 0.7  # A finger this near a band takes hold of it.
_ON_A_PEG = 0.42


class Grip:
    """`draft` is what letting go would leave; `held` is what the finger has, if that differs."""

    def __init__(self, draft: Draft, taken: frozenset[int]) -> None:
        self.draft, self._board = draft, draft.board
        self.held: list[Taut] = []
        self.notch: int | None = None
        """The notch that letting go would drop the end into."""
        self._taken = taken

    def follow(self, points: Sequence[Point]) -> None:
        raise NotImplementedError

    def release(self, point: Point) -> Draft | None:
        """The draft to keep, or `None` to go back to the one before the drag."""
        return self.draft if on_board(self._board, point) else None

    def _nearest_notch(self, edge: Edge, point: Point) -> int:
        free = (notch for notch in self._board.notches_on(edge) if notch not in self._taken)
        return min(free, key=lambda notch: dist(self._board.notches[notch], point))


class Weave(Grip):
    """Leading the free end between the pegs. `backwards` says that it was the draft's start."""

    def __init__(self, draft: Draft, taken: frozenset[int], backwards: bool = False) -> None:
        super().__init__(draft.reversed() if backwards else draft, taken)
        self._backwards = backwards

    def follow(self, points: Sequence[Point]) -> None:
        self.draft = draft = self.draft.woven(points)
        arrived = draft.distance_to_go < _NOTCH_CATCHES
        self.notch = self._nearest_notch(draft.far_edge, draft.shape.end) if arrived else None

    def release(self, point: Point) -> Draft:
        if self.notch is None:
            return self.draft
        closed = replace(self.draft.woven([self._board.notches[self.notch]]), end=self.notch)
        # Dropping the steps that only led to the notch lets that end be moved later.
        closed = closed.reversed()
        return closed if self._backwards else closed.reversed()


class SlideStart(Grip):
    """Moving the only fixed end of an open draft along its edge."""

    def follow(self, points: Sequence[Point]) -> None:
        self.notch = self._nearest_notch(self._board.edge_of(self.draft.start), points[-1])
        self.draft = replace(self.draft, start=self.notch)


class Pull(Grip):
    """Lifting part of a closed draft over the pegs, to hook it on them or to take it off one."""

    def __init__(self, draft: Draft, taken: frozenset[int], first: int, last: int) -> None:
        """Runs `first` to `last` are lifted; the rest of the band stays down."""
        super().__init__(draft, taken)
        self._before, self._after = draft.up_to_run(first), draft.after_run(last)

    @classmethod
    def at(cls, point: Point, draft: Draft, taken: frozenset[int]) -> "Pull | None":
        shape = draft.shape
        for index, contact in reversed(list(enumerate(shape.contacts))):
            if dist(point, contact.peg) < _ON_A_PEG:
                return cls(draft, taken, index, index + 1)
        distance, index = min((run.distance_to(point), i) for i, run in enumerate(shape.runs))
        return cls(draft, taken, index, index) if distance < _BAND_CATCHES else None

    def follow(self, points: Sequence[Point]) -> None:
        pegs = self.draft.pegs
        finger = clear_of(pegs, self._past_peg(within_map(self._board, points[-1])))
        self.held = [tighten([*self._before, finger], pegs), tighten([finger, *self._after], pegs)]
        self.draft = replace(self.draft, steps=(*self._before[1:], finger, *self._after[:-1]))

    def _past_peg(self, finger: Point) -> Point:
        """A band brought onto a peg is meant to go over it, so carry it to the far side."""
        peg = hole_at(self._board, finger)
        if peg not in self.draft.pegs or dist(finger, peg) > _ON_A_PEG:
            return finger
        legs = [Run.between(Stop(*foot), Stop(*peg)) for foot in (self._before[-1], self._after[0])]
        away = Run.between(Stop(0, 0), Stop(legs[0].dx + legs[1].dx, legs[0].dy + legs[1].dy))
        return peg[0] + away.dx * _ON_A_PEG, peg[1] + away.dy * _ON_A_PEG
