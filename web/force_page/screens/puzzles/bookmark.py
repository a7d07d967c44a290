"""What a puzzle's entry in the tab's history holds."""

import json
from typing import NamedTuple

from force_page.screens.puzzles.visit import PuzzleVisit
from force_page.store.collection import UNREADABLE
from force_page.store.puzzles import Moves, read_moves


class Bookmark(NamedTuple):
    """It is only ever shown. Nothing in it is written to the store."""

    visit: PuzzleVisit
    based_on: Moves
    """The stored attempt at the time. Once that has changed, `shown` is out of date."""
    shown: Moves
    """The board's moves, which may end in a failed try or the solution."""

    def write(self) -> str:
        return json.dumps(self)

    @classmethod
    def read(cls, text: str) -> "Bookmark | None":
        """Undoes `write`. Any other text gives `None`."""
        try:
            (began, day, training), based_on, shown = json.loads(text)
            visit = PuzzleVisit(int(began), None if day is None else int(day), str(training))
            return cls(visit, read_moves(based_on), read_moves(shown))
        except UNREADABLE:
            return None
