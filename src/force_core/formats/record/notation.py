"""Holes, routes and moves as people write them. The text has been through `plain`."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from force_core.formats.patterns import lazy_pattern
from force_core.formats.record.keywords import BAND, COMMENT, MOVES, PEGS
from force_core.formats.record.typography import excerpt
from force_core.geometry import ANTICLOCKWISE, CLOCKWISE, Contact
from force_core.rules.actions import Action, Move, Placement, Route
from force_core.rules.board import POINTS_BY_NAME, Hole
from force_core.rules.refusal import IllegalAction, MalformedInput, Reason, Refusal

_FLAGS = re.ASCII | re.IGNORECASE | re.MULTILINE
_HOLE = r"([a-z]\d+)"
_ITEM_END = r"(?=\.?(?:[\s,;]|\Z))"
# It takes the spaces after it. A pattern that offered them twice would take minutes on a long run.
_MOVE_NUMBER = r"(?:\d+ ?(?:\.[. ]*|[):/] *)|[(\[]\d+[)\]] *|n[°º] ?\d+[.: ]+)"
# Only before a move: among pegs, a bare number may be a hole that has lost its letter.
_BARE_NUMBER = r"(?:\d+ +)?(?:[-*•] +)?(?=[a-z]\d+\s*-)"

_GAP = lazy_pattern(r"(?:(?<=\d)\.)?[\s,;]*", _FLAGS)  # A full stop may close an item.
_GAP_WITH_NUMBERS = lazy_pattern(rf"{_GAP.pattern}(?:{_MOVE_NUMBER}[\s,;]*)*", _FLAGS)
_GAP_BEFORE_MOVE = lazy_pattern(rf"{_GAP_WITH_NUMBERS.pattern}(?:{_BARE_NUMBER})?", _FLAGS)
_WORD = lazy_pattern(r"[^\s,;]*", _FLAGS)
_PROSE = lazy_pattern(r"(?:[^\W\d] )?[^\W\d]{2,}\b")
_KEYWORD = lazy_pattern(
    rf"(?:^ *{_MOVE_NUMBER}|(?<![^\s,;]))"
    rf"(?:(?P<pegs>{PEGS})|(?P<band>{BAND})|(?P<moves>{MOVES}))(?![a-z])(?: *:)?",
    _FLAGS,
)
_PLACEMENT = lazy_pattern(_HOLE + _ITEM_END, _FLAGS)
_JUDGING = r"[!?\u203c\u2047-\u2049]"
_MOVE = lazy_pattern(rf"{_HOLE}\s*-\s*{_HOLE}(?:{_ITEM_END}|(?={_JUDGING}|[(){{}}]))", _FLAGS)
_COMMENT = lazy_pattern(re.escape(COMMENT))
# A bracket before a word starts a remark, which is refused as no move.
_SIGN = lazy_pattern(rf"{_COMMENT.pattern}|[{{}})]|\((?![a-z]{{2}})|{_JUDGING}+", _FLAGS)
_AFTER_BAND = lazy_pattern(rf"{_MOVE_NUMBER}{_MOVE.pattern}|{_COMMENT.pattern}", _FLAGS)
_NOTCH = lazy_pattern(rf"\d+{_ITEM_END}", _FLAGS)
_CONTACT = lazy_pattern(rf"{_HOLE}\s*([+-])(\d*)(?:{_ITEM_END}|(?=[a-z]\d+[+-]))", _FLAGS)

_MAX_DIGITS = 9  # Far beyond any notch or count of turns, and far short of what `int` refuses.


class Written(NamedTuple):
    """An item, with the line where it starts and the way it was spelt."""

    action: Action | None
    """None for a sign of a study: a bracket, a judgement or `COMMENT`."""
    line: int
    text: str


class _Cursor:
    """A place in one stretch of the text, which knows its line number."""

    def __init__(self, text: str, line: int) -> None:
        self.text = text
        self.line = line
        self.index = 0

    def take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        if match := pattern.match(self.text, self.index):
            self.index = match.end()
            self.line += match[0].count("\n")
        return match

    def more_after(self, gap: re.Pattern[str]) -> bool:
        self.take(gap)
        return self.index < len(self.text)

    def unreadable(self, reason: Reason) -> Refusal:
        """The refusal of the word at this place."""
        before = self.text[: self.index].rpartition("\n")[2]
        match = _WORD.match(self.text, self.index)
        word = match[0] if match else ""
        if before.strip() and _PROSE.match(self.text, self.index):
            said = before.split()[-1] + " " + self.text[self.index :].partition("\n")[0]
            return MalformedInput(Reason.WORDS_AMONG_ACTIONS).at(self.line, excerpt(said, 80))
        if not before.strip() and "\n" in self.text[: self.index] and word[:2].isalpha():
            reason = Reason.UNKNOWN_LINE
        return MalformedInput(reason).at(self.line, excerpt(word, 40))


_Reader = Callable[[_Cursor], Iterator[Written]]


def read_actions(text: str, line: int = 1) -> Iterator[Written]:
    """The actions and signs under each keyword of `text`, whose first line has the number `line`.

    They come one at a time, so that the first fault is the one reported, whatever its kind.
    """
    read: _Reader = _nothing
    start = 0
    for keyword in _KEYWORD.finditer(text):
        yield from read(_Cursor(text[start : keyword.start()], line))
        line += text.count("\n", start, keyword.end())
        read, start = _READERS[str(keyword.lastgroup)], keyword.end()
    yield from read(_Cursor(text[start:], line))


def read_loose_actions(text: str) -> list[Action]:
    """The actions in `text`, whose keyword may be left out: the first item's shape tells it."""
    cursor = _Cursor(text, 1)
    cursor.take(_GAP_WITH_NUMBERS)
    if _KEYWORD.match(text, cursor.index):
        found = read_actions(text[cursor.index :])
    elif _NOTCH.match(text, cursor.index):
        found = _band(cursor)
    elif "-" in text:
        found = _moves(cursor)
    else:
        found = _pegs(cursor)
    actions = []
    for action, line, spelt in found:
        if action is None:
            raise MalformedInput(Reason.NOT_A_MOVE).at(line, excerpt(spelt, 40))
        actions.append(action)
    return actions


def read_hole(name: str, line: int, item: str) -> Hole:
    """The point of the grid with that name. A refusal quotes `item`."""
    if (name := name.lower()) not in POINTS_BY_NAME:
        refusal = IllegalAction(Reason.NO_SUCH_HOLE, hole=excerpt(name, _MAX_DIGITS))
        raise refusal.at(line, excerpt(item, 40))
    return POINTS_BY_NAME[name]


def _nothing(cursor: _Cursor) -> Iterator[Written]:
    while cursor.more_after(_GAP):
        if not cursor.take(_COMMENT):
            raise cursor.unreadable(Reason.UNKNOWN_LINE)
        yield Written(None, cursor.line, COMMENT)


def _pegs(cursor: _Cursor) -> Iterator[Written]:
    while cursor.more_after(_GAP_WITH_NUMBERS):
        line = cursor.line
        if item := cursor.take(_PLACEMENT):
            yield Written(Placement(_hole(item, 1, line)), line, item[0])
        elif cursor.take(_COMMENT):
            yield Written(None, line, COMMENT)
        else:
            raise cursor.unreadable(Reason.NOT_A_HOLE)


def _moves(cursor: _Cursor) -> Iterator[Written]:
    while cursor.more_after(_GAP_BEFORE_MOVE):
        line = cursor.line
        if item := cursor.take(_MOVE):
            yield Written(Move(_hole(item, 1, line), _hole(item, 2, line)), line, excerpt(item[0]))
        elif sign := cursor.take(_SIGN):
            yield Written(None, line, excerpt(sign[0], 40))
        else:
            raise cursor.unreadable(Reason.NOT_A_MOVE)


def _band(cursor: _Cursor) -> Iterator[Written]:
    line = cursor.line
    incomplete = MalformedInput(Reason.NOTCH_MISSING).at(line, excerpt(f"band {cursor.text}"))
    cursor.take(_GAP_WITH_NUMBERS)
    first = cursor.index
    if (start := _notch(cursor)) is None:
        raise incomplete
    contacts = []
    while cursor.more_after(_GAP) and (item := cursor.take(_CONTACT)):
        side = ANTICLOCKWISE if item[2] == "+" else CLOCKWISE
        contacts.append(Contact(_hole(item, 1, cursor.line), side, _number(item[3])))
    if (end := _notch(cursor)) is None:
        raise cursor.unreadable(Reason.NOT_A_CONTACT) if cursor.more_after(_GAP) else incomplete
    text = excerpt(f"band {cursor.text[first : cursor.index]}")
    end_line = cursor.line
    # Checked before the band is judged: in "e4+ 1 g6+ 18" the fault is the space, not notch 1.
    if cursor.more_after(_GAP) and not _AFTER_BAND.match(cursor.text, cursor.index):
        refusal = cursor.unreadable(Reason.AFTER_LAST_NOTCH)
        if cursor.line == end_line and refusal.reason is Reason.AFTER_LAST_NOTCH:
            refusal.at(end_line, f"{end} {refusal.text}")
        raise refusal
    yield Written(Route(start, tuple(contacts), end), line, text)
    yield from _moves(cursor)  # Numbered moves need no keyword.


_READERS: dict[str, _Reader] = {"pegs": _pegs, "band": _band, "moves": _moves}


def _hole(item: re.Match[str], group: int, line: int) -> Hole:
    return read_hole(item[group], line, item[0])


def _notch(cursor: _Cursor) -> int | None:
    item = cursor.take(_NOTCH)
    return _number(item[0]) if item else None


def _number(digits: str) -> int:
    return int(digits.lstrip("0")[:_MAX_DIGITS] or 0)
