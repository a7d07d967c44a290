"""The board in the editor. It is stored at every change, until it is saved or deleted."""

from typing import NamedTuple

from force_core.formats.board_link import find_boards
from force_page.dialogs.boards.grid import Grid
from force_page.store.boards import key_of
from force_page.store.drafts import BoardDraft, Symmetry

# Until the first change there is no draft, so the editor's command says what it starts from.
FROM_NOTHING = "new:"
FROM_COPY = "copy:"
FROM_KEPT = "edit:"
"""Like `FROM_COPY`, it is followed by a board's link."""


class Draft(NamedTuple):
    grid: Grid = Grid()
    name: str = ""
    replaces: str = ""
    """The key of the kept board that is being edited."""
    symmetry: Symmetry = Symmetry.NONE

    @classmethod
    def of(cls, stored: BoardDraft) -> "Draft":
        grid = Grid.of(stored.paint)._replace(files=stored.files, ranks=stored.ranks)
        return cls(grid, stored.name, stored.replaces, stored.symmetry)

    @classmethod
    def starting(cls, start: str) -> "Draft | None":
        if not start.startswith((FROM_COPY, FROM_KEPT)):
            return cls() if start == FROM_NOTHING else None
        name, board = find_boards(start.partition(":")[2])[0]
        if start.startswith(FROM_COPY):
            return cls(Grid.of(board))
        return cls(Grid.of(board), name, replaces=key_of(name, board))

    @property
    def stored(self) -> BoardDraft:
        files, ranks, letters = self.grid
        paint = Grid(letters=letters).board
        return BoardDraft(files, ranks, paint, self.name, self.replaces, self.symmetry)
