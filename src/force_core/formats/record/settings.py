"""The `board`, `rules` and `turn` lines, which give a variant, and `puzzle` and `tangle`."""

import re
from typing import NamedTuple

from force_core.formats.patterns import lazy_pattern
from force_core.formats.record.board_rows import read_board
from force_core.formats.record.keywords import (
    BOARD,
    FIRST,
    FLAGS,
    KEYWORD,
    PEGS,
    PUZZLE,
    RULES,
    SETTING,
    SETTING_KEYWORD,
    STRETCH,
    TANGLE,
    TURN,
)
from force_core.formats.record.typography import excerpt
from force_core.rules.board import Board
from force_core.rules.refusal import IllegalAction, MalformedInput, Reason, Refusal
from force_core.rules.study import MAX_PUZZLE_LENGTH
from force_core.rules.variant import CLASSIC, PEG_COUNTS, Variant

_FLAGS = FLAGS | re.MULTILINE
_GAP = r"[\s,;:=]*+"  # It gives nothing back, or a long run of spaces would take minutes.
_ANY_KEYWORD = rf"(?:{KEYWORD}|{SETTING_KEYWORD})(?![a-z])"
_VALUE = rf"(?!{_ANY_KEYWORD})[^\s,;:=/]+"
_START = lazy_pattern(rf"^{SETTING_KEYWORD}(?![a-z])|(?<![^\s,;]){SETTING}", _FLAGS)

_BOARD = lazy_pattern(
    rf"{BOARD}[ ,;:=]*(?P<value>.*?)(?=(?<![^\s,;]){_ANY_KEYWORD}|^\d+[.)]|\{{\}}|\Z)",
    _FLAGS | re.DOTALL,
)
_TURN = lazy_pattern(rf"{TURN}{_GAP}(?P<value>{_VALUE})?", _FLAGS)
_RULES = lazy_pattern(RULES, _FLAGS)
# A hole, numbered or not, makes it the line of the pegs themselves.
_PEG_COUNT = lazy_pattern(
    rf"{_GAP}{PEGS}(?![a-z]){_GAP}"
    rf"(?!(?:n[°º])?[(\[]?[\d .):/\]]*+[\s,;]*+[a-z]\d)(?P<value>{_VALUE})",
    _FLAGS,
)
_STRETCH = lazy_pattern(
    rf"{_GAP}{STRETCH}(?![a-z]){_GAP}(?P<value>{_VALUE}(?:[\s,;/]+(?!^\d+[.)] *\S)\d[^\s,;/]*)*)?",
    _FLAGS,
)
_FIRST = lazy_pattern(rf"{_GAP}{FIRST}(?![a-z]){_GAP}(?P<value>{_VALUE})?", _FLAGS)
_RULES_WITH_FIRST = lazy_pattern(rf"^{RULES}\b.{{0,60}}\b{FIRST}[ :=]*\d", _FLAGS)
_RULE_PATTERNS = {"pegs": _PEG_COUNT, "stretch": _STRETCH, "first": _FIRST}
_PUZZLE = lazy_pattern(rf"(?<![^\s,;]){PUZZLE}(?![a-z])[ ,;:=]*+(?P<value>{_VALUE})?", _FLAGS)
_TANGLE = lazy_pattern(rf"(?<![^\s,;]){TANGLE}(?![a-z])[ ,;:=]*+(?P<value>{_VALUE})?", _FLAGS)
_MOVE = lazy_pattern(r"[a-h]\d\s*+-\s*+[a-h]\d(?!\s*+[+-])", FLAGS)
_WHOLE_NUMBER = lazy_pattern(r"0*(\d{1,9})\.?", re.ASCII)
_OUT_OF_RANGE = -1  # What is no whole number is refused like one out of range, naming the limits.

_AT_FAULT = {
    Reason.PEG_COUNT: "pegs",
    Reason.TOO_FEW_HOLES: "pegs",
    Reason.STRETCH_LIMIT: "stretch",
    Reason.NO_SUCH_PLAYER: "turn",
}


class Place(NamedTuple):
    """The line where a setting starts, and the way it was spelt."""

    line: int
    text: str


class Settings(NamedTuple):
    variant: Variant
    places: dict[str, Place]
    """Of "board", "pegs", "stretch", "first" and "turn", those that were given."""
    rest: str
    """The text without the settings, with every line break kept."""


class Claim(NamedTuple):
    """A `puzzle` or `tangle` line."""

    number: int
    place: Place


def take_out_puzzle(text: str, line: int) -> tuple[str, Claim | None]:
    """`text` without its `puzzle` line, which may stand anywhere, and what that line says."""
    return _take_out_claim(_PUZZLE, text, line, Reason.PUZZLE_LENGTH, MAX_PUZZLE_LENGTH)


def take_out_tangle(text: str, line: int) -> tuple[str, Claim | None]:
    """Like `take_out_puzzle`. The game's own count of pegs is not yet known."""
    return _take_out_claim(_TANGLE, text, line, Reason.TANGLE_COUNT, PEG_COUNTS[-1])


def _take_out_claim(
    pattern: re.Pattern[str], text: str, line: int, out_of_range: Reason, most: int
) -> tuple[str, Claim | None]:
    claim, index = None, 0
    for match in pattern.finditer(text):
        line, index = line + text.count("\n", index, match.start()), match.start()
        number, place = _whole_number(match["value"] or ""), Place(line, excerpt(match[0], 40))
        if not 1 <= number <= most:
            raise IllegalAction(out_of_range, most=most).at(*place)
        claim = claim or Claim(number, place)
        if claim.number != number:
            raise MalformedInput(Reason.SET_TWICE, first=claim.place.line).at(*place)
    return pattern.sub(" ", text), claim


def find_setting(text: str, line: int) -> Place | None:
    """The first setting in `text`, whose first line has the number `line`."""
    return find_line(_START, text, line)


def find_first_mover(text: str, line: int) -> Place | None:
    return find_line(_RULES_WITH_FIRST, text, line)


def find_line(pattern: re.Pattern[str], text: str, line: int) -> Place | None:
    if not (start := pattern.search(text)):
        return None
    written = text[start.start() :].partition("\n")[0]
    return Place(line + text.count("\n", 0, start.start()), excerpt(written, 40))


def read_settings(text: str, line: int) -> Settings:
    """The settings in `text`, whose first line has the number `line`."""
    reader = _Reader(text, line)
    rest, move = [], _MOVE.search(text)
    while start := _START.search(text, reader.index):
        rest.append(text[reader.index : start.start()])
        reader.skip_to(start.start())
        if move and move.start() < start.start():  # There, "turn 2" may well be a heading.
            raise MalformedInput(Reason.SETTING_MISPLACED).at(*reader.place())
        reader.read_line()
        rest.append(" " + "\n" * text.count("\n", start.start(), reader.index))
    return Settings(reader.variant(), reader.places, "".join(rest) + text[reader.index :])


class _Reader:
    def __init__(self, text: str, line: int) -> None:
        self._text, self._line, self.index = text, line, 0
        self._board: Board | None = None
        self._numbers: dict[str, tuple[int, ...]] = {}
        self.places: dict[str, Place] = {}

    def skip_to(self, index: int) -> None:
        self._line += self._text.count("\n", self.index, index)
        self.index = index

    def place(self) -> Place:
        return Place(self._line, excerpt(self._text[self.index :][:200].partition("\n")[0], 40))

    def read_line(self) -> None:
        if self._read_board() or self._read_numbers("turn", _TURN):
            return
        place = self.place()
        self._take(_RULES)
        start = self.index
        while any(self._read_numbers(*rule) for rule in _RULE_PATTERNS.items()):
            pass
        if self.index == start:
            raise MalformedInput(Reason.NOT_A_RULE).at(*place)

    def variant(self) -> Variant:
        board = self._board or CLASSIC.board
        pegs = self._numbers.get("pegs", (CLASSIC.pegs,))[0]
        stretch = self._numbers.get("stretch", CLASSIC.stretch)
        turn = self._numbers["turn"][0] if "turn" in self._numbers else None
        limits = (stretch[0], stretch[1] if len(stretch) == 2 else _OUT_OF_RANGE)
        if (first := self._numbers.get("first", (1,))[0]) not in (1, 2):
            raise IllegalAction(Reason.NO_SUCH_PLAYER).at(*self.places["first"])
        try:
            return Variant(board, pegs, limits, turn, first)
        except Refusal as refusal:
            if place := self.places.get(_AT_FAULT[refusal.reason]):
                refusal.at(*place)
                raise
            raise _too_small_for_classic_pegs(board).at(*self.places["board"]) from None

    def _read_board(self) -> bool:
        if not (taken := self._take(_BOARD)):
            return False
        match, place = taken
        try:
            board = read_board(match["value"])
        except Refusal as refusal:
            refusal.at(*_place_of(str(refusal.items.get("letter", "")), match, place))
            raise
        if self._board not in (None, board):
            raise MalformedInput(Reason.SET_TWICE, first=self.places["board"].line).at(*place)
        self._board = board
        self.places.setdefault("board", place)
        return True

    def _read_numbers(self, name: str, pattern: re.Pattern[str]) -> bool:
        if not (taken := self._take(pattern)):
            return False
        match, place = taken
        numbers = tuple(map(_whole_number, re.split(r"[\s,;/]+", match["value"] or "")))
        if name == "stretch" and len(numbers) == 1:
            numbers *= 2
        if self._numbers.setdefault(name, numbers) != numbers:
            raise MalformedInput(Reason.SET_TWICE, first=self.places[name].line).at(*place)
        self.places.setdefault(name, place)
        return True

    def _take(self, pattern: re.Pattern[str]) -> tuple[re.Match[str], Place] | None:
        if not (match := pattern.match(self._text, self.index)):
            return None
        written = match[0].lstrip(" \n,;:=")
        self.skip_to(match.end() - len(written))
        place = Place(self._line, excerpt(written, 80))
        self.skip_to(match.start() + len(match[0].rstrip()))
        return match, place


def _place_of(letter: str, board: re.Match[str], place: Place) -> Place:
    """The line of `board` that holds a wrong `letter`, or else `place`, where it starts."""
    for index, text in enumerate(board["value"].split("\n")):
        if letter and letter in text.upper():
            return Place(place.line + index, excerpt(text, 80)) if index else place
    return place


def _whole_number(text: str) -> int:
    match = _WHOLE_NUMBER.fullmatch(text)
    return int(match[1]) if match else _OUT_OF_RANGE


def _too_small_for_classic_pegs(board: Board) -> Refusal:
    holes, fewest = len(board.holes), PEG_COUNTS[0]
    if fitting := [count for count in PEG_COUNTS if 2 * count <= holes]:
        return IllegalAction(Reason.PEG_COUNT_NEEDED, holes=holes, most=fitting[-1])
    return IllegalAction(Reason.TOO_FEW_HOLES, pegs=fewest, least=2 * fewest, holes=holes)
