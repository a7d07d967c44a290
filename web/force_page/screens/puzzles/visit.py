"""Why a puzzle is on the board, and what the solver does with it."""

from enum import StrEnum
from typing import NamedTuple

ANY_THEME = "any"


class PuzzleVisit(NamedTuple):
    """One visit to a puzzle. It lasts through Try again, Start again, Back and a reload."""

    began: int
    """In milliseconds since 1970. It tells this visit from any other."""
    day: int | None = None
    """The day whose puzzle it is, if it was opened as that."""
    training: str = ""
    """In training, the chosen theme's value or `ANY_THEME`."""


class Step(StrEnum):
    """The values are stored."""

    GOOD_MOVE = "g"
    WRONG_MOVE = "w"
    HINT = "h"


class StepTaken(NamedTuple):
    """It is recorded before the puzzle is marked as solved."""

    link: str
    visit: PuzzleVisit
    step: Step
    solves: bool = False
