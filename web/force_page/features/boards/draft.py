"""The board in the editor. It is stored at every change, until it is saved or thrown away."""

import json
from typing import NamedTuple

from force_core.rules.board import Board
from force_page.features.boards.grid import Grid, Symmetry
from force_page.store.preferences import Preferences

_SETTING = "board-draft"


class Draft(NamedTuple):
    grid: Grid = Grid()
    name: str = ""
    replaces: str = ""
    """The key of the kept board that is being edited."""
    symmetry: Symmetry = Symmetry.NONE
    is_changed: bool = False
    """Whether it holds work that exists nowhere else."""


def load_draft(settings: Preferences) -> Draft | None:
    try:
        files, ranks, rows, name, replaces, symmetry, is_changed = json.loads(settings[_SETTING])
        grid = Grid.of(Board(rows))._replace(files=files, ranks=ranks)
        if (grid.board.files, grid.board.ranks) != (files, ranks):
            return None
        return Draft(grid, str(name), str(replaces), Symmetry(symmetry), bool(is_changed))
    except (ValueError, TypeError, AttributeError):
        return None


def store_draft(settings: Preferences, draft: Draft | None) -> None:
    if draft is None:
        settings[_SETTING] = ""
        return
    files, ranks, letters = draft.grid
    settings[_SETTING] = json.dumps([files, ranks, Grid(letters=letters).board.rows, *draft[1:]])
