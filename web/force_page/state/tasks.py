"""Background work."""

from asyncio import Task
from collections.abc import Callable, Coroutine

from force_page.platform.services import Clock


class TaskSlot:
    """One owner's one task. Starting another cancels it; nobody else can."""

    def __init__(self, clock: Clock, on_done: Callable[[], None]) -> None:
        self._clock, self._on_done = clock, on_done
        self._task: Task[None] | None = None

    @property
    def is_running(self) -> bool:
        return self._task is not None

    def start(self, work: Coroutine[object, object, None]) -> None:
        self.cancel()
        self._task = self._clock.start(work)
        self._task.add_done_callback(self._finish)

    def cancel(self) -> None:
        if self._task:
            self._task.cancel()
        self._task = None

    def _finish(self, task: Task[None]) -> None:
        if task is self._task:
            self._task = None
        self._on_done()
        if not task.cancelled():
            task.result()  # A fault must reach the console.
