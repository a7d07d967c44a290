"""What the page and the Worker both know. Moves travel between them as text."""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from typing import Any

from force_core import Move, Route, parse_action
from force_core.engine.findings import AnyJudgement, BandJudgement, Judgement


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
    BEST_BAND = "best_band"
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


def write_judgement(judgement: AnyJudgement) -> list[Any]:
    if isinstance(judgement, BandJudgement):
        return [str(judgement.best), *judgement[1:]]
    best, *figures, after_best, after_played = judgement
    return [str(best), *figures, write_moves(after_best), write_moves(after_played)]


def read_judgement(fields: Sequence[Any]) -> Judgement:
    best, *figures, after_best, after_played = fields
    judgement = Judgement(as_move(best), *figures)
    return judgement._replace(
        after_best=read_moves(after_best), after_played=read_moves(after_played)
    )


def read_band_judgement(fields: Sequence[Any]) -> BandJudgement:
    best, *figures = fields
    return BandJudgement(as_route(best), *figures)
