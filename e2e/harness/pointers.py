"""A mouse and real touches behind one interface, so that a test can run with either."""

import time
from abc import ABC, abstractmethod
from typing import Any

from harness.board import Board, Pixel, Spot

FINGERTIP_RADIUS = 10.0


class Pointer(ABC):
    def __init__(self, board: Board) -> None:
        self.board = board
        self._at: Pixel | None = None

    def down(self, spot: Spot) -> None:
        self._at = self.board.pixel(spot)
        self._press(self._at)

    def move(self, *spots: Spot, steps: int = 1) -> None:
        """Go straight to each spot in turn, with `steps` events for each leg."""
        for end in self.board.pixels(spots):
            start = self._at or end
            for step in range(1, steps + 1):
                part = step / steps
                self._at = start.shifted((end.x - start.x) * part, (end.y - start.y) * part)
                self._go(self._at)

    def up(self) -> None:
        """Let go, and wait for the page to draw its answer."""
        self._release()
        self.board.next_frame()

    def tap(self, *spots: Spot) -> None:
        """Tap each spot in turn."""
        for spot in spots:
            self.down(spot)
            self.up()

    def drag(self, start: Spot, *spots: Spot, steps: int = 3) -> None:
        self.down(start)
        self.move(*spots, steps=steps)
        self.up()

    @abstractmethod
    def _press(self, at: Pixel) -> None: ...

    @abstractmethod
    def _go(self, to: Pixel) -> None: ...

    @abstractmethod
    def _release(self) -> None: ...


class Mouse(Pointer):
    """`move` without `down` hovers."""

    def _press(self, at: Pixel) -> None:
        self._go(at)
        self.board.page.mouse.down()

    def _go(self, to: Pixel) -> None:
        self.board.page.mouse.move(*to)

    def _release(self) -> None:
        self.board.page.mouse.up()


class Touch(Pointer):
    """One finger. Its touches take the browser's own input path, so they can scroll and zoom."""

    def __init__(
        self, board: Board, radius: float = FINGERTIP_RADIUS, screen: "_Screen | None" = None
    ) -> None:
        super().__init__(board)
        self.radius = radius
        self._screen = screen or _Screen(board)
        self._id = self._screen.new_finger_id()

    def another_finger(self, radius: float = FINGERTIP_RADIUS) -> "Touch":
        """A further contact on the same screen. A radius of over 100 makes it a palm."""
        return Touch(self.board, radius, self._screen)

    def rest(self, spot: Spot) -> None:
        """Land on `spot` a second ago."""
        self._at = self.board.pixel(spot)
        self._report("touchStart", self._at, timestamp=time.time() - 1)

    def cancel(self) -> None:
        """Take every finger away from the page, as a system gesture or a phone call does."""
        self._screen.contacts.clear()
        self._screen.send("touchCancel", [])
        self.board.next_frame()

    def _press(self, at: Pixel) -> None:
        self._report("touchStart", at)

    def _go(self, to: Pixel) -> None:
        assert self._id in self._screen.contacts, "a finger cannot hover: put it down first"
        self._report("touchMove", to)

    def _release(self) -> None:
        # Unlike the other events, this one lists only the fingers that leave.
        self._screen.send("touchEnd", [self._screen.contacts.pop(self._id)])

    def _report(self, kind: str, at: Pixel, **details: float) -> None:
        size = {"radiusX": self.radius, "radiusY": self.radius}
        self._screen.contacts[self._id] = {"id": self._id, "x": at.x, "y": at.y, **size}
        self._screen.send(kind, list(self._screen.contacts.values()), **details)


class _Screen:
    """The touch screen that the fingers share."""

    def __init__(self, board: Board) -> None:
        self.contacts: dict[int, dict[str, Any]] = {}
        self._fingers = 0
        self._session = board.devtools
        self._session.send(
            "Emulation.setTouchEmulationEnabled", {"enabled": True, "maxTouchPoints": 10}
        )

    def new_finger_id(self) -> int:
        self._fingers += 1
        return self._fingers

    def send(self, kind: str, contacts: list[dict[str, Any]], **details: float) -> None:
        event = {"type": kind, "touchPoints": contacts, **details}
        self._session.send("Input.dispatchTouchEvent", event)
