"""Telling taps from drags, and the playing finger from any other contact."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import dist
from typing import Protocol

from force_core.geometry import Point
from force_page.platform.dom import BROAD, PALM, Sample

DRAG_STARTS = 0.15
SHAKY_TAP = 0.42
"""Board units. A contact that never strays further than this was meant as a tap."""

RESTING_MS = 450


class GestureTarget(Protocol):
    """What a pointer can do. A press ends in exactly one `drop`, `tap` or `cancel`."""

    def press(self, point: Point, from_supply: bool = False) -> None: ...
    def drag(self, points: Sequence[Point]) -> None: ...
    def drop(self, point: Point) -> None: ...
    def tap(self, point: Point) -> None: ...
    def cancel(self) -> None: ...
    def hover(self, point: Point | None) -> None: ...


@dataclass
class _Press:
    first: Sample
    size: float
    strayed: float = 0

    @property
    def origin(self) -> Point:
        return self.first.points[-1]


class PointerTracker:
    """Follows one pointer at a time, and ignores all others until it has lifted."""

    def __init__(self, target: GestureTarget) -> None:
        self._target = target
        self._press: _Press | None = None

    @property
    def busy(self) -> bool:
        return self._press is not None

    @property
    def dragging(self) -> bool:
        return self._press is not None and self._press.strayed > DRAG_STARTS

    def down(self, sample: Sample, from_supply: bool = False) -> bool:
        """Returns whether this pointer is now the one followed."""
        if sample.size >= PALM:
            return False
        if press := self._press:
            resting = press.size >= BROAD > sample.size and press.strayed < SHAKY_TAP
            # The same pointer going down twice means that its release was never reported.
            if not resting and press.first.pointer != sample.pointer:
                return False
            self.abandon()
        self._press = _Press(sample, sample.size)
        self._target.press(sample.points[-1], from_supply)
        return True

    def move(self, sample: Sample, hovering: bool = False) -> None:
        press = self._press
        if press is None:
            if hovering:
                self._target.hover(sample.points[-1])
        elif press.first.pointer == sample.pointer:
            press.size = max(press.size, sample.size)
            press.strayed = max(press.strayed, *(dist(p, press.origin) for p in sample.points))
            if press.size >= PALM and press.strayed < SHAKY_TAP:
                self.abandon()  # A palm lands small, then spreads.
            elif press.strayed > DRAG_STARTS:
                self._target.drag(sample.points)

    def up(self, sample: Sample) -> None:
        press = self._press
        if press is None or press.first.pointer != sample.pointer:
            return
        self._press = None
        point = sample.points[-1]
        if max(press.strayed, dist(point, press.origin)) >= SHAKY_TAP:
            self._target.drag([point])
            self._target.drop(point)
        elif press.size >= BROAD and sample.time - press.first.time > RESTING_MS:
            self._target.cancel()
        else:
            self._target.tap(press.origin)

    def cancel(self, pointer: int) -> None:
        if self._press and self._press.first.pointer == pointer:
            self.abandon()

    def abandon(self) -> None:
        """Put back whatever is being carried."""
        if self._press:
            self._press = None
            self._target.cancel()
