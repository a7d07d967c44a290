"""The player's own boards. Each has an entry of its own, so that damage to one spares the rest."""

from typing import NamedTuple

from force_core import Refusal
from force_core.rules.board import Board
from force_page.platform.storage import Storage

PREFIX = "board:"


class SavedBoard(NamedTuple):
    key: str
    name: str
    """As it was typed. Show it through `shown_name`."""
    board: Board


def key_of(name: str, board: Board) -> str:
    """The key spells out the entry, so no link or backup can repeat a board or write over one."""
    return f"{board.rows}:{name.encode(errors='replace').hex()}"


class BoardLibrary:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage

    def all(self) -> list[SavedBoard]:
        """Every board that can be read, in the order of their names."""
        boards = filter(None, map(self.get, self._keys()))
        return sorted(boards, key=lambda saved: (saved.name.casefold(), saved.key))

    def damaged(self) -> list[str]:
        """The keys of the entries that cannot be read."""
        return [key for key in self._keys() if not self.get(key)]

    def get(self, key: str) -> SavedBoard | None:
        rows, _, name = (self.text(key) or "").partition("\n")
        try:
            return SavedBoard(key, name, Board(rows))
        except Refusal:
            return None

    def add(self, name: str, board: Board) -> str:
        """Returns its key. Raises `StorageError`."""
        key = key_of(name, board)
        self.put_text(key, f"{board.rows}\n{name}")
        return key

    def text(self, key: str) -> str | None:
        return self._storage.read(PREFIX + key)

    def put_text(self, key: str, text: str) -> None:
        """Raises `StorageError`."""
        self._storage.write(PREFIX + key, text)

    def remove(self, key: str) -> None:
        self._storage.remove(PREFIX + key)

    def _keys(self) -> list[str]:
        names = self._storage.names()
        return sorted(name.removeprefix(PREFIX) for name in names if name.startswith(PREFIX))
