"""A save that somebody is working on: its key, and the version that their changes are based on."""

from collections.abc import Callable

from force_page.store.collection import Change
from force_page.store.games import Games, is_sound
from force_page.store.saved_game import SavedGame


class OpenSave:
    def __init__(self, games: Games, new_id: Callable[[], str], key: str, base: SavedGame) -> None:
        """If the store has nothing under `key`, it gets the save at its first real change."""
        self._games, self._new_id = games, new_id
        self.key, self.saved = key, base
        self._writer = ""
        """What its changes are counted under. One writer only ever builds on its own work."""
        self._holds_work = games.is_refused(key)
        """Whether `saved` may have changes of this tab's, which no other version must replace."""

    @property
    def is_stored(self) -> bool:
        return self._games.text(self.key) is not None

    def store(self) -> bool:
        """Store it as it is. Like `write`, it returns whether it had to become a copy."""
        return self._add(self.saved)

    def write(self, version: SavedGame) -> bool:
        """Afterwards `saved` also has whatever was changed elsewhere."""
        base, writer = self.saved, self._writer or self._new_id()[-8:]
        version = version.based_on(base, writer)
        changed = {
            part for part in version.revisions if version.revision(part) != base.revision(part)
        }
        # Looking through a game that was deleted, or never saved, is no reason to save it.
        if changed - {"place"} or (changed and self.is_stored):
            self._writer, self._holds_work = writer, True
            return self._add(version)
        return False

    def refresh(self) -> bool:
        """Take up what has been stored since. Returns whether this version had to become a copy."""
        stored = self._games.get(self.key)
        if stored is None or stored == self.saved:
            return False
        if self._holds_work and not stored.has_seen(self.saved):
            return self._add(self.saved)  # Two tabs wrote at the same moment.
        if is_sound(stored):
            self.saved = stored
        return False

    def _add(self, version: SavedGame) -> bool:
        key, change = self._games.add(self.key, version)
        is_copy = change is Change.COPIED or (key != self.key and self.is_stored)
        self.key, self.saved = key, self._games.get(key) or version
        return is_copy
