"""Files and text, handed to the player and taken from them."""

from asyncio import Task, ensure_future, get_event_loop
from collections.abc import Callable
from typing import Any

from pyodide.ffi import JsException, to_js
from pyscript import document, window

from force_page.platform.browser.interop import Event, js_object, listen

_DOWNLOAD_SECONDS = 60


class BrowserFiles:
    def download(
        self, name: str, content: str | bytes, media_type: str = "application/octet-stream"
    ) -> None:
        """The default type keeps browsers from adding .txt to the name."""
        _download(name, window.Blob.new(to_js([content]), js_object(type=media_type)))

    def choose(self) -> None:
        document.querySelector("#sheet input[type='file']").click()

    def on_receive(self, handler: Callable[[str | bytes | None], None], most_bytes: int) -> None:
        _Receiver(handler, most_bytes)


class _Receiver:
    def __init__(self, handler: Callable[[str | bytes | None], None], most_bytes: int) -> None:
        self._handler, self._most_bytes = handler, most_bytes
        self._reading: Task[None] | None = None
        listen(document, "change", self._picked)
        listen(document, "dragover", lambda event: event.preventDefault())
        listen(document, "drop", self._dropped)
        listen(document, "paste", lambda event: self._take_text(event, event.clipboardData))

    def _picked(self, event: Event) -> None:
        if event.target.matches("[type='file']") and event.target.files.length:
            self._reading = ensure_future(self._read(event.target.files.item(0)))

    def _dropped(self, event: Event) -> None:
        if event.dataTransfer.files.length:
            event.preventDefault()
            self._reading = ensure_future(self._read(event.dataTransfer.files.item(0)))
        else:
            self._take_text(event, event.dataTransfer)

    def _take_text(self, event: Event, transfer: Any) -> None:
        if not event.target.closest("input, textarea") and (text := transfer.getData("text")):
            event.preventDefault()
            self._handler(text)

    async def _read(self, file: Any) -> None:
        try:
            content = await file.slice(0, self._most_bytes).arrayBuffer()
        except JsException:
            self._handler(None)
        else:
            self._handler(content.to_bytes())


def _download(name: str, blob: Any) -> None:
    link = document.createElement("a")
    link.href = url = window.URL.createObjectURL(blob)
    link.download = name
    link.click()
    get_event_loop().call_later(_DOWNLOAD_SECONDS, window.URL.revokeObjectURL, url)
