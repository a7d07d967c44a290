"""All saved games. Each has an entry of its own, so that damage to one spares the rest."""

from contextlib import suppress

from force_page.platform.storage import Storage
from force_page.state.saved_game import DamagedSave, SavedGame

PREFIX = "game:"


class Library:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._is_failing = False

    @property
    def is_failing(self) -> bool:
        """Whether the last game to be put here could not be stored."""
        return self._is_failing

    def text(self, key: str) -> str | None:
        return self._storage.read(PREFIX + key)

    def get(self, key: str) -> SavedGame | None:
        """Raises `DamagedSave` for an entry that is there but cannot be read."""
        text = self.text(key)
        return None if text is None else SavedGame.parse(text)

    def put(self, key: str, saved: SavedGame | str) -> None:
        """Raises `StorageError`."""
        self._is_failing = True
        self._storage.write(PREFIX + key, str(saved))
        self._is_failing = False

    def remove(self, key: str) -> None:
        self._storage.remove(PREFIX + key)

    def readable(self) -> dict[str, SavedGame]:
        """Every save that can be parsed, by key. Its record may still prove damaged."""
        saves = {}
        for key in self._keys():
            with suppress(DamagedSave):
                if saved := self.get(key):
                    saves[key] = saved
        return saves

    def games(self) -> dict[str, SavedGame]:
        """Like `readable`, without the studies."""
        return {key: saved for key, saved in self.readable().items() if not saved.is_study}

    def latest_first(self) -> list[str]:
        """Every key. Saves that cannot be read come before all others, so as not to go unseen."""
        saves = self.readable()
        return sorted(self._keys(), key=lambda k: (1, -saves[k].updated) if k in saves else (0, 0))

    def _keys(self) -> list[str]:
        names = self._storage.names()
        return [name.removeprefix(PREFIX) for name in names if name.startswith(PREFIX)]
