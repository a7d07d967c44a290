"""Splitting a budget between searches, and counting what is left of it."""

from typing import TypeVar

from force_core.engine.search_task import Budget, SearchTask

T = TypeVar("T")

_NODES_PER_PAUSE = 24  # About what a search does between two pauses.


def share(budget: Budget, part: float) -> Budget:
    """That part of `budget`."""
    return budget._replace(
        seconds=None if budget.seconds is None else budget.seconds * part,
        nodes=None if budget.nodes is None else max(1, int(budget.nodes * part)),
        least_nodes=int(budget.least_nodes * part),
    )


class RemainingBudget:
    """What is left of a budget, counted from now."""

    def __init__(self, budget: Budget) -> None:
        self._budget = budget
        self._started = budget.clock()
        self.nodes = 0

    @property
    def is_spent(self) -> bool:
        return self._budget.is_spent(self._started, self.nodes)

    def attempt(self, task: SearchTask[T]) -> SearchTask[T | None]:
        """The answer of a task that has no budget of its own, or `None` if this runs out."""
        while not self.is_spent:
            try:
                next(task)
            except StopIteration as stop:
                answer: T = stop.value
                return answer
            self.nodes += _NODES_PER_PAUSE
            yield
        return None
