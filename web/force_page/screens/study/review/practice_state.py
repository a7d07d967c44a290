"""How far somebody has got with a game's mistakes."""

from collections.abc import Sequence
from enum import Enum, auto

from force_core import Move
from force_page.screens.study.review.findings import TurningPoint


class Stage(Enum):
    TO_MOVE = auto()
    JUDGING = auto()
    FAILED = auto()
    SOLVED = auto()
    SHOWN = auto()
    FINISHED = auto()


class Practice:
    def __init__(self, points: Sequence[TurningPoint]) -> None:
        self.points = points
        self.index = self.solved = 0
        self.stage = Stage.TO_MOVE
        self.tried, self.chance = points[0].played, 0.0
        """The latest try, and the mover's chance after it."""

    @property
    def point(self) -> TurningPoint:
        return self.points[self.index]

    @property
    def is_last(self) -> bool:
        return self.index == len(self.points) - 1

    def settle(self, tried: Move, chance: float, is_good: bool) -> None:
        self.tried, self.chance = tried, chance
        self.stage = Stage.SOLVED if is_good else Stage.FAILED
        self.solved += is_good

    def advance(self) -> bool:
        """Returns whether there is another puzzle."""
        if self.is_last:
            self.stage = Stage.FINISHED
            return False
        self.index += 1
        return True
