"""Holes, routes and moves as people write them. The text has been through `plain`."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from force_core.formats.patterns import lazy_pattern
from force_core.formats.record.keywords import COMMENT
from force_core.formats.record.statements import MOVE_NUMBER, Statement, split_statements
from force_core.formats.record.typography import excerpt
from force_core.geometry import ANTICLOCKWISE, CLOCKWISE, Contact
from force_core.rules.actions import Action, Move, Placement, Route
from force_core.rules.board import POINTS_BY_NAME, Hole
from force_core.rules.refusal import IllegalAction, MalformedInput, Reason, Refusal

_FLAGS = re.ASCII | re.IGNORECASE | re.MULTILINE
_HOLE = r"([a-z]\d+)"
_ITEM_END = r"(?=\.?(?:[\s,;]|\Z))"
# Only before a move: among pegs, a bare number may be a hole that has lost its letter.
_BARE_NUMBER = r"(?:\d+ +)?(?:[-*•] +)?(?=[a-z]\d+\s*-)"

_GAP = lazy_pattern(r"(?:(?<=\d)\.)?[\s,;]*", _FLAGS)  # A full stop may close an item.
_GAP_WITH_NUMBERS = lazy_pattern(rf"{_GAP.pattern}(?:{MOVE_NUMBER}[\s,;]*)*", _FLAGS)
_GAP_BEFORE_MOVE = lazy_pattern(rf"{_GAP_WITH_NUMBERS.pattern}(?:{_BARE_NUMBER})?", _FLAGS)
_PROSE = lazy_pattern(r"(?:[^\W\d] )?[^\W\d]{2,}\b")
_PLACEMENT = lazy_pattern(_HOLE + _ITEM_END, _FLAGS)
_JUDGING = r"[!?\u203c\u2047-\u2049]"
_MOVE = lazy_pattern(rf"{_HOLE}\s*-\s*{_HOLE}(?:{_ITEM_END}|(?={_JUDGING}|[(){{}}]))", _FLAGS)
_COMMENT = lazy_pattern(re.escape(COMMENT))
# A bracket before a word starts a remark, which is refused as no move.
_SIGN = lazy_pattern(rf"{_COMMENT.pattern}|[{{}})]|\((?![a-z]{{2}})|{_JUDGING}+", _FLAGS)
_AFTER_BAND = lazy_pattern(rf"{MOVE_NUMBER}{_MOVE.pattern}|{_COMMENT.pattern}", _FLAGS)
_NOTCH = lazy_pattern(rf"\d+{_ITEM_END}", _FLAGS)
_CONTACT = lazy_pattern(rf"{_HOLE}\s*([+-])(\d*)(?:{_ITEM_END}|(?=[a-z]\d+[+-]))", _FLAGS)

_ACTIONS = "pegs", "band", "moves"
_MAX_DIGITS = 9  # Far beyond any notch or count of turns, and far short of what `int` refuses.


class Written(NamedTuple):
    """An item, with the line where it starts and the way it was spelt."""

    action: Action | None
    """None for a sign of a study: a bracket, a judgement or `COMMENT`."""
    line: int
    text: str


def read_actions(statements: Iterable[Statement]) -> Iterator[Written]:
    """They come one at a time, so that the first fault is the one reported, whatever its kind.

    What follows a setting goes on with the pegs or the moves before it.
    """
    read = _nothing
    for statement in statements:
        if statement.kind == "band":
            yield _band(statement)
        if statement.kind in _ACTIONS:
            read = _pegs if statement.kind == "pegs" else _moves  # Numbered moves need no keyword.
        yield from read(statement)


def read_loose_actions(text: str) -> list[Action]:
    """The actions in `text`, whose keyword may be left out: the first item's shape tells it."""
    first, *others = split_statements(text, 1)
    if first.more_after(_GAP_WITH_NUMBERS) or not others:
        is_route = _NOTCH.match(text, first.index)
        first.kind = "band" if is_route else "moves" if "-" in text else "pegs"
        first.text, others = text, []
    if any(statement.kind not in _ACTIONS for statement in others):
        raise MalformedInput(Reason.NOT_AN_ACTION).at(1, excerpt(text, 40))
    found = read_actions([first, *others])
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


def _unreadable(statement: Statement, reason: Reason) -> Refusal:
    """The refusal of the word that comes next."""
    _, line_break, before = statement.text[: statement.index].rpartition("\n")
    rest = statement.text[statement.index :].partition("\n")[0]
    word = rest.replace(",", " ").replace(";", " ").partition(" ")[0]
    if before.strip() and _PROSE.match(rest):
        said = excerpt(f"{before.split()[-1]} {rest}", 80)
        return MalformedInput(Reason.WORDS_AMONG_ACTIONS).at(statement.line, said)
    if line_break and not before.strip() and word[:2].isalpha():
        reason = Reason.UNKNOWN_LINE
    return MalformedInput(reason).at(statement.line, excerpt(word, 40))


def _nothing(statement: Statement) -> Iterator[Written]:
    while statement.more_after(_GAP):
        if not statement.take(_COMMENT):
            raise _unreadable(statement, Reason.UNKNOWN_LINE)
        yield Written(None, statement.line, COMMENT)


def _pegs(statement: Statement) -> Iterator[Written]:
    while statement.more_after(_GAP_WITH_NUMBERS):
        line = statement.line
        if item := statement.take(_PLACEMENT):
            yield Written(Placement(_hole(item, 1, line)), line, item[0])
        elif statement.take(_COMMENT):
            yield Written(None, line, COMMENT)
        else:
            raise _unreadable(statement, Reason.NOT_A_HOLE)


def _moves(statement: Statement) -> Iterator[Written]:
    while statement.more_after(_GAP_BEFORE_MOVE):
        line = statement.line
        if item := statement.take(_MOVE):
            yield Written(Move(_hole(item, 1, line), _hole(item, 2, line)), line, excerpt(item[0]))
        elif sign := statement.take(_SIGN):
            yield Written(None, line, excerpt(sign[0], 40))
        else:
            raise _unreadable(statement, Reason.NOT_A_MOVE)


def _band(statement: Statement) -> Written:
    line = statement.line
    incomplete = MalformedInput(Reason.NOTCH_MISSING).at(line, excerpt(f"band {statement.text}"))
    statement.take(_GAP_WITH_NUMBERS)
    first = statement.index
    if (start := _notch(statement)) is None:
        raise incomplete
    contacts = []
    while statement.more_after(_GAP) and (item := statement.take(_CONTACT)):
        side = ANTICLOCKWISE if item[2] == "+" else CLOCKWISE
        contacts.append(Contact(_hole(item, 1, statement.line), side, _number(item[3])))
    if (end := _notch(statement)) is None:
        raise (
            _unreadable(statement, Reason.NOT_A_CONTACT)
            if statement.more_after(_GAP)
            else incomplete
        )
    text = excerpt(f"band {statement.text[first : statement.index]}")
    end_line = statement.line
    # Checked before the band is judged: in "e4+ 1 g6+ 18" the fault is the space, not notch 1.
    if statement.more_after(_GAP) and not _AFTER_BAND.match(statement.text, statement.index):
        refusal = _unreadable(statement, Reason.AFTER_LAST_NOTCH)
        if statement.line == end_line and refusal.reason is Reason.AFTER_LAST_NOTCH:
            refusal.at(end_line, f"{end} {refusal.text}")
        raise refusal
    return Written(Route(start, tuple(contacts), end), line, text)


def _hole(item: re.Match[str], group: int, line: int) -> Hole:
    return read_hole(item[group], line, item[0])


def _notch(statement: Statement) -> int | None:
    item = statement.take(_NOTCH)
    return _number(item[0]) if item else None


def _number(digits: str) -> int:
    return int(digits.lstrip("0")[:_MAX_DIGITS] or 0)
