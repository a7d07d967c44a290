"""Both ends of the line to the Worker. web/worker.js starts Python there."""

from collections.abc import Callable
from typing import Any

import js
from pyodide.ffi import JsException, create_proxy, to_js


class WebWorker:
    def __init__(self, worker: Any) -> None:
        self._worker = worker

    def post(self, message: str) -> None:
        self._worker.postMessage(message)

    def stop(self) -> None:
        self._worker.terminate()


class WebWorkers:
    def start(
        self, on_message: Callable[[str], None], on_error: Callable[[], None]
    ) -> WebWorker | None:
        def fail(event: Any) -> None:
            event.preventDefault()
            on_error()

        options = to_js({"type": "module"}, dict_converter=js.Object.fromEntries)
        try:
            worker = js.Worker.new("worker.js", options)
        except (JsException, AttributeError):  # As in a sandboxed frame.
            return None
        worker.addEventListener("message", create_proxy(lambda event: on_message(event.data)))
        worker.addEventListener("error", create_proxy(fail))
        return WebWorker(worker)


def post_to_page(message: str) -> None:
    js.postMessage(message)


def listen_to_page(handler: Callable[[str], None]) -> None:
    js.addEventListener("message", create_proxy(lambda event: handler(event.data)))
