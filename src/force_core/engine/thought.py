"""Searches as generators, so that the same code runs in a Worker, in time slices and natively."""

from collections.abc import Callable, Generator
from time import perf_counter
from typing import NamedTuple, TypeVar

T = TypeVar("T")

Thought = Generator[None, None, T]
"""A search. It yields every millisecond or two, and returns its answer. To cancel it, drop it."""


class Budget(NamedTuple):
    """How long a thought may take. With `nodes` alone, a seed always gives the same answer."""

    seconds: float | None = None
    nodes: int | None = None
    clock: Callable[[], float] = perf_counter


def finish(thought: Thought[T]) -> T:
    """Think to the end without pausing."""
    while True:
        try:
            next(thought)
        except StopIteration as stop:
            answer: T = stop.value
            return answer
