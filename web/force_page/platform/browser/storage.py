"""localStorage, under our own prefix. Being synchronous, it loses nothing to a killed tab."""

from collections.abc import Callable
from contextlib import suppress

from pyodide.ffi import JsException
from pyscript import window

from force_page.platform.browser.history import SessionHistory
from force_page.platform.browser.interop import Event, listen
from force_page.platform.storage import StorageError

_PREFIX = "force:"
_TAB_ENTRY = "force-refused"
_TAB_PROFILE = "force-profile"
# Where storage is denied, even reaching for it throws, and some browsers have none at all.
_UNAVAILABLE = JsException, AttributeError, TypeError


class LocalStorage:
    def names(self, prefix: str = "") -> list[str]:
        try:
            keys = window.forceProfile.keys(_PREFIX + prefix).to_py()
        except _UNAVAILABLE:
            return []
        return [key[len(_PREFIX) :] for key in keys]

    def read(self, name: str) -> str | None:
        try:
            text = window.localStorage.getItem(_PREFIX + name)
        except _UNAVAILABLE:
            return None
        return text if isinstance(text, str) else None

    def write(self, name: str, text: str) -> None:
        try:
            window.localStorage.setItem(_PREFIX + name, text)
        except _UNAVAILABLE as error:
            raise StorageError from error

    def remove(self, name: str) -> None:
        with suppress(*_UNAVAILABLE):
            window.localStorage.removeItem(_PREFIX + name)

    def on_change(self, handler: Callable[[str | None], None]) -> None:
        def changed(event: Event) -> None:
            if not isinstance(event.key, str):  # Storage has been cleared.
                handler(None)
            elif event.key.startswith(_PREFIX):
                handler(event.key[len(_PREFIX) :])

        listen(window, "storage", changed)
        # A page that was kept for the Back button has heard nothing meanwhile.
        listen(window, "pageshow", lambda event: handler(None) if event.persisted else None)


class SessionStorage:
    """It has room of its own. Where it is denied, only the tab's history outlasts a reload."""

    def __init__(self, history: SessionHistory) -> None:
        self._history = history

    def read(self) -> str:
        with suppress(*_UNAVAILABLE):
            return self._history.carried or window.sessionStorage.getItem(_TAB_ENTRY) or ""
        return ""

    def write(self, text: str) -> None:
        try:
            window.sessionStorage.removeItem(_TAB_ENTRY)
            if text:
                window.sessionStorage.setItem(_TAB_ENTRY, text)
        except _UNAVAILABLE:
            self._history.carry(text)
        else:
            self._history.carry("")

    def read_profile(self) -> str | None:
        with suppress(*_UNAVAILABLE):
            profile_id = window.sessionStorage.getItem(_TAB_PROFILE)
            return profile_id if isinstance(profile_id, str) else None
        return None

    def write_profile(self, profile_id: str) -> None:
        with suppress(*_UNAVAILABLE):
            window.sessionStorage.setItem(_TAB_PROFILE, profile_id)
