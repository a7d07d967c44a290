"""Keeping the screen lit. The browser lets go whenever the tab is hidden."""

from asyncio import Task, ensure_future
from contextlib import suppress
from typing import Any

from pyodide.ffi import JsException
from pyscript import document, window

from force_page.platform.browser.interop import listen


class WakeLock:
    def __init__(self) -> None:
        self._is_wanted = False
        self._held: Any = None
        self._asking: Task[None] | None = None
        listen(document, "visibilitychange", lambda _: self._ask())

    def want(self, is_wanted: bool) -> None:
        if is_wanted != self._is_wanted:
            self._is_wanted = is_wanted
            self._ask()

    def _ask(self) -> None:
        self._asking = ensure_future(self._update(self._asking))

    async def _update(self, earlier: Task[None] | None) -> None:
        if earlier:
            await earlier
        with suppress(JsException, AttributeError):  # It is refused, or the browser has none.
            held, self._held = self._held, None
            if held:
                await held.release()
            if self._is_wanted and not document.hidden:
                self._held = await window.navigator.wakeLock.request("screen")
