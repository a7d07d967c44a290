"""Timing a page: its events, by stopwatch.js, and its main thread as a whole."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import CDPSession

from benchmarks.report import Measure
from harness import Board


class Stopwatch:
    def __init__(self, board: Board) -> None:
        """Call this before the page is loaded."""
        self._board = board
        board.page.add_init_script(path=Path(__file__).with_suffix(".js"))

    @contextmanager
    def timing(self, **measures: Measure) -> Iterator[None]:
        """Add the block's times to the measures, each named for an event type or "frame"."""
        self._take()
        yield
        times = self._take()
        for kind, measure in measures.items():
            measure.milliseconds += times.get(kind, [])

    def _take(self) -> dict[str, list[float]]:
        self._board.next_frame()  # Chromium holds pointer moves back until the next frame.
        times: dict[str, list[float]] = self._board.page.evaluate("takeTimes()")
        return times


class ProcessorClock:
    """The main thread's processor time: handlers, frames, timers, style, layout and painting."""

    def __init__(self, devtools: CDPSession) -> None:
        self._devtools = devtools
        devtools.send("Performance.enable")
        self._start = self._read()

    def elapsed(self) -> float:
        """In milliseconds."""
        return self._read() - self._start

    def _read(self) -> float:
        metrics = self._devtools.send("Performance.getMetrics")["metrics"]
        return 1000 * float(next(each["value"] for each in metrics if each["name"] == "ThreadTime"))
