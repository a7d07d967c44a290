"""The Worker's side of thinking. web/worker.js starts it."""

import json
from asyncio import Task, ensure_future
from collections.abc import Callable

from force_core import IllegalAction, read_link
from force_page.thinking.jobs import begin_job
from force_page.thinking.protocol import Job
from force_page.thinking.slices import in_slices


class JobServer:
    def __init__(self, post: Callable[[str], None]) -> None:
        self._post = post
        self._tasks: dict[int, Task[None]] = {}
        post(json.dumps({"ready": True}))

    def receive(self, message: str) -> None:
        """A request with no job cancels the one that has its number."""
        request = json.loads(message)
        number = request["number"]
        if "job" in request:
            self._tasks[number] = ensure_future(self._answer(**request))
        elif task := self._tasks.pop(number, None):
            task.cancel()

    async def _answer(self, number: int, job: str, link: str, arguments: list[object]) -> None:
        def report(percent: int) -> None:
            self._post(json.dumps({"number": number, "progress": percent}))

        try:
            position = read_link(link).position
            # Sliced here too, so that a cancellation can get in.
            answer = await in_slices(begin_job(Job(job), position, arguments, on_progress=report))
            self._post(json.dumps({"number": number, "answer": answer}))
        except IllegalAction as refusal:
            refused = refusal.reason.name, refusal.items
            self._post(json.dumps({"number": number, "refusal": refused}))
        except Exception:
            self._post(json.dumps({"failed": True}))
            raise
        finally:
            self._tasks.pop(number, None)
