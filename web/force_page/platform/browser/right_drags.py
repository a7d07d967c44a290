"""Clicks and drags with a mouse's second button."""

from collections.abc import Callable, Sequence

from pyscript import document

from force_page.platform.browser.interop import Event, listen

_BUTTON = 2


class RightDrags:
    def __init__(
        self, selector: str, handler: Callable[[Sequence[tuple[float, float]], bool], None]
    ) -> None:
        self._area, self._handler = document.querySelector(selector), handler
        self._start: tuple[float, float] | None = None
        listen(self._area, "pointerdown", self._down)
        listen(self._area, "pointermove", lambda event: self._report(event, False))
        listen(document, "pointerup", lambda event: self._report(event, True))

    def _down(self, event: Event) -> None:
        self._start = self._place(event) if event.button == _BUTTON else None

    def _report(self, event: Event, is_over: bool) -> None:
        if start := self._start:
            self._start = None if is_over else start
            self._handler((start, self._place(event)), is_over)

    def _place(self, event: Event) -> tuple[float, float]:
        box = self._area.getBoundingClientRect()
        return (event.clientX - box.left) / box.width, (event.clientY - box.top) / box.height
