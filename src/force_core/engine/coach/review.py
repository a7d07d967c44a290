"""Judging the bands and moves of a game, each against the best that the engine finds."""

from force_core.engine import LEVELS, lay_band
from force_core.engine.coach.game_review import (
    LEAST_TURNING_LOSS,
    MOST_LOSS_OF_A_GOOD_MOVE,
    GameReview,
)
from force_core.engine.findings import AnyJudgement, BandJudgement, Judgement
from force_core.engine.remaining_budget import share
from force_core.engine.search.analysis import analyse, best_among
from force_core.engine.search.lines import continuation
from force_core.engine.search_task import LEAST_NODES, Budget, SearchTask
from force_core.rules.actions import Move, Route
from force_core.rules.game import Game
from force_core.rules.position import Phase, Position

MOVE_BUDGET = Budget(nodes=LEAST_NODES)
BAND_BUDGET = Budget(nodes=60_000)
"""With no clock, a game gets the same review every time."""

_TRIALS = 5
_SHARE_OF_A_TRIAL_BAND = 1 / 10
_SHARE_OF_A_TRIAL_SEARCH = 1 / 200  # A position costs about ten of a band's nodes.


def review_game(
    game: Game, move_budget: Budget = MOVE_BUDGET, band_budget: Budget = BAND_BUDGET
) -> SearchTask[GameReview]:
    """Judge every band and move."""
    review = GameReview(game, game.variant.pegs)
    judgements: list[AnyJudgement] = []
    move_budget = share(move_budget, review.effort)
    for position, action in zip(game.positions, game.actions, strict=False):
        if isinstance(action, Route):
            judgements.append((yield from judge_band(position, action, band_budget)))
        elif isinstance(action, Move):
            judgements.append((yield from judge(position, action, move_budget)))
    return GameReview(game, review.start, tuple(judgements))


def judge_band(position: Position, played: Route, budget: Budget) -> SearchTask[BandJudgement]:
    """Compare `played` with the top level's band. It is the best unless that does better."""
    actual = yield from _chance_in_setup(position.after(played), position.turn, budget)
    better = position.after((yield from lay_band(position, LEVELS[-1], budget, seed=0)))
    chance = yield from _chance_in_setup(better, position.turn, budget)
    if chance <= actual:
        return BandJudgement(played, actual, actual)
    return BandJudgement(better.bands[-1].route, chance, actual)


def _chance_in_setup(position: Position, player: int, budget: Budget) -> SearchTask[float]:
    """The mean of `player`'s chances in a few set-ups that the top level finishes from here."""
    trials, total = _TRIALS if position.phase is Phase.BANDS else 1, 0.0
    laying = share(budget, _SHARE_OF_A_TRIAL_BAND)
    searching = share(budget, _SHARE_OF_A_TRIAL_SEARCH * _TRIALS / trials)
    for seed in range(trials):
        ready = position
        while ready.phase is Phase.BANDS:
            ready = ready.after((yield from lay_band(ready, LEVELS[-1], laying, seed)))
        if ready.outcome:
            total += {player: 1.0, None: 0.5}.get(ready.outcome.winner, 0.0)
        else:
            chance = (yield from best_among(ready, ready.legal_moves, searching)).chance
            total += chance if ready.turn == player else 1 - chance
    return total / trials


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
    if judgement.loss < LEAST_TURNING_LOSS:
        return judgement
    return judgement._replace(
        after_best=(yield from continuation(position, best, share(budget, 0.5))),
        after_played=(yield from continuation(position, actual, share(budget, 0.5))),
    )


def is_good_enough(attempt: Judgement, mistake: Judgement) -> bool:
    """Whether another try at a turning point does about as well as the review's better move."""
    return attempt.played_chance >= mistake.best_chance - MOST_LOSS_OF_A_GOOD_MOVE
