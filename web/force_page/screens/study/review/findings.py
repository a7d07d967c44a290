"""A review's results so far."""

from functools import cached_property
from typing import NamedTuple

from force_core import Game, Move, Position
from force_core.engine.coach.band_reasons import BandReason, band_reasons
from force_core.engine.coach.game_review import GameReview
from force_core.engine.coach.mistakes import Mistake, mistakes
from force_core.engine.findings import BandJudgement, Judgement
from force_core.rules.actions import Route
from force_core.rules.study import path_of

_LEAST_LOSS_OF_SIGN = {"??": 0.3, "?": 0.2, "?!": 0}


class TurningPoint(NamedTuple):
    before: Game
    played: Move
    judgement: Judgement
    mistakes: list[Mistake]
    cost: float

    @property
    def position(self) -> Position:
        return self.before.position

    @property
    def number(self) -> int:
        """Of the move played, counting from 1."""
        return len(self.before.actions) - self.before.setup_length + 1

    @property
    def sign(self) -> str:
        return next(sign for sign, least in _LEAST_LOSS_OF_SIGN.items() if self.cost >= least)

    @property
    def better_line(self) -> tuple[Move, ...]:
        return self.judgement.best, *self.judgement.after_best


class PoorBand(NamedTuple):
    """A turning point of the set-up."""

    before: Game
    played: Route
    judgement: BandJudgement
    reasons: list[BandReason]


class Review(GameReview):
    @cached_property
    def moves(self) -> tuple[Move, ...]:
        return path_of(self.game)

    @cached_property
    def turning_points(self) -> dict[int, TurningPoint | PoorBand]:
        """By the index of the action."""
        return {index: self._explained(index) for index in self.turning_indexes}

    @property
    def turning_moves(self) -> list[TurningPoint]:
        return [point for point in self.turning_points.values() if isinstance(point, TurningPoint)]

    def _explained(self, index: int) -> TurningPoint | PoorBand:
        before, played = self.game.up_to(index), self.game.actions[index]
        judgement = self.judgement(index)
        if isinstance(judgement, BandJudgement):
            assert isinstance(played, Route)
            reasons = band_reasons(before.position, judgement.best, played)
            return PoorBand(before, played, judgement, reasons)
        assert isinstance(played, Move)
        found = mistakes(before.position, played, judgement)
        return TurningPoint(before, played, judgement, found, self.cost(index))
