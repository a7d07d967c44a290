"""Turning the browser's pointer events on one board into samples."""

from js import forceBridge
from pyodide.ffi import create_proxy
from pyscript import document, window

from force_page.platform.browser.interop import Event, Node, listen
from force_page.platform.dom import BoardListener, Sample

_RIGHT_BUTTON = 2
_LATEST_CLICK_MS = 700
"""How long after a release its click may still come."""


def target_name(node: Node) -> str | None:
    """The name of the hole or notch that `node` belongs to."""
    if target := node.closest("[data-hole], [data-notch]"):
        return str(target.getAttribute("data-hole") or target.getAttribute("data-notch"))
    return None


class PointerInput:
    def __init__(self, board: str, supply: str, listener: BoardListener) -> None:
        self._listener = listener
        self._board_selector, self._supply = board, supply
        self._board = document.querySelector(board)
        self._embedded = bool(document.documentElement.hasAttribute("data-embed"))
        self._swiping: int | None = None
        """In an embed, the finger that landed on nothing draggable. It may tap, or scroll."""
        self._expects_click = False
        self._press_was_trusted = False
        self._released_at = 0.0
        body = document.body
        listen(body, "pointerdown", self._down)
        # Some browsers scroll or open a menu under a held finger, whatever `touch-action` says.
        is_pressed = create_proxy(lambda: listener.is_pressed)
        forceBridge.preventDefault("contextmenu", board, is_pressed)
        if self._embedded:
            # `touch-action` is unreliable on parts of an SVG, so each touch is judged as it lands.
            listen(body, "touchstart", self._prevent_scrolling_while_dragging)
            listen(body, "touchmove", self._prevent_scrolling_while_dragging)
        else:
            forceBridge.preventDefault("touchmove", board, is_pressed)
        listen(self._board, "click", self._click)
        forceBridge.onPointerMove(self._board, create_proxy(self._move))
        listen(self._board, "pointerleave", lambda _: listener.pointer_leave())
        listen(document, "pointerup", self._up)
        listen(document, "pointercancel", lambda event: listener.pointer_cancel(event.pointerId))
        listen(window, "blur", lambda _: listener.interrupt())

    def _sample(self, event: Event) -> Sample:
        # Measured afresh each time, so that no rotation, shift or scaling can leave it stale.
        box = self._board.getBoundingClientRect()
        points = [((event.clientX - box.left) / box.width, (event.clientY - box.top) / box.height)]
        return Sample(event.pointerId, points, max(event.width, event.height), event.timeStamp)

    def _down(self, event: Event) -> None:
        from_supply = bool(self._supply and event.target.closest(self._supply))
        if event.button != 0 or not (from_supply or event.target.closest(self._board_selector)):
            return
        event.preventDefault()
        sample = self._sample(event)
        self._expects_click = from_supply or all(0 <= part <= 1 for part in sample.points[-1])
        self._press_was_trusted = event.isTrusted
        if not self._expects_click:
            return  # A screen reader's press may have no true place. Its click names the target.
        if self._listener.pointer_down(sample, from_supply):
            may_scroll = self._embedded and event.pointerType != "mouse"
            swiping = may_scroll and not self._listener.can_drag(sample, from_supply)
            self._swiping = event.pointerId if swiping else None
            if event.isTrusted:  # A scripted event has no pointer to capture.
                self._board.setPointerCapture(event.pointerId)

    def _move(
        self, pointer: int, is_touch: bool, buttons: int, size: float, time: float, *way: float
    ) -> None:
        pressed = self._listener.is_pressed
        if pressed and not is_touch and buttons & _RIGHT_BUTTON:
            self._listener.interrupt()  # A second button comes as a move, not as a press.
        elif not (pressed and pointer == self._swiping):
            points = list(zip(way[::2], way[1::2], strict=True))
            self._listener.pointer_move(Sample(pointer, points, size, time), not is_touch)

    def _up(self, event: Event) -> None:
        self._released_at = event.timeStamp
        if self._listener.is_pressed:
            self._listener.pointer_up(self._sample(event))

    def _click(self, event: Event) -> None:
        """A screen reader or a voice command may click with no pointer events before it."""
        recent = event.timeStamp - self._released_at < _LATEST_CLICK_MS
        # A scripted click cannot be the end of a real finger's press.
        counted = self._expects_click and recent and event.isTrusted == self._press_was_trusted
        self._expects_click = False
        if not (counted or self._listener.is_pressed) and (name := target_name(event.target)):
            self._listener.activate(name)

    def _prevent_scrolling_while_dragging(self, event: Event) -> None:
        if event.cancelable and self._listener.is_pressed and self._swiping is None:
            event.preventDefault()
