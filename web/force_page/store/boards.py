"""The player's own boards."""

from typing import NamedTuple

from force_core.formats.board_link import NamedBoard
from force_core.rules.board import Board
from force_page.store.collection import Collection

PREFIX = "board:"


class SavedBoard(NamedTuple):
    key: str
    name: str
    """As it was typed. Show it through `shown_name`."""
    board: Board


def key_of(name: str, board: Board) -> str:
    """The key spells out the entry, so no link or backup can repeat a board or write over one."""
    return f"{board.rows}:{name.encode(errors='replace').hex()}"


class Boards(Collection[NamedBoard]):
    prefix = PREFIX

    def parse(self, text: str) -> NamedBoard:
        rows, _, name = text.partition("\n")
        return NamedBoard(name, Board(rows))

    def spell(self, value: NamedBoard) -> str:
        return f"{value.board.rows}\n{value.name}"

    def all(self) -> list[SavedBoard]:
        """Every board that can be read, in the order of their names."""
        boards = (SavedBoard(key, *named) for key in self.keys() if (named := self.get(key)))
        return sorted(boards, key=lambda saved: (saved.name.casefold(), saved.key))

    def keep(self, name: str, board: Board) -> str:
        """Returns its key. This mends a damaged entry, and tries a refused one again."""
        key = key_of(name, board)
        self._write(key, self.spell(NamedBoard(name, board)))
        return key
