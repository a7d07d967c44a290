"""The board by keyboard: it is one stop for Tab, and the arrows move within it."""

from collections.abc import Callable

from pyscript import document

from force_core.rules.board import HOLES, NOTCHES, SIZE, hole_name
from force_page.browser.dom import Element, Event, by_id, listen
from force_page.table import Table

_ARROWS = {"ArrowLeft": (-1, 0), "ArrowRight": (1, 0), "ArrowUp": (0, 1), "ArrowDown": (0, -1)}
_SELECTORS = {hole: f"[data-hole='{hole_name(hole)}']" for hole in HOLES} | {
    point: f"[data-notch='{notch}']" for notch, point in NOTCHES.items()
}


class KeyboardInput:
    def __init__(self, table: Table, redraw: Callable[[], None]) -> None:
        self._table = table
        self._redraw = redraw
        self.targets: dict[tuple[int, int], Element] = {
            spot: document.querySelector(selector) for spot, selector in _SELECTORS.items()
        }
        """The element of each hole and notch, by where it is."""
        self._spot = (4, 5)
        for spot, target in self.targets.items():
            target.setAttribute("tabindex", "0" if spot == self._spot else "-1")
        board = by_id("board")
        listen(board, "keydown", self._key)
        # On the document, since a focus listener would make the SVG itself a stop for Tab.
        listen(document, "focusin", self._focus)

    def _focus(self, event: Event) -> None:
        spot = next((spot for spot, target in self.targets.items() if target == event.target), None)
        if spot:
            self.targets[self._spot].setAttribute("tabindex", "-1")
            self.targets[spot].setAttribute("tabindex", "0")
            self._spot = spot
            if not event.target.matches(":focus-visible"):
                return  # A pointer does its own aiming.
        self._table.hover(spot)
        self._redraw()

    def _key(self, event: Event) -> None:
        if event.altKey or event.metaKey:
            return  # With an arrow, these are the browser's Back and Forward.
        if event.key in _ARROWS:
            self._step(*_ARROWS[event.key])
        elif event.key in ("Enter", " "):
            if not event.repeat:
                self._table.activate(self._spot)
        elif event.key == "Escape":
            self._table.tool.deselect()
        else:
            return
        event.preventDefault()
        self._redraw()

    def _step(self, dx: int, dy: int) -> None:
        x, y = self._spot
        ahead = ((x + dx * steps, y + dy * steps) for steps in range(1, SIZE + 1))
        if spot := next((spot for spot in ahead if spot in self.targets), None):
            self.targets[spot].focus()
