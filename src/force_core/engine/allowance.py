"""Splitting a budget between searches, and counting what is left of it."""

from typing import TypeVar

from force_core.engine.thought import Budget, Thought

T = TypeVar("T")

_NODES_PER_PAUSE = 24  # About what a search does between two pauses.


def share(budget: Budget, part: float) -> Budget:
    """That part of `budget`."""
    seconds, nodes, clock = budget
    return Budget(
        None if seconds is None else seconds * part,
        None if nodes is None else max(1, int(nodes * part)),
        clock,
    )


class Allowance:
    """What is left of a budget, counted from now."""

    def __init__(self, budget: Budget) -> None:
        self._budget = budget
        self._started = budget.clock()
        self.nodes = 0

    @property
    def is_spent(self) -> bool:
        seconds, nodes, clock = self._budget
        if nodes is not None and self.nodes >= nodes:
            return True
        return seconds is not None and clock() - self._started >= seconds

    def attempt(self, thought: Thought[T]) -> Thought[T | None]:
        """The answer of a thought that has no budget of its own, or `None` if this runs out."""
        while not self.is_spent:
            try:
                next(thought)
            except StopIteration as stop:
                answer: T = stop.value
                return answer
            self.nodes += _NODES_PER_PAUSE
            yield
        return None
