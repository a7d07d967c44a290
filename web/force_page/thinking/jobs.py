"""What the page may ask. Arguments and answers are JSON, so that they can cross to a Worker."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from force_core import Position, write_link
from force_core.engine import think
from force_core.engine.coach.band_hints import better_band
from force_core.engine.coach.hints import hint
from force_core.engine.coach.ideas import explain
from force_core.engine.coach.proofs import answer_try, defence, examine
from force_core.engine.coach.review import BAND_BUDGET, MOVE_BUDGET, judge, judge_band
from force_core.engine.findings import AnyJudgement
from force_core.engine.ladder import opponent_by_key, think_as
from force_core.engine.remaining_budget import share
from force_core.engine.search.lines import best_lines
from force_core.engine.search_task import LEAST_NODES, Budget, SearchTask
from force_core.engine.setup.quick_start import make_quick_start
from force_core.engine.setup.shortest import shortest_route
from force_core.rules.position import Phase
from force_core.tangles import best_band
from force_page.thinking.protocol import Job, as_move, as_route, write_judgement, write_moves


class Budgets(NamedTuple):
    action: Budget
    hint: Budget
    judgement: Budget
    band_judgement: Budget
    lines: Budget
    """For the analysis board's first look. Each later one asks for a multiple of it."""


BUDGETS = Budgets(
    # An answer is due within two seconds, with time left to send it and to draw it.
    action=Budget(seconds=1.2, least_nodes=LEAST_NODES),
    hint=Budget(seconds=1.0, least_nodes=LEAST_NODES),
    judgement=MOVE_BUDGET,
    band_judgement=BAND_BUDGET,
    lines=Budget(seconds=0.1, nodes=1500),
)

_PERCENT_STEP = 10


class _Progress:
    """Passes on each step forward once, however often the search reports."""

    def __init__(self, report: Callable[[int], None]) -> None:
        self._report, self._percent = report, -1

    def __call__(self, part: float) -> None:
        percent = int(part * 100) // _PERCENT_STEP * _PERCENT_STEP
        if percent > self._percent:
            self._percent = percent
            self._report(percent)


def _hint(position: Position, budget: Budget, draft: str = "") -> SearchTask[object]:
    if position.phase is Phase.BANDS:
        route = yield from better_band(position, as_route(draft) if draft else None, budget)
        return str(route or "")
    move, *why = yield from hint(position, budget)
    return [str(move), *why]


def _judge(
    position: Position, budgets: Budgets, played: str, effort: float = 1
) -> SearchTask[AnyJudgement]:
    if position.phase is Phase.BANDS:
        return judge_band(position, as_route(played), budgets.band_judgement)
    return judge(position, as_move(played), share(budgets.judgement, effort))


def _puzzle_job(
    job: Job, position: Position, arguments: Sequence[Any], progress: _Progress
) -> SearchTask[object]:
    """These are exact, and so take no budget."""
    match job:
        case Job.DEFEND:
            reply, winning = yield from defence(position, arguments[0])
            return [str(reply), str(winning or "")]
        case Job.PROVE:
            tries = yield from examine(position, arguments[0], progress)
            return [each.write() for each in tries]
        case Job.ANSWER_TRY:
            return (yield from answer_try(position, as_move(arguments[0]), arguments[1])).write()
        case _:
            return (yield from explain(position, arguments[0], as_move(arguments[1]))).write()


def begin_job(
    job: Job,
    position: Position,
    arguments: Sequence[Any],
    budgets: Budgets = BUDGETS,
    on_progress: Callable[[int], None] = lambda _: None,
) -> SearchTask[object]:
    """`on_progress` is given a percentage by a quick start, a proof, or a job past its time.

    The search for the best band gives it the number of pegs that it is trying for.
    """
    progress = _Progress(on_progress)
    budgets = Budgets(*(budget._replace(on_overtime=progress) for budget in budgets))
    match job:
        case Job.ACT:
            level, seed = arguments
            return str((yield from think(position, level, budgets.action, seed)))
        case Job.ACT_AS:
            key, seed = arguments
            return str((yield from think_as(opponent_by_key(key), position, budgets.action, seed)))
        case Job.HINT:
            return (yield from _hint(position, budgets.hint, *arguments))
        case Job.JUDGE:
            return write_judgement((yield from _judge(position, budgets, *arguments)))
        case Job.LINES:
            lines = yield from best_lines(position, share(budgets.lines, arguments[0]))
            return [[write_moves(line.moves), line.chance, line.wins_in] for line in lines]
        case Job.DEFEND | Job.PROVE | Job.ANSWER_TRY | Job.EXPLAIN:
            return (yield from _puzzle_job(job, position, arguments, progress))
        case Job.QUICK_START:
            game = yield from make_quick_start(position.variant, arguments[0], progress)
            return write_link(game)
        case Job.BEST_BAND:
            route, count = yield from best_band(position, on_progress)
            return [str(route), count]
        case Job.CAN_LAY_BAND:
            return (yield from shortest_route(position)) is not None
