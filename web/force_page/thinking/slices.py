"""Thinking without holding up the event loop."""

from asyncio import sleep
from collections.abc import Generator
from time import perf_counter
from typing import TypeVar

T = TypeVar("T")

_SLICE_SECONDS = 0.006  # With the step that overruns it, about half a frame.


async def in_slices(search: Generator[None, None, T]) -> T:
    """Cancelling the task drops the search at its next pause."""
    while True:
        pause_at = perf_counter() + _SLICE_SECONDS
        try:
            while perf_counter() < pause_at:
                next(search)
        except StopIteration as stop:
            answer: T = stop.value
            return answer
        await sleep(0)
