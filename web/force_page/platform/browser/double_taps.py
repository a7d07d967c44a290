"""A double tap on a button presses it, and not what that press has brought under the finger."""

from math import dist, inf

from pyscript import document

from force_page.platform.browser.interop import Event, listen

_DOUBLE_TAP_MS = 300
_FINGER_SLIPS, _MOUSE_SLIPS = 24, 5  # Pixels between the two presses.


class DoubleTaps:
    """A button that is still there, such as Undo, can be pressed as fast as anyone likes."""

    def __init__(self) -> None:
        self._place, self._time = (0.0, 0.0), -inf
        self._command: tuple[str, str] | None = None
        self._second_press: str | None = None
        """The kind of pointer, if the press under way came hard upon a button's."""
        listen(document, "pointerdown", self._press, first=True)
        listen(document, "click", self._click, first=True)

    def _press(self, event: Event) -> None:
        slip = _MOUSE_SLIPS if event.pointerType == "mouse" else _FINGER_SLIPS
        soon = event.timeStamp - self._time < _DOUBLE_TAP_MS
        is_second = soon and dist(self._place, (event.clientX, event.clientY)) < slip
        self._second_press = event.pointerType if is_second else None
        if is_second:
            event.stopPropagation()  # The board acts on the press, without waiting for a click.
        else:
            self._time = -inf

    def _click(self, event: Event) -> None:
        pointer, self._second_press = self._second_press, None
        button = event.target.closest("[data-do]")
        command = (button.dataset.do, button.getAttribute("data-with") or "") if button else None
        # `detail` is 0 for a key. A mouse counts its own clicks, but not every touch screen does.
        doubled = pointer and event.detail >= (2 if pointer == "mouse" else 1)
        if doubled and command != self._command:
            event.preventDefault()
            event.stopPropagation()
        elif command and event.detail:
            self._place, self._time = (event.clientX, event.clientY), event.timeStamp
            self._command = command
