"""All saved games. Each has an entry of its own, so that damage to one spares the rest."""

from collections.abc import Callable
from contextlib import suppress

from force_core import Game, write_record
from force_page.saves.saved_game import DamagedSave, SavedGame
from force_page.saves.store import Store

_PREFIX = "game:"


class Shelf:
    def __init__(self, store: Store) -> None:
        self._store = store

    def text(self, key: str) -> str | None:
        return self._store.read(_PREFIX + key)

    def get(self, key: str) -> SavedGame | None:
        """Raises `DamagedSave` for an entry that is there but cannot be read."""
        text = self.text(key)
        return None if text is None else SavedGame.parse(text)

    def put(self, key: str, saved: SavedGame | str) -> None:
        self._store.write(_PREFIX + key, str(saved))

    def remove(self, key: str) -> None:
        self._store.remove(_PREFIX + key)

    def keys(self) -> list[str]:
        """The latest first, after any that cannot be read: those must not go unseen."""
        readable = self._readable()
        keys = self._keys()
        return sorted(keys, key=lambda k: (1, -readable[k].updated) if k in readable else (0, 0))

    def beginning_of(self, game: Game) -> str | None:
        """The longest save that `game` repeats or carries on from, and so holds whole."""
        words = _action_words(write_record(game))
        return self._longest(game, lambda saved: saved == words[: len(saved)])

    def goes_beyond(self, game: Game) -> bool:
        """Whether a save holds all of `game`, and more."""
        words = _action_words(write_record(game))
        return bool(game.actions and self._longest(game, lambda s: s[:-1][: len(words)] == words))

    def _longest(self, game: Game, fits: Callable[[list[str]], bool]) -> str | None:
        """Among the games between the same two people, the longest whose actions fit."""
        fitting = [
            (len(words), saved.updated, key, saved)
            for key, saved in self._readable().items()
            if not saved.computer and fits(words := _action_words(saved.record))
        ]
        for *_, key, saved in sorted(fitting, reverse=True):
            with suppress(DamagedSave):
                # Either player may have added a name since the other last heard.
                names = zip(saved.game.names, game.names, strict=True)
                if all(old == new or not old or not new for old, new in names):
                    return key
        return None

    def _keys(self) -> list[str]:
        names = self._store.names()
        return [name.removeprefix(_PREFIX) for name in names if name.startswith(_PREFIX)]

    def _readable(self) -> dict[str, SavedGame]:
        readable = {}
        for key in self._keys():
            with suppress(DamagedSave):
                if saved := self.get(key):
                    readable[key] = saved
        return readable


def _action_words(record: str) -> list[str]:
    """Comparing these spares a replay of every game on the shelf."""
    lines = (line for line in record.splitlines() if not line.startswith("player"))
    return " ".join(lines).split()
