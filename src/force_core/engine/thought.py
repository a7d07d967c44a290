"""Searches as generators, so that the same code runs in a Worker, in time slices and natively."""

from collections.abc import Callable, Generator
from time import perf_counter
from typing import NamedTuple, TypeVar

T = TypeVar("T")

Thought = Generator[None, None, T]
"""A search. It yields every millisecond or two, and returns its answer. To cancel it, drop it."""

LEAST_NODES = 6000
"""A floor that keeps every level's character: half a second in a laptop's browser."""


class Budget(NamedTuple):
    """How long a thought may take. With `nodes` alone, a seed always gives the same answer."""

    seconds: float | None = None
    nodes: int | None = None
    clock: Callable[[], float] = perf_counter
    least_nodes: int = 0
    """The clock ends no thought before it has searched this many nodes."""
    on_overtime: Callable[[float], None] | None = None
    """Told what part of `least_nodes` is done, while that keeps a thought past its time."""

    def is_spent(self, started: float, nodes: int) -> bool:
        """Whether a thought that began at `started`, and has searched `nodes`, must stop."""
        if self.nodes is not None and nodes >= self.nodes:
            return True
        if self.seconds is None or self.clock() - started < self.seconds:
            return False
        if nodes < self.least_nodes and self.on_overtime:
            self.on_overtime(nodes / self.least_nodes)
        return nodes >= self.least_nodes


def finish(thought: Thought[T]) -> T:
    """Think to the end without pausing."""
    while True:
        try:
            next(thought)
        except StopIteration as stop:
            answer: T = stop.value
            return answer
