"""What the page may ask. Arguments and answers are JSON, so that they can cross to a Worker."""

from collections.abc import Callable
from typing import Any

from force_core import Position
from force_core.engine import think
from force_core.engine.coach.hints import hint
from force_core.engine.coach.proofs import defence
from force_core.engine.coach.review import judge
from force_core.engine.thought import Budget, Thought
from force_page.thinking.answers import as_move

# An answer is due within two seconds, with time left to send it and to draw it.
_ACTION = Budget(seconds=1.2)
_HINT = Budget(seconds=1.0)
_JUDGEMENT = Budget(seconds=0.4)


def _act(position: Position, level: int, seed: int) -> Thought[str]:
    return str((yield from think(position, level, _ACTION, seed)))


def _hint(position: Position) -> Thought[list[object]]:
    move, reason, count, band = yield from hint(position, _HINT)
    return [str(move), reason, count, band]


def _judge(position: Position, played: str) -> Thought[list[object]]:
    best, best_chance, played_chance = yield from judge(position, as_move(played), _JUDGEMENT)
    return [str(best), best_chance, played_chance]


def _defend(position: Position, moves_left: int) -> Thought[list[str]]:
    reply, winning = yield from defence(position, moves_left)
    return [str(reply), str(winning or "")]


JOBS: dict[str, Callable[..., Thought[Any]]] = {
    "act": _act,
    "hint": _hint,
    "judge": _judge,
    "defend": _defend,
}
