"""A review's results so far."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from force_core import Game, Move, Position
from force_core.engine.coach.mistakes import Mistake, mistakes
from force_core.engine.coach.review import turning_points
from force_core.engine.findings import Judgement
from force_core.rules.study import path_of

_LEAST_LOSS_OF_SIGN = {"??": 0.3, "?": 0.2, "?!": 0}


class TurningPoint(NamedTuple):
    before: Game
    played: Move
    judgement: Judgement
    mistakes: list[Mistake]

    @property
    def position(self) -> Position:
        return self.before.position

    @property
    def number(self) -> int:
        """Of the move played, counting from 1."""
        return len(self.before.actions) - self.before.setup_length + 1

    @property
    def sign(self) -> str:
        loss = self.judgement.loss
        return next(sign for sign, least in _LEAST_LOSS_OF_SIGN.items() if loss >= least)

    @property
    def better_line(self) -> tuple[Move, ...]:
        return self.judgement.best, *self.judgement.after_best


@dataclass(frozen=True)
class Review:
    game: Game
    judgements: tuple[Judgement, ...] = ()

    @cached_property
    def moves(self) -> tuple[Move, ...]:
        return path_of(self.game)

    @property
    def is_complete(self) -> bool:
        return len(self.judgements) == len(self.moves)

    @cached_property
    def turning_points(self) -> dict[int, TurningPoint]:
        """By the index of the move."""
        points = {}
        for index in turning_points(self.judgements):
            before = self.game.up_to(self.game.setup_length + index)
            played, judgement = self.moves[index], self.judgements[index]
            found = mistakes(before.position, played, judgement)
            points[index] = TurningPoint(before, played, judgement, found)
        return points
