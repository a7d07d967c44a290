"""The Worker's side of thinking. web/worker.js starts it."""

import json
from asyncio import Task, ensure_future
from typing import Any

import js
from pyodide.ffi import create_proxy

from force_core import read_link
from force_page.thinking.jobs import JOBS
from force_page.thinking.slices import in_slices

_tasks: dict[int, Task[None]] = {}


def serve() -> None:
    js.addEventListener("message", create_proxy(_receive))
    js.postMessage(json.dumps({"ready": True}))


def _receive(event: Any) -> None:
    request = json.loads(event.data)
    number = request["number"]
    if "job" in request:
        _tasks[number] = ensure_future(_answer(**request))
    elif task := _tasks.pop(number, None):
        task.cancel()


async def _answer(number: int, job: str, link: str, arguments: list[object]) -> None:
    try:
        # Sliced here too, so that word of a cancellation can get in.
        answer = await in_slices(JOBS[job](read_link(link).position, *arguments))
        js.postMessage(json.dumps({"number": number, "answer": answer}))
    except Exception:
        js.postMessage(json.dumps({"failed": True}))
        raise
    finally:
        _tasks.pop(number, None)
