"""Any finger presses a button, however slowly and whatever else is down. A resting hand does not.

Left alone, browsers click for a quick lone touch, and for no other.
"""

from typing import Any

from js import forceBridge
from pyodide.ffi import create_proxy
from pyscript import document, window

from force_page.platform.browser.interop import Event, js_object, listen
from force_page.platform.contacts import Contact
from force_page.platform.dom import Sample

_SHAKY_TAP_PIXELS = 15
_PRESSABLE = "button, summary, .choices label"


class PalmTaps:
    def __init__(self) -> None:
        self._contacts: dict[int, Contact] = {}
        self._accompanied: set[int] = set()
        """The touches that have shared the screen, for which the browser will not click."""
        self._resting: set[int] = set()
        listen(document, "touchstart", self._land)
        forceBridge.onTouchMove(create_proxy(self._move))
        listen(document, "touchend", self._lift)

    def _land(self, event: Event) -> None:
        # The end of a touch goes unheard if its element has been redrawn.
        down = {touch.identifier for touch in event.touches}
        earlier = down - {touch.identifier for touch in event.changedTouches}
        self._contacts = {key: each for key, each in self._contacts.items() if key in earlier}
        self._resting &= earlier
        self._accompanied = down if len(down) > 1 else set()
        for touch in event.changedTouches:
            self._contacts[touch.identifier] = Contact(_sample(touch, event))
        for key, contact in self._contacts.items():
            outstayed = contact.has_lingered(event.timeStamp) and any(
                not self._contacts[new].is_broader_than(contact) for new in down - earlier
            )
            if outstayed:
                self._resting.add(key)

    def _move(self, identifier: int, x: float, y: float, size: float, time: float) -> None:
        if contact := self._contacts.get(identifier):
            contact.update(Sample(identifier, [(x, y)], size, time))

    def _lift(self, event: Event) -> None:
        for touch in event.changedTouches:
            if contact := self._contacts.get(touch.identifier):
                contact.update(_sample(touch, event))
        for touch in event.changedTouches:
            contact, button = self._contacts.get(touch.identifier), touch.target.closest(_PRESSABLE)
            if not (contact and button):
                continue
            if touch.identifier in self._accompanied or contact.has_lingered(event.timeStamp):
                if event.cancelable:
                    event.preventDefault()  # This withholds any click of the browser's own.
                if self._is_a_tap(contact):
                    _click(button, touch)

    def _is_a_tap(self, contact: Contact) -> bool:
        return not (
            contact.strayed >= _SHAKY_TAP_PIXELS
            or contact.is_hand_sized
            or contact.first.pointer in self._resting
            or any(map(contact.is_broader_than, self._contacts.values()))
        )


def _sample(touch: Any, event: Event) -> Sample:
    size = 2 * max(getattr(touch, "radiusX", 1), getattr(touch, "radiusY", 1))
    return Sample(touch.identifier, [(touch.clientX, touch.clientY)], size, event.timeStamp)


def _click(button: Any, touch: Any) -> None:
    """With a place and a count, so that it can be told to be half of a double tap."""
    details = js_object(
        bubbles=True, cancelable=True, detail=1, clientX=touch.clientX, clientY=touch.clientY
    )
    button.dispatchEvent(window.MouseEvent.new("click", details))
