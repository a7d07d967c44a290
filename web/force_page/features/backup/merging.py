"""Merging a backup into storage. Nothing is removed, and no move is written over."""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping
from enum import Enum, auto
from itertools import count

from force_core import write_record
from force_core.rules.study import NO_NOTE, Study
from force_page.platform.storage import Storage, StorageError
from force_page.state.history import shared_length
from force_page.state.library import PREFIX as GAME
from force_page.state.results import PREFIX as RESULT
from force_page.state.results import UNRATED
from force_page.state.saved_game import DamagedSave, SavedGame
from force_page.store.boards import PREFIX as BOARD

_LESSONS, _PUZZLE, _ATTEMPT = "setting:lessons", "setting:puzzle:", "setting:attempt:"
_PUZZLE_RESULTS = "setting:daily:", "setting:training:"
_COPY_NUMBER = re.compile(r"-\d+$")


class Change(Enum):
    GAME_ADDED = auto()
    GAME_UPDATED = auto()
    GAME_COPIED = auto()
    """It differs from the game here, and is kept beside it."""
    BOARD_ADDED = auto()
    RESULT_ADDED = auto()
    PROGRESS = auto()
    SETTING = auto()
    NOT_STORED = auto()


class Merge:
    """Each entry is one write, which is whole or fails, so a merge can stop anywhere."""

    def __init__(self, storage: Storage) -> None:
        self.changes: Counter[Change] = Counter()
        self.written: set[str] = set()
        self._storage = storage
        self._copies: defaultdict[str, list[str]] = defaultdict(list)
        for name in sorted(storage.names()):
            self._copies[_original(name)].append(name)

    def add(self, entries: Mapping[str, str]) -> None:
        # If room is short, the small entries should not be the ones left out.
        for name in sorted(entries, key=lambda name: name.startswith(GAME)):
            if name.startswith(GAME):
                self._add_game(name, entries[name])
            else:
                self._add_other(name, entries[name])

    def _add_other(self, name: str, text: str) -> None:
        here = self._storage.read(name)
        if name == _LESSONS:
            passed = set((here or "").split())
            if new := set(text.split()) - passed:
                numbers = sorted(passed | new, key=lambda number: (len(number), number))
                self._write(name, " ".join(numbers), Change.PROGRESS)
        elif here is None and name.startswith(BOARD):
            self._write(name, text, Change.BOARD_ADDED)
        elif here is None and name.startswith(RESULT):
            self._write(name, text, Change.RESULT_ADDED)
        elif here is None and not self._is_outdated_attempt(name):
            is_progress = name.startswith((_PUZZLE, _ATTEMPT, *_PUZZLE_RESULTS))
            self._write(name, text, Change.PROGRESS if is_progress else Change.SETTING)

    def _is_outdated_attempt(self, name: str) -> bool:
        solved = _PUZZLE + name.removeprefix(_ATTEMPT)
        return name.startswith(_ATTEMPT) and bool(self._storage.read(solved))

    def _add_game(self, name: str, text: str) -> None:
        """It may continue the game of its name, or a copy that an earlier restore has made."""
        original = _original(name)
        copies = self._copies[original]
        here = {copy: self._storage.read(copy) or "" for copy in copies}
        merged = {copy: both for copy in copies if (both := _merged(here[copy], text)) is not None}
        if merged.items() & here.items():
            return
        if merged:
            place = name if name in merged else min(merged)
            self._write(place, merged[place], Change.GAME_UPDATED)
            return
        spares = (f"{original}-{number}" for number in count(2))
        place = next(s for s in spares if s not in copies) if name in copies else name
        if self._write(place, text, Change.GAME_ADDED if place == name else Change.GAME_COPIED):
            copies.append(place)

    def _write(self, name: str, text: str, change: Change) -> bool:
        try:
            self._storage.write(name, text)
        except StorageError:
            self.changes[Change.NOT_STORED] += 1
            return False
        self.changes[change] += 1
        self.written.add(name)
        return True


def _original(name: str) -> str:
    return _COPY_NUMBER.sub("", name)


def _merged(our_text: str, their_text: str) -> str | None:
    """One save that holds the play of both, if there can be one.

    The moves decide, not the times: clocks differ, and merely opening a game makes it the latest.
    """
    if our_text == their_text:
        return our_text
    try:
        ours, theirs = SavedGame.parse(our_text), SavedGame.parse(their_text)
        if ours.record == theirs.record and ours.updated >= theirs.updated:
            return our_text  # The usual case, and it needs no replay.
        if ours.is_study or theirs.is_study:
            return _merged_studies(ours, theirs, our_text, their_text)
        our_length, their_length = len(ours.game.actions), len(theirs.game.actions)
    except DamagedSave:
        return None
    if shared_length(ours.game, theirs.game) < min(our_length, their_length):
        return None
    if (our_length, ours.updated) >= (their_length, theirs.updated):
        return our_text
    older, newer = sorted((theirs, ours), key=lambda saved: saved.updated)
    names = (new or old for new, old in zip(newer.game.names, older.game.names, strict=True))
    mark = {UNRATED: ours.extras[UNRATED]} if UNRATED in ours.extras else {}
    return str(
        theirs._replace(
            record=write_record(theirs.game.named(*names)),
            updated=newer.updated,
            title=newer.title or older.title,
            seats=newer.seats,
            extras={**theirs.extras, **mark},
        )
    )


def _merged_studies(
    ours: SavedGame, theirs: SavedGame, our_text: str, their_text: str
) -> str | None:
    """The one that has every move and note of the other. Where neither has, both are kept."""
    if ours.is_study != theirs.is_study:
        return None
    our_study, their_study = ours.study, theirs.study
    if _holds_all_of(our_study, their_study):
        return our_text
    return their_text if _holds_all_of(their_study, our_study) else None


def _holds_all_of(study: Study, other: Study) -> bool:
    return study.setup == other.setup and all(
        path in study.nodes and node.note in (NO_NOTE, study.nodes[path].note)
        for path, node in other.nodes.items()
    )
