"""Small preferences, and progress through lessons and puzzles."""

from contextlib import suppress

from force_page.platform.services import Storage, StorageError

_PREFIX = "setting:"


class Settings:
    """Each name belongs to one feature. One that cannot be stored holds until the page closes."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._unstored: dict[str, str] = {}

    def unstored(self) -> dict[str, str]:
        """The entries that storage has refused."""
        return {_PREFIX + name: value for name, value in self._unstored.items() if value}

    def names(self, prefix: str) -> set[str]:
        """Those that begin with `prefix`."""
        stored = (name for name in self._storage.names() if name.startswith(_PREFIX + prefix))
        unstored = {name for name in self._unstored if name.startswith(prefix)}
        return unstored.union(name.removeprefix(_PREFIX) for name in stored)

    def __getitem__(self, name: str) -> str:
        return self._unstored.get(name, self._storage.read(_PREFIX + name) or "")

    def __setitem__(self, name: str, value: str) -> None:
        self._unstored[name] = value
        with suppress(StorageError):
            if value:
                self._storage.write(_PREFIX + name, value)
            else:
                self._storage.remove(_PREFIX + name)
            del self._unstored[name]
