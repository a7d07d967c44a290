"""The `clock` and `result` lines of format 3."""

import re
from collections.abc import Callable
from typing import TypeVar

from force_core.formats.patterns import lazy_pattern
from force_core.formats.record.keywords import (
    AGREEMENT,
    CLOCK,
    DRAW,
    FLAGS,
    RESIGNATION,
    RESULT,
    TIME,
)
from force_core.formats.record.settings import Place
from force_core.formats.record.typography import excerpt
from force_core.formats.record.variations import refusing_at
from force_core.rules.position import DECLARED_OUTCOMES, Outcome
from force_core.rules.refusal import MalformedInput, Reason
from force_core.rules.time_control import MAX_SECONDS, TimeControl

T = TypeVar("T")

_GAP = r"[ ,;:=]*+"
_END = r"[.!]?(?![^\s,;])"
_CLOCK = rf"{CLOCK}{_GAP}(?P<seconds>\d{{1,9}}) *+\+ *+(?P<increment>\d{{1,9}}){_END}"
_RESULT = (
    rf"{RESULT}{_GAP}(?:(?P<winner>[12])|{DRAW}){_GAP}(?:(?:by|on|par|au) +)?"
    rf"(?:(?P<resignation>{RESIGNATION})|(?P<time>{TIME})|(?P<agreement>{AGREEMENT})){_END}"
)
# The keyword with anything else after it is matched too, so that it can be refused.
_ANY_CLOCK = lazy_pattern(rf"(?<![^\s,;])(?:{_CLOCK}|{CLOCK}(?![a-z]).*)", FLAGS)
_ANY_RESULT = lazy_pattern(rf"(?<![^\s,;])(?:{_RESULT}|{RESULT}(?![a-z]).*)", FLAGS)

WHOLE_LINE = lazy_pattern(rf"(?:{_CLOCK}|{_RESULT})$", FLAGS)
# In formats 1 and 2 these are ordinary words, so only the writer's own spelling counts.
EXACT_LINE = lazy_pattern(
    r"^(?:clock \d+\+\d+|result (?:[12] (?:resignation|time)|draw agreement))$", re.MULTILINE
)
# In format 3, this much is meant as a line, whatever its faults. "Result was fair" is not.
ATTEMPTED_LINE = lazy_pattern(
    rf"(?:^|(?<=[\d)}}!?][ ,;]))(?:{CLOCK}{_GAP}-?\d|{RESULT}{_GAP}"
    rf"(?:\d|{DRAW}\b|(?:\w+ ){{0,3}}(?:{RESIGNATION}|{TIME}|{AGREEMENT})$))"
    r"|^(?-i:clock|result)\W*+\w*$",
    FLAGS,
)


def spell_result(outcome: Outcome) -> str:
    return f"{outcome.winner or 'draw'} {outcome.ending}"


def take_out_clock(text: str, line: int) -> tuple[str, tuple[TimeControl, Place] | None]:
    """`text`, whose first line has the number `line`, without its clock, and what that says."""
    return _take_out(_ANY_CLOCK, _time_control, text, line)


def take_out_result(text: str, line: int) -> tuple[str, tuple[Outcome, Place] | None]:
    """Like `take_out_clock`."""
    return _take_out(_ANY_RESULT, _outcome, text, line)


def _take_out(
    pattern: re.Pattern[str], read: Callable[[re.Match[str]], T], text: str, line: int
) -> tuple[str, tuple[T, Place] | None]:
    first, index = None, 0
    for match in pattern.finditer(text):
        line, index = line + text.count("\n", index, match.start()), match.start()
        place = Place(line, excerpt(match[0], 40))
        with refusing_at(*place):
            value = read(match)
        first = first or (value, place)
        if first[0] != value:
            raise MalformedInput(Reason.SET_TWICE, first=first[1].line).at(*place)
    return pattern.sub(" ", text), first


def _time_control(match: re.Match[str]) -> TimeControl:
    if not match["seconds"]:
        raise MalformedInput(Reason.NOT_A_CLOCK, most=MAX_SECONDS)
    return TimeControl(int(match["seconds"]), int(match["increment"]))


def _outcome(match: re.Match[str]) -> Outcome:
    winner = int(match["winner"]) if match["winner"] else None
    for outcome in DECLARED_OUTCOMES:
        if outcome.winner == winner and match[outcome.ending.value]:
            return outcome
    raise MalformedInput(Reason.NOT_A_RESULT)
