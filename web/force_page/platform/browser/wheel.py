"""The wheel, in whole steps. A touchpad sends many small events for one."""

from collections.abc import Callable

from pyscript import document

from force_page.platform.browser.interop import Event, listen

_PIXELS_A_STEP = 40


class Wheel:
    def __init__(self, area: str, handler: Callable[[int], bool]) -> None:
        self._handler, self._pixels = handler, 0.0
        listen(document.querySelector(area), "wheel", self._turned)

    def _turned(self, event: Event) -> None:
        if event.ctrlKey:
            return  # That zooms the page.
        self._pixels += event.deltaY * (_PIXELS_A_STEP if event.deltaMode else 1)
        steps = 0
        if abs(self._pixels) >= _PIXELS_A_STEP:
            steps, self._pixels = 1 if self._pixels > 0 else -1, 0
        if self._handler(steps):
            event.preventDefault()
