"""What every kind of stored thing has in common: a type, a spelling and one merge."""

import re
from enum import Enum, auto
from itertools import count
from typing import Generic, NamedTuple, TypeVar

from force_page.store.entries import Entries

T = TypeVar("T")

UNREADABLE = ValueError, TypeError, LookupError, AttributeError, OverflowError, RecursionError
"""What taking damaged text apart may raise."""
_COPY_NUMBER = re.compile(r"-\d+$")


class Change(Enum):
    NONE = auto()
    ADDED = auto()
    UPDATED = auto()
    COPIED = auto()
    """It could not be joined with the version that was here, so both are kept."""


class Added(NamedTuple):
    key: str
    """Where it is now."""
    change: Change


class Collection(Generic[T]):
    """Each thing is an entry of its own, so that damage to one spares the rest.

    A player's change, another tab's, a restore and an undone delete all come through `add`.
    """

    prefix: str
    keeps_copies = False
    """Whether a version that cannot be joined is kept as KEY-2. If not, the stored one stands."""

    def __init__(self, entries: Entries) -> None:
        self._entries = entries

    def parse(self, text: str) -> T:
        """For damaged text, it raises one of `UNREADABLE`."""
        raise NotImplementedError

    def spell(self, value: T) -> str:
        raise NotImplementedError

    def merge(self, ours: T, theirs: T) -> T | None:
        """One version that holds both, if there can be one. By default, what is stored stays."""
        return ours

    def keys(self) -> list[str]:
        return [name[len(self.prefix) :] for name in self._entries.names(self.prefix)]

    def text(self, key: str) -> str | None:
        return self._entries.read(self.prefix + key)

    def get(self, key: str) -> T | None:
        """`None` if there is none, or if it is damaged."""
        return self._parsed(self.text(key))

    def damaged(self) -> list[str]:
        """The keys of the entries that cannot be read."""
        return sorted(key for key in self.keys() if self.get(key) is None)

    def is_refused(self, key: str) -> bool:
        """Whether only this tab has its latest version."""
        return self.prefix + key in self._entries.refused

    def remove(self, key: str) -> str | None:
        """Returns the text that `add_text` takes to undo this."""
        text = self.text(key)
        self._entries.remove(self.prefix + key)
        return text

    def add(self, key: str, value: T) -> Added:
        return self._add(key, value, self.spell(value))

    def add_text(self, key: str, text: str) -> Added:
        """Text that is damaged, or from a later release, is kept as it is."""
        return self._add(key, self._parsed(text), text)

    def _add(self, key: str, theirs: T | None, text: str) -> Added:
        joined: dict[str, T] = {}
        for other in self._versions(key, theirs):
            our_text = self.text(other)
            ours = self._parsed(our_text)
            both = None if ours is None or theirs is None else self.merge(ours, theirs)
            if our_text == text or (both is not None and both == ours):
                return Added(other, Change.NONE)
            if both is not None:
                joined[other] = both
        if joined:
            place = key if key in joined else min(joined)
            self._write(place, text if joined[place] == theirs else self.spell(joined[place]))
            return Added(place, Change.UPDATED)
        return self._add_beside(key, theirs, text)

    def _add_beside(self, key: str, value: T | None, text: str) -> Added:
        has_rival = any(self.text(other) is not None for other in self._versions(key, value))
        if has_rival and not self.keeps_copies:
            return Added(key, Change.NONE)
        if self.text(key) is not None:
            copies = (f"{original_key(key)}-{number}" for number in count(2))
            key = next(copy for copy in copies if self.text(copy) is None)
        self._write(key, text)
        return Added(key, Change.COPIED if has_rival else Change.ADDED)

    def _versions(self, key: str, value: T | None) -> list[str]:
        """The keys under which the same thing may be stored already."""
        if not self.keeps_copies:
            return [key]
        return [other for other in self.keys() if original_key(other) == original_key(key)]

    def _parsed(self, text: str | None) -> T | None:
        try:
            return None if text is None else self.parse(text)
        except UNREADABLE:
            return None

    def _write(self, key: str, text: str) -> None:
        self._entries.write(self.prefix + key, text)


class Texts(Collection[str]):
    def parse(self, text: str) -> str:
        return text

    def spell(self, value: str) -> str:
        return value


def original_key(key: str) -> str:
    """A copy's key without its number."""
    return _COPY_NUMBER.sub("", key) if "-" in key else key
