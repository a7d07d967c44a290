"""Searches as generators, so that the same code runs in a Worker, in time slices and natively."""

from collections.abc import Callable, Generator
from time import perf_counter
from typing import NamedTuple, TypeVar

T = TypeVar("T")

SearchTask = Generator[None, None, T]
"""A search. It yields every millisecond or two, and returns its answer. To cancel it, drop it."""

LEAST_NODES = 6000
"""Enough for each level to keep its strength on a slow device. A laptop needs half a second."""


class Budget(NamedTuple):
    """How long a task may take. With `nodes` alone, a seed always gives the same answer."""

    seconds: float | None = None
    nodes: int | None = None
    clock: Callable[[], float] = perf_counter
    least_nodes: int = 0
    """The time limit applies only once this many nodes have been searched."""
    on_overtime: Callable[[float], None] | None = None
    """Called with the fraction of `least_nodes` done, while the search runs past its time."""

    def is_spent(self, started: float, nodes: int) -> bool:
        """Whether a task that began at `started`, and has searched `nodes`, must stop."""
        if self.nodes is not None and nodes >= self.nodes:
            return True
        if self.seconds is None or self.clock() - started < self.seconds:
            return False
        if nodes < self.least_nodes and self.on_overtime:
            self.on_overtime(nodes / self.least_nodes)
        return nodes >= self.least_nodes


def finish(task: SearchTask[T]) -> T:
    """Run `task` to its end without pausing."""
    while True:
        try:
            next(task)
        except StopIteration as stop:
            answer: T = stop.value
            return answer
