"""What the page and the Worker both know. Moves travel between them as text."""

from collections.abc import Iterable
from enum import StrEnum

from force_core import Move, Route, parse_action


class Job(StrEnum):
    ACT = "act"
    ACT_AS = "act_as"
    HINT = "hint"
    JUDGE = "judge"
    LINES = "lines"
    DEFEND = "defend"
    PROVE = "prove"
    ANSWER_TRY = "answer_try"
    EXPLAIN = "explain"
    QUICK_START = "quick_start"
    CAN_LAY_BAND = "can_lay_band"


def as_move(text: str) -> Move:
    move = parse_action(text)
    assert isinstance(move, Move)
    return move


def as_route(text: str) -> Route:
    route = parse_action(text)
    assert isinstance(route, Route)
    return route


def write_moves(moves: Iterable[Move]) -> str:
    return " ".join(map(str, moves))


def read_moves(text: str) -> tuple[Move, ...]:
    return tuple(map(as_move, text.split()))
