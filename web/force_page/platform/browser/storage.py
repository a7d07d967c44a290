"""localStorage, under our own prefix. Being synchronous, it loses nothing to a killed tab."""

from pyodide.ffi import JsException
from pyscript import window

from force_page.platform.services import StorageError

_PREFIX = "force:"
# Where storage is denied, even reaching for it throws, and some browsers have none at all.
_UNAVAILABLE = JsException, AttributeError, TypeError


class LocalStorage:
    def names(self) -> list[str]:
        try:
            keys = list(window.Object.keys(window.localStorage))
        except _UNAVAILABLE:
            return []
        return [key.removeprefix(_PREFIX) for key in keys if key.startswith(_PREFIX)]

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
        try:
            window.localStorage.removeItem(_PREFIX + name)
        except _UNAVAILABLE as error:
            raise StorageError from error
