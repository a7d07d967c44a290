"""Looking back over a game: what each move cost, and which ones decided it."""

from collections.abc import Sequence

from force_core.engine.findings import Judgement
from force_core.engine.remaining_budget import share
from force_core.engine.search.analysis import analyse
from force_core.engine.search.lines import continuation
from force_core.engine.search_task import Budget, SearchTask
from force_core.rules.actions import Move
from force_core.rules.position import Position

_MOST_TURNING_POINTS = 4
_LEAST_TURNING_LOSS = 0.12
_MOST_LOSS_OF_A_GOOD_MOVE = _LEAST_TURNING_LOSS / 2


def judge(position: Position, played: Move, budget: Budget) -> SearchTask[Judgement]:
    """Compare `played` with the best move. It is the best itself unless another does better."""
    outcome = position.after(played).outcome
    if outcome and outcome.winner == position.turn:
        return Judgement(played, 1.0, 1.0, 1, 1)
    best = yield from analyse(position, share(budget, 0.5))
    if best.move == played:
        return Judgement(played, best.chance, best.chance, best.wins_in, best.wins_in)
    # One move is searched deeper than all of them, so the two are compared on equal budgets.
    if best.wins_in is None:
        best = yield from analyse(position, share(budget, 0.25), only=best.move)
    actual = yield from analyse(position, share(budget, 0.25), only=played)
    if actual.chance >= best.chance:
        return Judgement(played, actual.chance, actual.chance, actual.wins_in, actual.wins_in)
    judgement = Judgement(best.move, best.chance, actual.chance, best.wins_in, actual.wins_in)
    if judgement.loss < _LEAST_TURNING_LOSS:
        return judgement
    return judgement._replace(
        after_best=(yield from continuation(position, best, share(budget, 0.5))),
        after_played=(yield from continuation(position, actual, share(budget, 0.5))),
    )


def is_good_enough(attempt: Judgement, mistake: Judgement) -> bool:
    """Whether another try at a turning point does about as well as the review's better move."""
    return attempt.played_chance >= mistake.best_chance - _MOST_LOSS_OF_A_GOOD_MOVE


def turning_points(judgements: Sequence[Judgement]) -> list[int]:
    """The indices, in order, of the few moves that lost the most winning chance.

    >>> move = Move((1, 2), (2, 5))
    >>> turning_points([Judgement(move, 0.6, after) for after in (0.6, 0.3, 0.55, 0.1)])
    [1, 3]
    """
    costly = [i for i, judged in enumerate(judgements) if judged.loss >= _LEAST_TURNING_LOSS]
    costly.sort(key=lambda index: -judgements[index].loss)
    return sorted(costly[:_MOST_TURNING_POINTS])
