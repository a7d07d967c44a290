"""One profile's stored texts, and the writes that the browser has refused."""

import json
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from force_page.platform.storage import Storage, StorageError, TabStorage

_PROFILE = "profile:"
_NOT_THE_FIRST_PROFILES = _PROFILE, "device:"


class Refused(NamedTuple):
    text: str
    replaces: str | None
    """What storage held at the time. If that changes, the two have to be merged."""


class Entries:
    """A refused write stays with the tab. It reads as if stored, and is tried again later."""

    def __init__(self, storage: Storage, tab_storage: TabStorage, profile: str = "") -> None:
        """The first profile has no name, and its entries have no prefix."""
        self._storage, self._tab_storage = storage, tab_storage
        self._prefix = f"{_PROFILE}{profile}:" if profile else ""
        self._all_refused: dict[str, Refused] = {}
        """By full name, so that those of another profile are kept too."""
        self._listeners: list[Callable[[str | None], None]] = []
        self._merge: Callable[[str, str], object] = lambda name, text: None

    def start(self, merge: Callable[[str, str], object]) -> None:
        """Take up what was refused before a reload. `merge` adds a text to the entry of a name."""
        self._merge = merge
        with suppress(ValueError, TypeError, AttributeError):
            kept = json.loads(self._tab_storage.read())
            self._all_refused |= {name: Refused(*fields) for name, fields in kept.items()}
        self.retry()

    def start_beside(self, active: "Entries", merge: Callable[[str, str], object]) -> None:
        """The tab has one place for refused writes, so all its profiles must share one list."""
        self._merge, self._all_refused = merge, active._all_refused
        self.retry()

    def on_change(self, handler: Callable[[str | None], None]) -> None:
        """`handler` gets the name of each entry that this tab or another changes. `None` is any."""
        self._listeners.append(handler)

    def changed_elsewhere(self, full_name: str | None) -> None:
        if full_name is None:
            self._tell(None)
        elif self._is_ours(full_name):
            self._tell(full_name.removeprefix(self._prefix))
        self.retry()

    def names(self, prefix: str = "") -> list[str]:
        start = self._prefix + prefix
        refused = (name for name in self._all_refused if name.startswith(start))
        names = dict.fromkeys((*self._storage.names(start), *refused))
        return [name[len(self._prefix) :] for name in names if prefix or self._is_ours(name)]

    def can_hold(self, name: str) -> bool:
        """A name from a file must not reach the device's own entries, or another profile's."""
        return not name.startswith(_NOT_THE_FIRST_PROFILES)

    @property
    def refused(self) -> list[str]:
        """The names of the entries that only this tab has."""
        return [name[len(self._prefix) :] for name in self._all_refused if self._is_ours(name)]

    def read(self, name: str) -> str | None:
        stored = self._storage.read(self._prefix + name)
        refused = self._all_refused.get(self._prefix + name)
        if refused is None:
            return stored
        if refused.replaces == stored or stored is None:
            return refused.text
        del self._all_refused[self._prefix + name]
        self._tell(name)
        self._merge(name, refused.text)
        self._keep_refused()
        return self.read(name)

    def write(self, name: str, text: str) -> None:
        if self._put(name, text):
            self.retry()
        self._tell(name)

    def remove(self, name: str) -> None:
        self._storage.remove(self._prefix + name)
        self.give_up(name)
        self.retry()

    def give_up(self, name: str) -> None:
        """Forget a refused write, and go back to what storage has."""
        if self._all_refused.pop(self._prefix + name, None):
            self._keep_refused()
        self._tell(name)

    def retry(self) -> None:
        for name in self.refused:
            text = self.read(name)
            if text is not None and self._prefix + name in self._all_refused:
                self._put(name, text)

    def _put(self, name: str, text: str) -> bool:
        full_name = self._prefix + name
        try:
            self._storage.write(full_name, text)
        except StorageError:
            refused = Refused(text, self._storage.read(full_name))
            if refused != self._all_refused.get(full_name):
                self._all_refused[full_name] = refused
                self._keep_refused()
            return False
        if self._all_refused.pop(full_name, None):
            self._keep_refused()
        return True

    def _keep_refused(self) -> None:
        self._tab_storage.write(json.dumps(self._all_refused) if self._all_refused else "")

    def _is_ours(self, full_name: str) -> bool:
        if self._prefix:
            return full_name.startswith(self._prefix)
        return not full_name.startswith(_NOT_THE_FIRST_PROFILES)

    def _tell(self, name: str | None) -> None:
        for listener in self._listeners:
            listener(name)
