"""The tab's address and history."""

from collections.abc import Callable
from contextlib import suppress

from pyodide.ffi import JsException
from pyscript import window

from force_page.platform.browser.interop import listen
from force_page.platform.urls import split_fragment


class SessionHistory:
    """Safari limits how often an entry may be written. A refused write is made up by the next."""

    def page_url(self) -> str:
        return split_fragment(str(window.location.href))[0].partition("?")[0]

    def fragment(self) -> str:
        return split_fragment(str(window.location.href))[1]

    def state(self) -> str:
        state = window.history.state
        return state if isinstance(state, str) else ""

    def push(self, fragment: str, state: str) -> None:
        with suppress(JsException):
            window.history.pushState(state, "", _with_fragment(fragment))

    def replace(self, fragment: str, state: str) -> None:
        with suppress(JsException):
            window.history.replaceState(state, "", _with_fragment(fragment))

    def go(self, steps: int) -> None:
        window.history.go(steps)

    def replace_parameter(self, name: str, value: str) -> None:
        address = window.URL.new(window.location.href)
        if address.searchParams.has(name):
            address.searchParams.set(name, value)
            with suppress(JsException):
                window.history.replaceState(window.history.state, "", address.href)

    def on_change(self, handler: Callable[[], None]) -> None:
        listen(window, "popstate", lambda _: handler())


def _with_fragment(fragment: str) -> str:
    return split_fragment(str(window.location.href))[0] + fragment
