"""Laying a band: weave it from a notch, pull it over pegs, or do it all by taps."""

from collections.abc import Sequence
from dataclasses import replace
from math import dist

from force_core import IllegalAction, Position, Reason, Route
from force_core.geometry import Point
from force_core.rules.board import Hole
from force_page.board.gestures.draft import Draft
from force_page.board.gestures.grips import Grip, Pull, SlideStart, Weave
from force_page.board.gestures.outlook import Outlook
from force_page.board.gestures.spots import hole_at, notch_at, on_board
from force_page.board.gestures.tool import Tool
from force_page.board.gestures.twisting import Coil, twisted

_TIP_CATCHES = 0.7  # This near an open draft's tip, a press takes the tip rather than a notch.
_MEANT_FOR_TIP = 1.0  # Any drag leads the tip on, but one from further off may be a swipe.


class Laying(Tool):
    """No gesture here yields an action: the draft's route is played only when it is confirmed."""

    def __init__(self, position: Position) -> None:
        super().__init__(position)
        self.grip: Grip | None = None
        self._drafts: list[Draft | None] = [None]
        self._undone: list[Draft | None] = []
        self._pressed: Point | None = None
        self.coil: Coil | None = None
        """The coil that has just been tapped or unwound."""
        self._twisted: Hole | None = None
        self._outlook = Outlook.of(position, None)
        self._outlook_key: object = None

    @property
    def draft(self) -> Draft | None:
        return self.grip.draft if self.grip else self._drafts[-1]

    @property
    def route(self) -> Route | None:
        """The draft as an action, once both of its ends are in notches."""
        return self.draft.route if self.draft else None

    @property
    def outlook(self) -> Outlook:
        """Under a finger, it is worked out again only when the band meets or leaves something."""
        key = self.scene_key if self.grip else self.draft
        if key != self._outlook_key:
            self._outlook_key, self._outlook = key, Outlook.of(self.position, self.draft)
        return self._outlook

    @property
    def choices(self) -> list[int]:
        """The notches where the band may start or, once it is open, end."""
        edge = self.position.next_band_edge
        edges = [edge, edge.opposite]
        if self.draft:
            edges = [self.draft.far_edge] if self.draft.end is None else []
        taken = self.position.taken_notches
        return [
            notch for edge in edges for notch in self.board.notches_on(edge) if notch not in taken
        ]

    @property
    def can_undo(self) -> bool:
        return len(self._drafts) > 1

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def undo(self) -> None:
        self._undone.append(self._drafts.pop())
        self.coil = self._twisted = None

    def redo(self) -> None:
        self._drafts.append(self._undone.pop())

    def keep(self, draft: Draft | None) -> None:
        """Make `draft` the current one, as a step that can be undone."""
        if draft != self._drafts[-1]:
            self._drafts.append(draft)
            self._undone.clear()
            self.coil = self._twisted = None

    def unhook(self) -> None:
        self.keep(self.draft and self.draft.unhooked())

    def unwind(self) -> None:
        if self.coil and self.coil.turns:
            coil = self.coil.unwound()
            self.keep(coil.draft)
            self.coil, self._twisted = coil, coil.peg

    def _twist(self, draft: Draft, peg: Hole) -> None:
        """The first tap on a coil may only mean to choose it, so unwinding takes that tap back."""
        is_first, after = peg != self._twisted, twisted(draft, peg)
        self.keep(after)
        coils = (Coil(each, peg) for each in ((draft, after) if is_first else (after,)))
        self.coil, self._twisted = next((coil for coil in coils if coil.turns), None), peg

    @property
    def redraw_key(self) -> object:
        draft = self.draft
        # The words change at the first hook and, in the lesson on laying, at the second.
        return draft and (draft.end, draft.too_long, min(len(draft.shape.contacts), 2))

    @property
    def scene_key(self) -> object:
        if (grip := self.grip) is None:
            return None
        held = [piece.contacts for piece in grip.held]
        return grip.notch, grip.draft.start, grip.draft.shape.contacts, held

    @property
    def under_way(self) -> bool:
        return self.draft is not None

    @property
    def is_holding(self) -> bool:
        return self.grip is not None

    def can_drag(self, point: Point, from_supply: bool) -> bool:
        draft, notch = self.draft, notch_at(self.board, point)
        if from_supply:
            return False
        if notch in self.choices or (draft and notch and notch in (draft.start, draft.end)):
            return True
        if draft and draft.end is None:
            return dist(point, draft.shape.end) < _MEANT_FOR_TIP
        return bool(draft and not notch and self._grip_at(point))

    def press(self, point: Point, from_supply: bool) -> None:
        self._pressed = None if from_supply else point

    def drag(self, points: Sequence[Point]) -> None:
        if pressed := self._pressed:
            self._pressed = None
            self.grip = self._grip_at(pressed)
        if self.grip:
            self.grip.follow(points)

    def drop(self, point: Point) -> None:
        released = self.grip and self.grip.release(point)
        # A stroke may overshoot the notch that it ends in. Any other is called off out there.
        is_finished = isinstance(self.grip, Weave) and released and released.end is not None
        self.cancel()
        if released and (is_finished or on_board(self.board, point, margin=1)):
            self.keep(released)

    def tap(self, point: Point) -> None:
        draft, hole = self.draft, hole_at(self.board, point)
        if notch := notch_at(self.board, point):
            self.position.check_notch(notch)
            self.keep(self._with_end_in(notch))
        elif hole:
            if draft is None:
                raise IllegalAction(Reason.NOT_FROM_A_NOTCH)
            if draft.touches(hole):
                self._twist(draft, hole)
            else:
                self.keep(draft.hooked(hole) if hole in draft.pegs else draft.through(hole))

    def cancel(self) -> None:
        super().cancel()
        self.grip = self._pressed = None

    def _with_end_in(self, notch: int) -> Draft:
        if self.draft is None:
            return Draft(self.position, notch)
        if self.board.edge_of(notch) is self.draft.far_edge:
            return replace(self.draft, end=notch)
        return replace(self.draft, start=notch)

    def _grip_at(self, point: Point) -> Grip | None:
        draft, notch, taken = self.draft, notch_at(self.board, point), self.position.taken_notches
        if draft and draft.end is None:
            if notch is None or dist(point, draft.shape.end) < _TIP_CATCHES:
                return Weave(draft.woven([point]), taken)
            if notch == draft.start:
                return SlideStart(draft, taken)
        elif draft:
            if notch is None:
                return Pull.at(point, draft, taken)
            if notch in (draft.start, draft.end):
                return Weave(draft, taken, backwards=notch == draft.start)
        if notch is None:
            raise IllegalAction(Reason.NOT_FROM_A_NOTCH)
        self.position.check_notch(notch)
        return Weave(Draft(self.position, notch), taken)
