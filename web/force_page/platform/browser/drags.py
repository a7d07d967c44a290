"""Drags across a part of a sheet. A tap there is left to become a click."""

from collections.abc import Callable, Sequence
from math import dist

from pyscript import document

from force_page.platform.browser.interop import Event, listen
from force_page.platform.contacts import Contact
from force_page.platform.dom import Sample

_TAP_PIXELS = 6


class Drags:
    def __init__(
        self, selector: str, handler: Callable[[Sequence[tuple[float, float]], bool], None]
    ) -> None:
        self._selector, self._handler = selector, handler
        self._pointer: int | None = None
        self._last = 0.0, 0.0
        self._has_begun = False
        listen(document, "pointerdown", self._down, first=True)
        listen(document, "pointermove", self._move)
        listen(document, "pointerup", self._end)
        listen(document, "pointercancel", self._end)

    def _down(self, event: Event) -> None:
        if event.button == 0 and event.target.closest(self._selector) and not _is_hand(event):
            self._pointer, self._has_begun = event.pointerId, False
            self._last = event.clientX, event.clientY

    def _move(self, event: Event) -> None:
        if self._pointer is None or event.pointerId != self._pointer:
            return
        area, at = document.querySelector(self._selector), (event.clientX, event.clientY)
        if not (area and event.buttons) or _is_hand(event):
            self._pointer = None
        elif self._has_begun or dist(self._last, at) > _TAP_PIXELS:
            box = area.getBoundingClientRect()
            left, top, width, height = box.left, box.top, box.width, box.height
            way = [((x - left) / width, (y - top) / height) for x, y in (self._last, at)]
            is_start, self._has_begun, self._last = not self._has_begun, True, at
            self._handler(way, is_start)

    def _end(self, event: Event) -> None:
        if event.pointerId == self._pointer:
            self._pointer = None


def _is_hand(event: Event) -> bool:
    place, size = (event.clientX, event.clientY), max(event.width, event.height)
    return Contact(Sample(event.pointerId, [place], size)).is_hand_sized
