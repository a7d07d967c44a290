"""The two seconds after a win: the band snaps, the board sparkles, and the stars arrive."""

from math import cos, sin, tau

from force_page.platform.dom import Document
from force_page.platform.services import Clock
from force_page.state.events import Celebrated, Events, StarArrived
from force_page.state.tasks import TaskSlot

# celebration.css keeps the same times.
_FIRST_STAR_MS, _NEXT_STAR_MS, _WHOLE_MS = 900, 300, 2200

_SPARKS = 30
_GOLDEN_ANGLE = 0.382 * tau  # It spreads any number of sparks evenly.


class Celebration:
    """It never holds up any input."""

    def __init__(self, document: Document, clock: Clock, events: Events, task: TaskSlot) -> None:
        self._document, self._clock, self._events, self._task = document, clock, events, task
        self._game, self._sky = document.find("#game"), document.find("#celebration")
        self.is_running = False

    def start(self, winner: int, stars: int = 0) -> None:
        self.stop()
        self.is_running = True
        if not self._document.prefers_reduced_motion():
            self._game.set("data-celebrating", str(winner))
            self._sky.show(_burst())
        self._events.publish(Celebrated())
        self._task.start(self._run(stars))

    def stop(self) -> None:
        if self.is_running:
            self._task.cancel()
            self._clear()

    async def _run(self, stars: int) -> None:
        await self._clock.sleep(_FIRST_STAR_MS)
        for order in range(stars):
            self._events.publish(StarArrived(order))
            await self._clock.sleep(_NEXT_STAR_MS)
        await self._clock.sleep(_WHOLE_MS - _FIRST_STAR_MS - stars * _NEXT_STAR_MS)
        self._clear()

    def _clear(self) -> None:
        self.is_running = False
        self._game.set("data-celebrating", None)
        self._sky.show("")


def _burst() -> str:
    sparks = ""
    for index in range(_SPARKS):
        angle, reach = index * _GOLDEN_ANGLE, 14 + 34 * ((index + 1) / _SPARKS) ** 0.5
        x, y = reach * cos(angle), reach * sin(angle)
        sparks += f"<i style='--x:{x:.0f}cqmin;--y:{y:.0f}cqmin;--wave:{index % 4}'></i>"
    return f"<b></b>{sparks}"
