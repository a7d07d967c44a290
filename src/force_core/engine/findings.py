"""What the engine reports. It imports no search, so a page can read answers without one."""

from typing import NamedTuple

from force_core.rules.actions import Move, Route


class PrincipalVariation(NamedTuple):
    """A move and how play may go on, with the mover's chance and any proof, as in `Analysis`."""

    moves: tuple[Move, ...]
    chance: float
    wins_in: int | None


class Judgement(NamedTuple):
    """The best move, and the mover's chance of winning after it and after the move played."""

    best: Move
    best_chance: float
    played_chance: float
    best_wins_in: int | None = None
    played_wins_in: int | None = None
    """What is proved of each move, as in `Analysis`."""
    after_best: tuple[Move, ...] = ()
    after_played: tuple[Move, ...] = ()
    """How play may go on. They are worked out only for a costly move."""

    @property
    def loss(self) -> float:
        return self.best_chance - self.played_chance


class BandJudgement(NamedTuple):
    """The best band, and the layer's chance of winning after it and after the band laid."""

    best: Route
    best_chance: float
    played_chance: float

    @property
    def loss(self) -> float:
        return self.best_chance - self.played_chance


AnyJudgement = Judgement | BandJudgement
