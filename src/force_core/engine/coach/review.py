"""Looking back over a game: what each move cost, and which ones decided it."""

from collections.abc import Sequence
from typing import NamedTuple

from force_core.engine.allowance import share
from force_core.engine.search.analysis import analyse
from force_core.engine.thought import Budget, Thought
from force_core.rules.actions import Move
from force_core.rules.position import Position

_MOST_TURNING_POINTS = 4
_LEAST_TURNING_LOSS = 0.12


class Judgement(NamedTuple):
    """The best move, and the mover's chance of winning after it and after the move played."""

    best: Move
    best_chance: float
    played_chance: float

    @property
    def loss(self) -> float:
        return self.best_chance - self.played_chance


def judge(position: Position, played: Move, budget: Budget) -> Thought[Judgement]:
    """Compare `played` with the best move. It is the best itself unless another does better."""
    outcome = position.after(played).outcome
    if outcome and outcome.winner == position.turn:
        return Judgement(played, 1.0, 1.0)
    best = yield from analyse(position, share(budget, 0.5))
    if best.move == played:
        return Judgement(played, best.chance, best.chance)
    # One move is searched deeper than all of them, so the two are compared on equal budgets.
    if best.wins_in is None:
        best = yield from analyse(position, share(budget, 0.25), only=best.move)
    actual = yield from analyse(position, share(budget, 0.25), only=played)
    if actual.chance >= best.chance:
        return Judgement(played, actual.chance, actual.chance)
    return Judgement(best.move, best.chance, actual.chance)


def turning_points(judgements: Sequence[Judgement]) -> list[int]:
    """The indices, in order, of the few moves that lost the most winning chance.

    >>> move = Move((1, 2), (2, 5))
    >>> turning_points([Judgement(move, 0.6, after) for after in (0.6, 0.3, 0.55, 0.1)])
    [1, 3]
    """
    costly = [i for i, judged in enumerate(judgements) if judged.loss >= _LEAST_TURNING_LOSS]
    costly.sort(key=lambda index: -judgements[index].loss)
    return sorted(costly[:_MOST_TURNING_POINTS])
