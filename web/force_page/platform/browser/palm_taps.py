"""Buttons and palms: a palm presses none, and a finger can press them while a palm rests.

Browsers do the opposite. They click for any lone touch, and never for one of several.
"""

from math import dist
from typing import Any

from pyscript import document

from force_page.platform.browser.interop import Event, listen
from force_page.platform.dom import BROAD, PALM

_SHAKY_TAP_PIXELS = 15


class PalmTaps:
    def __init__(self) -> None:
        self._landed = 0.0, 0.0
        listen(document, "touchstart", self._land)
        listen(document, "touchend", self._lift)

    def _land(self, event: Event) -> None:
        touch = event.changedTouches.item(0)
        if _size(touch) < BROAD:
            self._landed = touch.clientX, touch.clientY

    def _lift(self, event: Event) -> None:
        touch, others = event.changedTouches.item(0), list(event.touches)
        button = touch.target.closest("button")
        if not button:
            return
        beside_palms = bool(others) and _size(touch) < BROAD <= min(map(_size, others))
        if event.cancelable and (beside_palms or _size(touch) >= PALM):
            event.preventDefault()  # This withholds the browser's own click.
        if beside_palms and dist(self._landed, (touch.clientX, touch.clientY)) < _SHAKY_TAP_PIXELS:
            button.click()


def _size(touch: Any) -> float:
    return float(2 * max(touch.radiusX, touch.radiusY))
