"""The statements that hold no action: the variant, the clock, the result and the claims."""

import re
from dataclasses import dataclass, field
from typing import TypeVar

from force_core.formats.patterns import lazy_pattern
from force_core.formats.record.board_rows import read_board
from force_core.formats.record.keywords import (
    CLOCK_VALUE,
    FLAGS,
    LATEST_VERSION,
    RESULT_VALUE,
    VARIANT_VERSION,
)
from force_core.formats.record.statements import Place, Statement
from force_core.formats.record.typography import excerpt
from force_core.formats.record.variations import refusing_at
from force_core.rules.board import Board
from force_core.rules.position import DECLARED_OUTCOMES, Outcome
from force_core.rules.refusal import IllegalAction, MalformedInput, Reason, Refusal
from force_core.rules.study import MAX_PUZZLE_LENGTH
from force_core.rules.time_control import MAX_SECONDS, TimeControl
from force_core.rules.variant import CLASSIC, PEG_COUNTS, Variant

T = TypeVar("T")

_FLAGS = FLAGS | re.MULTILINE
_GAP = r"[\s,;:=]*+"  # It gives nothing back, or a long run of spaces would take minutes.
_VALUE = r"[^\s,;:=/]+"
_NUMBER = lazy_pattern(rf"{_GAP}(?P<value>{_VALUE})", _FLAGS)
_CLAIM = lazy_pattern(rf"[ ,;:=]*+(?P<value>{_VALUE})", _FLAGS)
_GRAMMAR = {
    "board": lazy_pattern(r"[ ,;:=]*(?P<value>.*?)(?=^\d+[.)]|\{\}|\Z)", _FLAGS | re.DOTALL),
    "rules": lazy_pattern(rf"{_GAP}\Z"),
    "count": _NUMBER,
    "stretch": lazy_pattern(
        rf"{_GAP}(?P<value>{_VALUE}(?:[\s,;/]+(?!^\d+[.)] *\S)\d[^\s,;/]*)*)", _FLAGS
    ),
    "first": _NUMBER,
    "turn": _NUMBER,
    "puzzle": _CLAIM,
    "tangle": _CLAIM,
    "clock": lazy_pattern(CLOCK_VALUE, _FLAGS),
    "result": lazy_pattern(RESULT_VALUE, _FLAGS),
}
_RULES = "count", "stretch", "first"
_OF_VARIANT = "board", "rules", "turn", *_RULES
_FORMATS = (
    (LATEST_VERSION, ("clock", "result", "tangle", "first"), Reason.NEEDS_FORMAT_3),
    (VARIANT_VERSION, _OF_VARIANT, Reason.NEEDS_FORMAT_2),
    (VARIANT_VERSION, ("puzzle",), Reason.STUDY_NOT_READ),
)
# The game's own count of pegs is not yet known.
_CLAIM_LIMITS = {
    "puzzle": (Reason.PUZZLE_LENGTH, MAX_PUZZLE_LENGTH),
    "tangle": (Reason.TANGLE_COUNT, PEG_COUNTS[-1]),
}
_AT_FAULT = {
    Reason.PEG_COUNT: "count",
    Reason.TOO_FEW_HOLES: "count",
    Reason.STRETCH_LIMIT: "stretch",
    Reason.NO_SUCH_PLAYER: "turn",
}

# After a rule, `pegs` gives their count, unless a hole follows, numbered or not.
_COUNT = lazy_pattern(rf"{_GAP}(?!(?:n[°º])?[(\[]?[\d .):/\]]*+[\s,;]*+[a-z]\d){_VALUE}", _FLAGS)
_MOVE = lazy_pattern(r"[a-h]\d\s*+-\s*+[a-h]\d(?!\s*+[+-])", FLAGS)
_WHOLE_NUMBER = lazy_pattern(r"0*(\d{1,9})\.?", re.ASCII)
_OUT_OF_RANGE = -1  # What is no whole number is refused like one out of range, naming the limits.


@dataclass
class Settings:
    board: Board = CLASSIC.board
    clock: TimeControl | None = None
    result: Outcome | None = None
    numbers: dict[str, tuple[int, ...]] = field(default_factory=dict)
    places: dict[str, Place] = field(default_factory=dict)
    """Of those that were given, by their statement's kind."""
    _values: dict[str, object] = field(default_factory=dict)

    def number(self, kind: str, default: T) -> int | T:
        return self.numbers[kind][0] if kind in self.numbers else default

    def variant(self) -> Variant:
        pegs, stretch = self.number("count", CLASSIC.pegs), self.numbers.get("stretch")
        stretch = stretch or CLASSIC.stretch
        limits = (stretch[0], stretch[1] if len(stretch) == 2 else _OUT_OF_RANGE)
        if (first := self.number("first", 1)) not in (1, 2):
            raise IllegalAction(Reason.NO_SUCH_PLAYER).at(*self.places["first"])
        try:
            return Variant(self.board, pegs, limits, self.number("turn", None), first)
        except Refusal as refusal:
            if place := self.places.get(_AT_FAULT[refusal.reason]):
                refusal.at(*place)
                raise
            raise _too_small_for_classic_pegs(self.board).at(*self.places["board"]) from None

    def read(self, statement: Statement) -> None:
        kind, place = statement.kind, statement.place
        match = statement.take(_GRAMMAR[kind])
        value: object
        if kind == "board":
            value = self.board = _board(match["value"] if match else "", place)
        elif kind == "clock":
            value = self.clock = _time_control(match, place)
        elif kind == "result":
            value = self.result = _outcome(match, place)
        else:
            value = self.numbers[kind] = _numbers(kind, match["value"] if match else "", place)
        first = self.places.setdefault(kind, place)
        if self._values.setdefault(kind, value) != value:
            raise MalformedInput(Reason.SET_TWICE, first=first.line).at(*place)


def read_settings(statements: list[Statement], version: int) -> Settings:
    """Takes each setting's value out of its statement, and leaves any actions after it."""
    for needed, kinds, reason in _FORMATS:
        for statement in statements:
            if version < needed and statement.kind in kinds:
                raise MalformedInput(reason).at(*statement.place)
    settings, has_moves = Settings(), False
    for statement, following in zip(statements, [*statements[1:], None], strict=True):
        kind, place = statement.kind, statement.place
        if has_moves and kind in _OF_VARIANT:  # There, "turn 2" may well be a heading.
            raise MalformedInput(Reason.SETTING_MISPLACED).at(*place)
        if kind in _GRAMMAR and kind != "rules":
            settings.read(statement)
        is_in_rules = kind in ("rules", *_RULES) and statement.take(_GRAMMAR["rules"])
        if is_in_rules and following and following.kind == "pegs" and _COUNT.match(following.text):
            following.kind = "count"
        if kind == "rules" and not (is_in_rules and following and following.kind in _RULES):
            raise MalformedInput(Reason.NOT_A_RULE).at(*place)
        has_moves = has_moves or bool(_MOVE.search(statement.text))
    return settings


def _board(text: str, place: Place) -> Board:
    try:
        return read_board(text)
    except Refusal as refusal:
        letter = str(refusal.items.get("letter", ""))
        ranks = text.split("\n")
        index = next((i for i, rank in enumerate(ranks) if letter in rank.upper()), 0)
        refusal.at(place.line + index, excerpt(ranks[index], 80) if index else place.text)
        raise


def _numbers(kind: str, text: str, place: Place) -> tuple[int, ...]:
    matches = map(_WHOLE_NUMBER.fullmatch, re.split(r"[\s,;/]+", text))
    numbers = tuple(int(match[1]) if match else _OUT_OF_RANGE for match in matches)
    if kind in _CLAIM_LIMITS:
        reason, most = _CLAIM_LIMITS[kind]
        if not 1 <= numbers[0] <= most:
            raise IllegalAction(reason, most=most).at(*place)
    return numbers * 2 if kind == "stretch" and len(numbers) == 1 else numbers


def _time_control(match: re.Match[str] | None, place: Place) -> TimeControl:
    with refusing_at(*place):
        if not match:
            raise MalformedInput(Reason.NOT_A_CLOCK, most=MAX_SECONDS)
        return TimeControl(int(match["seconds"]), int(match["increment"]))


def _outcome(match: re.Match[str] | None, place: Place) -> Outcome:
    for outcome in DECLARED_OUTCOMES:
        if (
            match
            and match[outcome.ending.value]
            and int(match["winner"] or 0) == (outcome.winner or 0)
        ):
            return outcome
    raise MalformedInput(Reason.NOT_A_RESULT).at(*place)


def _too_small_for_classic_pegs(board: Board) -> Refusal:
    holes, fewest = len(board.holes), PEG_COUNTS[0]
    if fitting := [count for count in PEG_COUNTS if 2 * count <= holes]:
        return IllegalAction(Reason.PEG_COUNT_NEEDED, holes=holes, most=fitting[-1])
    return IllegalAction(Reason.TOO_FEW_HOLES, pegs=fewest, least=2 * fewest, holes=holes)
