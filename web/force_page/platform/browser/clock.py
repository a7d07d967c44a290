"""Time and chance."""

from asyncio import Task, ensure_future, sleep
from collections.abc import Awaitable, Callable, Coroutine
from itertools import count

from js import forceBridge
from pyodide.ffi import JsException, create_proxy
from pyscript import document, window

from force_page.platform.browser.interop import js_object

_DAY_IN_MINUTES = 24 * 60


class BrowserClock:
    """The browser calls back through two lasting proxies, since a new one takes long to make."""

    def __init__(self) -> None:
        self._awaiting_frame: list[Callable[[float], None]] = []
        self._awaiting_time: dict[int, Callable[[], None]] = {}
        self._tickets = count()
        self._on_frame = create_proxy(lambda now: self._awaiting_frame.pop(0)(now))
        self._on_time = create_proxy(lambda ticket: self._awaiting_time.pop(ticket)())
        self._next_frame, self._call_later = forceBridge.nextFrame, forceBridge.callLater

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
        self._awaiting_frame.append(callback)
        self._next_frame(self._on_frame)

    def call_later(self, milliseconds: int, callback: Callable[[], None]) -> None:
        ticket = next(self._tickets)
        self._awaiting_time[ticket] = callback
        self._call_later(self._on_time, milliseconds, ticket)

    def sleep(self, milliseconds: float) -> Awaitable[None]:
        return sleep(milliseconds / 1000)

    def start(self, work: Coroutine[object, object, None]) -> Task[None]:
        return ensure_future(work)


class BrowserRandomness:
    def fraction(self) -> float:
        return float(window.Math.random())

    def new_id(self) -> str:
        return bytes(window.crypto.getRandomValues(window.Uint8Array.new(6)).to_bytes()).hex()
