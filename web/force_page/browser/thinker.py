"""The page's side of thinking: in a Worker once one is up, and in slices until then."""

import json
from asyncio import Future, get_event_loop
from contextlib import suppress
from functools import cache
from itertools import count
from typing import Any

from pyodide.ffi import JsException
from pyscript import window

from force_core import Game, write_link
from force_page.browser.dom import Event, js_object, listen
from force_page.thinking.slices import in_slices


class _WorkerFailed(Exception):
    pass


class Thinker:
    def __init__(self) -> None:
        self._ready = False
        self._numbers = count()
        self._waiting: dict[int, Future[Any]] = {}
        with suppress(JsException, AttributeError):  # As in a sandboxed frame.
            self._worker = window.Worker.new("worker.js", js_object(type="module"))
            listen(self._worker, "message", self._receive)
            listen(self._worker, "error", self._give_up)

    async def ask(self, job: str, game: Game, *arguments: object) -> Any:
        """The answer to one of `thinking.jobs`. Cancelling the task stops the thinking."""
        if self._ready:
            with suppress(_WorkerFailed):
                return await self._ask_worker(job, game, arguments)
        from force_page.thinking.jobs import JOBS  # The engine is big; a Worker spares loading it.

        return await in_slices(JOBS[job](game.position, *arguments))

    async def _ask_worker(self, job: str, game: Game, arguments: tuple[object, ...]) -> Any:
        number = next(self._numbers)
        answer = self._waiting[number] = get_event_loop().create_future()
        self._send(number=number, job=job, link=write_link(game), arguments=arguments)
        try:
            return await answer
        finally:
            del self._waiting[number]
            if answer.cancelled():
                self._send(number=number)

    def _send(self, **request: object) -> None:
        self._worker.postMessage(json.dumps(request))

    def _receive(self, event: Event) -> None:
        reply = json.loads(event.data)
        if "ready" in reply:
            self._ready = True
        elif "failed" in reply:
            self._give_up(event)
        elif (answer := self._waiting.get(reply["number"])) and not answer.done():
            answer.set_result(reply["answer"])

    def _give_up(self, event: Event) -> None:
        event.preventDefault()
        self._ready = False
        self._worker.terminate()
        for answer in self._waiting.values():
            if not answer.done():
                answer.set_exception(_WorkerFailed())


@cache
def thinker() -> Thinker:
    """The one thinker. Its Worker starts at the first call, and so never delays the page."""
    return Thinker()
