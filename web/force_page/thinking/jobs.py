"""What the page may ask. Arguments and answers are JSON, so that they can cross to a Worker."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from force_core import Position
from force_core.engine import think
from force_core.engine.coach.hints import hint
from force_core.engine.coach.proofs import defence
from force_core.engine.coach.review import judge
from force_core.engine.thought import Budget, Thought
from force_page.thinking.protocol import Job, as_move


class Budgets(NamedTuple):
    action: Budget
    hint: Budget
    judgement: Budget


# An answer is due within two seconds, with time left to send it and to draw it.
BUDGETS = Budgets(Budget(seconds=1.2), Budget(seconds=1.0), Budget(seconds=0.4))


def begin_job(
    job: Job, position: Position, arguments: Sequence[Any], budgets: Budgets = BUDGETS
) -> Thought[object]:
    match job:
        case Job.ACT:
            level, seed = arguments
            return str((yield from think(position, level, budgets.action, seed)))
        case Job.HINT:
            move, *why = yield from hint(position, budgets.hint)
            return [str(move), *why]
        case Job.JUDGE:
            best, *chances = yield from judge(position, as_move(arguments[0]), budgets.judgement)
            return [str(best), *chances]
        case Job.DEFEND:
            reply, winning = yield from defence(position, arguments[0])
            return [str(reply), str(winning or "")]
