"""The tab's address and history."""

from collections.abc import Callable
from contextlib import suppress

from pyodide.ffi import JsException
from pyscript import window

from force_page.platform.browser.interop import listen
from force_page.platform.urls import split_fragment

_BETWEEN = "\n"  # JSON has none.


class SessionHistory:
    """Safari limits how often an entry may be written. A refused write is made up by the next."""

    def __init__(self) -> None:
        self.carried = _state().partition(_BETWEEN)[2]
        """A text that goes with whichever entry is current."""

    def carry(self, text: str) -> None:
        if text != self.carried:
            self.carried = text
            self.replace(self.fragment(), self.state())

    def page_url(self) -> str:
        return split_fragment(str(window.location.href))[0].partition("?")[0]

    def fragment(self) -> str:
        return split_fragment(str(window.location.href))[1]

    def state(self) -> str:
        return _state().partition(_BETWEEN)[0]

    def push(self, fragment: str, state: str) -> None:
        with suppress(JsException):
            window.history.pushState(self._with_carried(state), "", _with_fragment(fragment))

    def replace(self, fragment: str, state: str) -> None:
        with suppress(JsException):
            window.history.replaceState(self._with_carried(state), "", _with_fragment(fragment))

    def go(self, steps: int) -> None:
        window.history.go(steps)

    def reload(self) -> None:
        window.location.reload()

    def replace_parameter(self, name: str, value: str) -> None:
        address = window.URL.new(window.location.href)
        if address.searchParams.has(name):
            address.searchParams.set(name, value)
            with suppress(JsException):
                window.history.replaceState(window.history.state, "", address.href)

    def on_change(self, handler: Callable[[], None]) -> None:
        def changed(_: object) -> None:
            if _state().partition(_BETWEEN)[2] != self.carried:
                self.replace(self.fragment(), self.state())
            handler()

        listen(window, "popstate", changed)

    def _with_carried(self, state: str) -> str:
        return state + _BETWEEN + self.carried if self.carried else state


def _state() -> str:
    state = window.history.state
    return state if isinstance(state, str) else ""


def _with_fragment(fragment: str) -> str:
    return split_fragment(str(window.location.href))[0] + fragment
