"""Time and chance."""

from asyncio import Task, ensure_future, sleep
from collections.abc import Awaitable, Callable, Coroutine

from pyodide.ffi import JsException, create_once_callable
from pyscript import document, window

from force_page.platform.browser.interop import js_object

_DAY_IN_MINUTES = 24 * 60


class BrowserClock:
    def now(self) -> int:
        return int(window.Date.now())

    def today(self) -> int:
        now = window.Date.new()
        return int((now.getTime() / 60_000 - now.getTimezoneOffset()) // _DAY_IN_MINUTES)

    def format_time(self, milliseconds: int) -> str:
        style = js_object(dateStyle="medium", timeStyle="short")
        try:
            dates = window.Intl.DateTimeFormat.new(document.documentElement.lang, style)
            return str(dates.format(float(milliseconds)))
        except (JsException, OverflowError):
            return ""

    def frame_time(self) -> float:
        return float(window.performance.now())

    def next_frame(self, callback: Callable[[float], None]) -> None:
        window.requestAnimationFrame(create_once_callable(callback))

    def call_later(self, milliseconds: int, callback: Callable[[], None]) -> None:
        window.setTimeout(create_once_callable(callback), milliseconds)

    def sleep(self, milliseconds: float) -> Awaitable[None]:
        return sleep(milliseconds / 1000)

    def start(self, work: Coroutine[object, object, None]) -> Task[None]:
        return ensure_future(work)


class BrowserRandomness:
    def fraction(self) -> float:
        return float(window.Math.random())

    def new_id(self) -> str:
        return bytes(window.crypto.getRandomValues(window.Uint8Array.new(6)).to_bytes()).hex()
