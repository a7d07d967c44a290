"""Unfinished work in the board editor and the position editor."""

import json
from enum import StrEnum
from typing import Any, Generic, NamedTuple, TypeVar

from force_core.rules.board import SIDES, Board
from force_core.rules.variant import BAND_COUNT
from force_page.store.collection import Collection, original_key
from force_page.store.entries import Entries
from force_page.store.revision import Revision, has_seen, joined, next_revision, read_revision

T = TypeVar("T")

MOST_POSITIONS = 10


class Version(NamedTuple, Generic[T]):
    content: T
    revision: Revision
    updated: int
    """It orders the drafts, and plays no part in choosing between versions."""


class Held(NamedTuple, Generic[T]):
    """The version that an editor shows, and where it is stored."""

    key: str
    version: Version[T]


class Drafts(Collection[Version[T]]):
    keeps_copies = True

    def __init__(self, entries: Entries, tab_id: str) -> None:
        super().__init__(entries)
        self._tab_id = tab_id
        self._last_change: dict[str, tuple[str, int]] = {}
        """By original key: what this tab's last change was counted under, and its count."""

    def read_content(self, fields: Any) -> T:
        raise NotImplementedError

    def content_fields(self, content: T) -> object:
        raise NotImplementedError

    def parse(self, text: str) -> Version[T]:
        fields = json.loads(text)
        content = self.read_content(fields["content"])
        return Version(content, read_revision(fields["revision"]), int(fields["updated"]))

    def spell(self, value: Version[T]) -> str:
        return json.dumps(value._asdict() | {"content": self.content_fields(value.content)})

    def merge(self, ours: Version[T], theirs: Version[T]) -> Version[T] | None:
        if ours.content == theirs.content:
            revision = joined(ours.revision, theirs.revision)
            return Version(ours.content, revision, max(ours.updated, theirs.updated))
        if ours.revision == theirs.revision:
            return None
        if has_seen(ours.revision, theirs.revision):
            return ours
        return theirs if has_seen(theirs.revision, ours.revision) else None

    def all(self) -> dict[str, Version[T]]:
        """Those that can be read, the latest first."""
        found = [(key, version) for key in self.keys() if (version := self.get(key))]
        return dict(sorted(found, key=lambda each: each[1].updated)[::-1])

    def save(self, key: str, content: T, base: Revision, now: int) -> Held[T]:
        """If `key` holds a version that `base` has not seen, this one goes under another key."""
        writer, count = self._last_change.get(original_key(key), (self._tab_id, 0))
        if base.get(writer, 0) != count:
            # This tab has changed another copy since. One count for both would confuse them.
            writer += "+"
        version = Version(content, next_revision(base, writer), now)
        self._last_change[original_key(key)] = writer, version.revision[writer]
        key = self.add(key, version).key
        return Held(key, self.get(key) or version)

    def follow(self, held: Held[T]) -> Held[T]:
        """What has become of it. A refused write may since have been stored as a copy."""
        for key in (held.key, *self._versions(held.key, held.version)):
            version = self.get(key)
            if version and has_seen(version.revision, held.version.revision):
                return Held(key, version)
        return held

    def discard(self, held: Held[T]) -> None:
        """Remove it, unless it has been changed since."""
        stored = self.get(held.key)
        if stored and has_seen(held.version.revision, stored.revision):
            self.remove(held.key)


class Symmetry(StrEnum):
    """What a quarter turn does to a hole's symbol."""

    NONE = "none"
    SAME = "same"
    SWAPPED = "swapped"


class BoardDraft(NamedTuple):
    files: int
    ranks: int
    paint: Board
    """Of the largest size, so it includes what a smaller size hides."""
    name: str
    replaces: str
    """The key of the kept board that is being edited."""
    symmetry: Symmetry


class BoardDrafts(Drafts[BoardDraft]):
    prefix = "draft:board:"

    def read_content(self, fields: Any) -> BoardDraft:
        files, ranks, rows, name, replaces, symmetry = (fields[each] for each in BoardDraft._fields)
        paint = Board(rows)
        if not (files in SIDES and ranks in SIDES and paint.files == paint.ranks == SIDES[-1]):
            raise ValueError("no board has that size")
        return BoardDraft(
            int(files), int(ranks), paint, str(name), str(replaces), Symmetry(symmetry)
        )

    def content_fields(self, content: BoardDraft) -> object:
        return content._asdict() | {"paint": content.paint.rows}


class Outline(NamedTuple):
    """The parts of a composition's text, with no band laid or rule checked."""

    rows: str
    pegs: frozenset[str]
    routes: tuple[str, ...]

    @classmethod
    def of(cls, composition: str) -> "Outline":
        rows, pegs, routes, _ = json.loads(composition)
        return cls(rows, frozenset(pegs), tuple(routes))

    @property
    def is_empty(self) -> bool:
        return not (self.pegs or any(self.routes))


class PositionDraft(NamedTuple):
    """Each composition is the text that `Composition.write` gives."""

    present: str
    past: tuple[str, ...] = ()
    future: tuple[str, ...] = ()
    laying: int | None = None
    """The index of the band that is being laid."""
    band: str = ""
    """That band as far as it goes, as in `Details.drafts`."""

    @property
    def last_composed(self) -> str:
        """The nearest composition that is not an empty board, if there is one."""
        texts = self.present, *self.past[::-1], *self.future[::-1]
        return next((text for text in texts if not Outline.of(text).is_empty), "")


class PositionDrafts(Drafts[PositionDraft]):
    prefix = "draft:position:"

    def read_content(self, fields: Any) -> PositionDraft:
        present, past, future, laying, band = (fields[each] for each in PositionDraft._fields)
        index = int(laying) if laying in range(BAND_COUNT) else None
        draft = PositionDraft(present, tuple(past), tuple(future), index, str(band))
        for text in (present, *draft.past, *draft.future):
            Outline.of(text)
        return draft

    def content_fields(self, content: PositionDraft) -> object:
        return content._asdict()

    def last_composed(self) -> list[str]:
        """One composition from each draft, the latest first."""
        texts = (version.content.last_composed for version in self.all().values())
        return list(dict.fromkeys(filter(None, texts)))

    def trim(self, newest: str) -> None:
        """Remove the oldest beyond `MOST_POSITIONS`, but none for a draft that is only refused."""
        if not self.is_refused(newest):
            for key in [key for key in self.all() if key != newest][MOST_POSITIONS - 1 :]:
                self.remove(key)
