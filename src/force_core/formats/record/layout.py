"""Finding the record in what was pasted: its version line, its names and the lines of its game."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from force_core.formats.record.notation import read_loose_actions
from force_core.formats.record.typography import as_typed_after, excerpt, plain
from force_core.formats.record.writing import VERSION
from force_core.rules.refusal import MalformedInput, Reason, Refusal

_FLAGS = re.ASCII | re.IGNORECASE
_MARGIN = " ,;>"  # Indentation, empty cells, and the quotation marks of a mail.
_FENCE = re.compile(r"(`{3,}|~{3,})")
_NAME = re.compile(rf"[{_MARGIN}]*player ?([12])(?:[ :,;]|$)", _FLAGS)
_SURELY_A_NAME = re.compile(r"player(?:[12]| [12]:)", _FLAGS)  # Unlike "Player 1 wins".
# The pegs may follow on the same line, since some apps drop line breaks.
_VERSION = re.compile(r"force[ :,;]*(\d\d?)\.?(?:[ ,;]*$|[ ,;]+(?=pegs[ :,;]+[a-h]\d))", _FLAGS)
_NEARLY_A_VERSION = re.compile(r"force[ :,;]*v?\d\d?\b", re.IGNORECASE)
_KEYWORD_FIRST = re.compile(r"(?:pegs|band|moves)\b", _FLAGS)
# A keyword or a move, and then a hole: a line of the game, whatever faults it has further on.
_NUMBERS = r"(?:\d+[.) ,;]+)*"
_BEGINS_AS_GAME = re.compile(
    rf"(?:pegs|band|moves|{_NUMBERS}[a-h]\d ?- ?[a-h]\d)[ :,;]+{_NUMBERS}[a-z]\d", _FLAGS
)


class Layout(NamedTuple):
    """`body` has a line for each line of the input, and only the game's text in them."""

    names: tuple[str, str]
    body: str


class _Line(NamedTuple):
    """A line, or the part of one on either side of a code fence."""

    number: int
    text: str
    """Plain text, without margin or comment."""
    fence: str = ""
    """The character of the code fence that it follows, if any."""
    name: tuple[int, str] | None = None
    """The player and the name as typed, on a line that gives one."""

    def refusal(self, reason: Reason, **items: int) -> Refusal:
        return MalformedInput(reason, **items).at(self.number, excerpt(self.text, 40))


def find_layout(text: str) -> Layout:
    typed = text.splitlines()
    lines = list(_lines(typed))
    start, version = _find_version(lines)
    open_fence = _fence_left_open(lines[: start + 1])
    body = {lines[start].number: lines[start].text[version.end() :]}
    started = version.end() < len(lines[start].text)
    names: dict[int, str] = {}

    for index, line in enumerate(lines[start + 1 :], start + 1):
        if line.fence:
            if started or line.fence == open_fence:
                _check_after_fence(lines[index:])
                break
            open_fence = line.fence
            if line.text.isalpha():
                continue  # The language named by an opening fence.
        if line.name:
            player, name = line.name
            if names.setdefault(player, name) != name:
                raise line.refusal(Reason.NAMED_TWICE, player=player)
        elif repeat := _version_on(line):
            if any(map(_holds_actions, body.values())):
                raise line.refusal(Reason.SECOND_RECORD)
            body = {line.number: line.text[repeat.end() :]}  # All above was a title.
            started = False
        else:
            body[line.number] = line.text
        started = started or bool(body.get(line.number))

    # A name above the version line or after the fence counts, unless the record has its own.
    names = {**dict(ln.name for ln in lines if ln.name and _SURELY_A_NAME.match(ln.text)), **names}
    numbers = range(1, len(typed) + 1)
    return Layout((names.get(1, ""), names.get(2, "")), "\n".join(body.get(n, "") for n in numbers))


def _lines(typed_lines: list[str]) -> Iterator[_Line]:
    for number, typed in enumerate(typed_lines, start=1):
        text = plain(typed)
        if match := _NAME.match(text):
            name = int(match[1]), as_typed_after(typed, match.end()).strip()
            yield _Line(number, text.strip(_MARGIN), name=name)
            continue
        parts = ["", *_FENCE.split(text.partition("#")[0])]
        for fence, part in zip(parts[::2], parts[1::2], strict=True):
            yield _Line(number, part.lstrip(_MARGIN).rstrip(" ,;"), fence[:1])


def _fence_left_open(lines: list[_Line]) -> str:
    open_fence = ""
    for line in lines:
        if line.fence:
            open_fence = "" if line.fence == open_fence else line.fence
    return open_fence


def _find_version(lines: list[_Line]) -> tuple[int, re.Match[str]]:
    for index, line in enumerate(lines):
        if version := _version_on(line):
            return index, version
        if _KEYWORD_FIRST.match(line.text) and _holds_actions(line.text):
            # Skipping it as a title would lose its actions.
            attempts = (above for above in lines[:index] if _NEARLY_A_VERSION.match(above.text))
            raise next(attempts, line).refusal(Reason.NO_VERSION_LINE)
    first = next((line for line in lines if line.text), _Line(1, ""))
    raise first.refusal(Reason.NO_VERSION_LINE)


def _version_on(line: _Line) -> re.Match[str] | None:
    """The match of a version line. Refuses any version but ours."""
    match = _VERSION.match(line.text)
    if match and (version := int(match[1])) != VERSION:
        reason = Reason.LATER_RECORD_VERSION if version > VERSION else Reason.NO_VERSION_LINE
        raise line.refusal(reason, version=version)
    return match


def _check_after_fence(lines: list[_Line]) -> None:
    """What follows the closing fence is ignored, unless that would drop part of a game."""
    for line in lines:
        if _VERSION.match(line.text):
            raise line.refusal(Reason.SECOND_RECORD)
        if _holds_actions(line.text):
            raise line.refusal(Reason.AFTER_FENCE)


def _holds_actions(text: str) -> bool:
    try:
        return bool(_BEGINS_AS_GAME.match(text) or read_loose_actions(text))
    except Refusal:
        return False
