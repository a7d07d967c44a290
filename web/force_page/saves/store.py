"""Somewhere to keep text, which may refuse at any moment."""

from contextlib import suppress
from typing import Protocol


class StorageError(Exception):
    """Storage is denied or full."""


class Store(Protocol):
    """Reading a store that is denied finds nothing. Writing to it raises `StorageError`."""

    def names(self) -> list[str]: ...
    def read(self, name: str) -> str | None: ...
    def write(self, name: str, text: str) -> None: ...
    def remove(self, name: str) -> None: ...


class Settings:
    """Small preferences. One that cannot be stored still holds until the page closes."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._unstored: dict[str, str] = {}

    def __getitem__(self, name: str) -> str:
        return self._unstored.get(name, self._store.read(f"setting:{name}") or "")

    def __setitem__(self, name: str, value: str) -> None:
        self._unstored[name] = value
        with suppress(StorageError):
            self._store.write(f"setting:{name}", value)
            del self._unstored[name]
