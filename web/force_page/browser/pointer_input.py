"""Turning the browser's pointer events into samples in board units."""

from collections.abc import Callable

from pyscript import document, window

from force_core.rules.board import HOLES_BY_NAME, NOTCHES, SIZE
from force_page.browser.dom import Event, by_id, listen
from force_page.gestures.pointer import PointerTracker, Sample
from force_page.gestures.spots import on_board
from force_page.table import Table

_SUPPLY = "[data-state='active'] .tray, [data-state='active'] .supply"
_PLAYING_SURFACE = f"#board, {_SUPPLY}"
_LATEST_CLICK_MS = 700
"""How long after a release its click may still come."""


class PointerInput:
    def __init__(
        self, table: Table, redraw: Callable[[], None], draw_gesture: Callable[[], None]
    ) -> None:
        self.tracker = PointerTracker(table)
        self._table = table
        self._redraw, self._draw_gesture = redraw, draw_gesture
        self._board = by_id("board")
        self._embedded = bool(document.documentElement.hasAttribute("data-embed"))
        self._swiping: int | None = None
        """In an embed, the finger that landed on nothing draggable. It may tap, or scroll."""
        self._owes_click = False
        self._pressed_for_real = False
        self._released_at = 0.0
        root = by_id("game")
        listen(root, "pointerdown", self._down)
        listen(root, "contextmenu", self._keep_browser_out)
        if self._embedded:
            # `touch-action` is unreliable on parts of an SVG, so each touch is judged as it lands.
            listen(root, "touchstart", self._hold_host_still)
            listen(root, "touchmove", self._hold_host_still)
        else:
            listen(root, "touchmove", self._keep_browser_out)
        listen(self._board, "click", self._click)
        listen(self._board, "pointermove", self._move)
        listen(self._board, "pointerleave", self._leave)
        listen(document, "pointerup", self._up)
        listen(document, "pointercancel", self._cancel)
        listen(window, "blur", self._interrupt)

    def _sample(self, event: Event, along_the_way: bool = False) -> Sample:
        # Measured afresh each time, so that no rotation, shift or scaling can leave it stale.
        box = self._board.getBoundingClientRect()
        left, top = box.left, box.top
        unit_x, unit_y = box.width / (SIZE + 1), box.height / (SIZE + 1)
        events = [event]
        if along_the_way and hasattr(event, "getCoalescedEvents"):
            events = list(event.getCoalescedEvents()) or events
        points = [
            ((each.clientX - left) / unit_x - 0.5, SIZE + 0.5 - (each.clientY - top) / unit_y)
            for each in events
        ]
        return Sample(event.pointerId, points, max(event.width, event.height), event.timeStamp)

    def _down(self, event: Event) -> None:
        if event.button != 0 or not event.target.closest(_PLAYING_SURFACE):
            return
        event.preventDefault()
        from_supply = bool(event.target.closest(_SUPPLY))
        sample = self._sample(event)
        self._owes_click = from_supply or on_board(sample.points[-1])
        self._pressed_for_real = event.isTrusted
        if not self._owes_click:
            return  # A screen reader's press may have no true place. Its click names the target.
        if self.tracker.down(sample, from_supply):
            may_scroll = self._embedded and event.pointerType != "mouse"
            swiping = may_scroll and not self._table.tool.can_drag(sample.points[-1], from_supply)
            self._swiping = event.pointerId if swiping else None
            if event.isTrusted:  # A scripted event has no pointer to capture.
                self._board.setPointerCapture(event.pointerId)
            self._redraw()

    def _move(self, event: Event) -> None:
        if self.tracker.busy and event.pointerId == self._swiping:
            return
        hovering = event.pointerType != "touch"
        table = self._table
        told = table.tool.gist, table.notice
        self.tracker.move(self._sample(event, along_the_way=self.tracker.busy), hovering)
        if told == (table.tool.gist, table.notice):
            self._draw_gesture()
        else:
            self._redraw()

    def _click(self, event: Event) -> None:
        """A screen reader or a voice command may click with no pointer events before it."""
        recent = event.timeStamp - self._released_at < _LATEST_CLICK_MS
        # A scripted click cannot be the one that a real finger owes.
        counted = self._owes_click and recent and event.isTrusted == self._pressed_for_real
        self._owes_click = False
        target = event.target.closest("[data-hole], [data-notch]")
        if counted or self.tracker.busy or not target:
            return
        hole, notch = target.getAttribute("data-hole"), target.getAttribute("data-notch")
        self._table.activate(HOLES_BY_NAME[hole] if hole else NOTCHES[int(notch)])
        self._redraw()

    def _up(self, event: Event) -> None:
        self._released_at = event.timeStamp
        if self.tracker.busy:
            self.tracker.up(self._sample(event))
            self._redraw()

    def _cancel(self, event: Event) -> None:
        self.tracker.cancel(event.pointerId)
        self._redraw()

    def _leave(self, _: Event) -> None:
        if not self.tracker.busy:
            self._table.hover(None)
            self._redraw()

    def _interrupt(self, _: Event) -> None:
        self.tracker.abandon()
        self._redraw()

    def _hold_host_still(self, event: Event) -> None:
        if event.cancelable and self.tracker.busy and self._swiping is None:
            event.preventDefault()

    def _keep_browser_out(self, event: Event) -> None:
        """Some browsers scroll or open a menu under a held finger, whatever `touch-action` says."""
        if event.cancelable and (self.tracker.busy or event.target.closest("#board")):
            event.preventDefault()
