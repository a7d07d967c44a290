"""A double tap or a held key presses a button, and not what that press has brought up."""

from math import dist, inf

from pyscript import document

from force_page.platform.browser.interop import Event, listen

# The most milliseconds, and pixels, between the two presses.
_FINGER, _MOUSE = (300, 24), (500, 5)


class DoubleTaps:
    """A button marked `data-repeats`, such as Undo, can be pressed as fast as anyone likes."""

    def __init__(self) -> None:
        self._place, self._time = (0.0, 0.0), -inf
        self._command: str | None = None
        """What the first press ran. `None` if it was on the board."""
        self._second_press: str | None = None
        """The kind of pointer, if the press under way came hard upon another."""
        listen(document, "pointerdown", self._press, first=True)
        listen(document, "click", self._click, first=True)
        listen(document, "keydown", _ignore_held_key, first=True)

    def _press(self, event: Event) -> None:
        delay, slip = _MOUSE if event.pointerType == "mouse" else _FINGER
        soon = event.timeStamp - self._time < delay
        is_second = soon and dist(self._place, (event.clientX, event.clientY)) < slip
        self._second_press = event.pointerType if is_second else None
        if not is_second:
            self._time = -inf
        elif self._command:
            event.stopPropagation()  # The board acts on the press, without waiting for a click.

    def _click(self, event: Event) -> None:
        pointer, self._second_press = self._second_press, None
        button = event.target.closest("[data-do]")
        command = button.dataset.do if button else None
        # `detail` is 0 for a key. A mouse counts its own clicks, but not every touch screen does.
        doubled = pointer and event.detail >= (2 if pointer == "mouse" else 1)
        may_repeat = not button or button.matches("[data-repeats], [aria-pressed]")
        if doubled and not (may_repeat and command == self._command):
            _stop(event)
        elif event.detail and (button or event.target.closest(".board")):
            self._place, self._time = (event.clientX, event.clientY), event.timeStamp
            self._command = command


def _ignore_held_key(event: Event) -> None:
    if not getattr(event, "repeat", False):
        return
    pressable = {"Enter": "button, summary, a, input", " ": "button, summary", "Escape": "*"}
    selector = pressable.get(event.key)
    if selector and event.target.matches(selector) and not event.target.matches("[data-repeats]"):
        _stop(event)


def _stop(event: Event) -> None:
    event.preventDefault()
    event.stopPropagation()
