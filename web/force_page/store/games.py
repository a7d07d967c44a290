"""Saved games and studies, with an index so that finding one does not read them all."""

import json
from collections import defaultdict
from collections.abc import Callable, Iterable
from contextlib import suppress
from itertools import count, takewhile
from typing import Any, NamedTuple

from force_page.store.collection import UNREADABLE, Collection, original_key
from force_page.store.entries import Entries
from force_page.store.game_merge import merge_games
from force_page.store.revision import digest
from force_page.store.saved_game import (
    VERSION,
    DamagedSave,
    LaterSave,
    SavedGame,
    field,
)

_IDENTITY, _FIRST_PEG, _STUDY_OF, _STUDY = "identity", "first peg", "study of", "study"
_Label = tuple[str, str]


class _Known(NamedTuple):
    text: str
    saved: SavedGame | None
    labels: set[_Label]


class Games(Collection[SavedGame]):
    """A key is the same on every device. A game also goes by the identity in its links."""

    prefix = "game:"
    keeps_copies = True

    def __init__(self, entries: Entries, upgrade: Callable[[dict[str, Any]], SavedGame]) -> None:
        """`upgrade` reads the fields of an earlier version."""
        super().__init__(entries)
        self._upgrade = upgrade
        self._known: dict[str, _Known] = {}
        self._labelled: defaultdict[_Label, set[str]] = defaultdict(set)
        self._stale: set[str] | None = None
        """The keys to read again before the index is used. `None` stands for all."""
        entries.on_change(self._entry_changed)

    def parse(self, text: str) -> SavedGame:
        """Raises `DamagedSave`."""
        try:
            stored = json.loads(text)
            version = field(stored, "version", int)
            if version <= VERSION:
                return (SavedGame.from_fields if version == VERSION else self._upgrade)(stored)
        except UNREADABLE as error:
            raise DamagedSave from error
        raise LaterSave

    def spell(self, value: SavedGame) -> str:
        return str(value)

    def merge(self, ours: SavedGame, theirs: SavedGame) -> SavedGame | None:
        return merge_games(ours, theirs)

    def get(self, key: str) -> SavedGame | None:
        """Its record may still prove damaged."""
        text, known = self.text(key), self._known.get(key)
        if known and known.text == text:
            return known.saved
        if known:
            for label in self._known.pop(key).labels:
                self._labelled[label].discard(key)
        if text is None:
            return None
        saved = self._parsed(text)
        known = self._known[key] = _Known(text, saved, _labels(key, saved))
        for label in known.labels:
            self._labelled[label].add(key)
        return saved

    def get_or_raise(self, key: str) -> SavedGame | None:
        """Raises `DamagedSave` for an entry that is there but cannot be read."""
        saved = self.get(key)
        if saved is None and self.text(key) is not None:
            raise DamagedSave
        return saved

    def latest_first(self) -> list[str]:
        """Every key. Saves that cannot be read come before all others, so as not to go unseen."""
        self._refresh(also=self._known.keys() ^ set(self.keys()))
        return self._by_date(self._known)

    def worth_listing(self) -> list[str]:
        """Like `latest_first`, without the games in which nothing was ever done."""
        saves = ((key, self._known[key].saved) for key in self.latest_first())
        return [key for key, saved in saves if not (saved and is_blank(saved))]

    def with_identity(self, identity: str) -> dict[str, SavedGame]:
        """Usually one. There are more where versions of it could not be joined."""
        return self._find((_IDENTITY, identity))

    def versions_of(self, key: str, saved: SavedGame) -> dict[str, SavedGame]:
        """The saves here that `add` would try to join this one with."""
        return {other: found for other in self._versions(key, saved) if (found := self.get(other))}

    def with_first_peg_of(self, record: str) -> dict[str, SavedGame]:
        """Games only, as last read: this is for narrowing a search."""
        self._refresh()
        keys = self._labelled.get((_FIRST_PEG, _first_peg(record)), ())
        return {key: saved for key in keys if (saved := self._known[key].saved)}

    def studies_of(self, key: str) -> dict[str, SavedGame]:
        return self._find((_STUDY_OF, key))

    def study_with_record(self, record: str) -> str | None:
        saves = self._find((_STUDY, str(len(record))))
        return next((key for key, saved in saves.items() if saved.record == record), None)

    def shared_identities(self) -> list[str]:
        self._refresh()
        shared = (label for label, keys in self._labelled.items() if len(keys) > 1)
        return [name for kind, name in shared if kind == _IDENTITY]

    def _versions(self, key: str, value: SavedGame | None) -> list[str]:
        # Another tab may have just made a copy, and its news may still be on the way.
        copies = (f"{original_key(key)}-{number}" for number in count(2))
        self._refresh(also=takewhile(lambda copy: self.text(copy) is not None, copies))
        labels = (label for label in _labels(key, value) if label[0] == _IDENTITY)
        return sorted({key}.union(*(self._labelled.get(label, ()) for label in labels)))

    def _find(self, label: _Label) -> dict[str, SavedGame]:
        """The latest first."""
        self._refresh()
        keys = self._by_date(self._labelled.get(label, ()))
        return {key: saved for key in keys if (saved := self.get(key))}

    def _by_date(self, keys: Iterable[str]) -> list[str]:
        def place(key: str) -> tuple[bool, int, str]:
            saved = self._known[key].saved
            return saved is not None, -saved.updated if saved else 0, key

        return sorted(keys, key=place)

    def _refresh(self, also: Iterable[str] = ()) -> None:
        stale = {*self._known, *self.keys()} if self._stale is None else self._stale
        self._stale = set()
        for key in stale.union(also):
            self.get(key)

    def _entry_changed(self, name: str | None) -> None:
        if name is None:
            self._stale = None
        elif self._stale is not None and name.startswith(self.prefix):
            self._stale.add(name[len(self.prefix) :])


def is_sound(saved: SavedGame) -> bool:
    """Whether its record can be replayed."""
    with suppress(DamagedSave):
        return bool(saved.study)
    return False


def is_blank(saved: SavedGame) -> bool:
    """Whether it holds nothing to lose. A damaged record may only seem to."""
    return not (saved.is_begun or saved.title or saved.is_study) and is_sound(saved)


def _labels(key: str, saved: SavedGame | None) -> set[_Label]:
    labels = {(_IDENTITY, original_key(key))}
    if saved and saved.is_study:
        labels |= {(_STUDY, str(len(saved.record))), (_STUDY_OF, saved.details.study_of)}
    elif saved:
        labels.add((_FIRST_PEG, _first_peg(saved.record)))
        if game_id := saved.details.correspondence.game_id:
            labels.add((_IDENTITY, game_id))
        elif link := saved.details.correspondence.received:  # With no tag, its content names it.
            labels.add((_IDENTITY, digest(link)))
    return labels


def _first_peg(record: str) -> str:
    return record.partition("\npegs ")[2][:2]
