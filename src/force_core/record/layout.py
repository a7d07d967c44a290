"""Finding the record in what was pasted: its version line, its names and the lines of its game."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from force_core.record.notation import read_loose_actions
from force_core.record.typography import as_typed_after, excerpt, plain
from force_core.record.writing import VERSION
from force_core.refusal import MalformedInput, Reason, Refusal

_FLAGS = re.ASCII | re.IGNORECASE
_MARGIN = " ,;>"  # Indentation, empty cells, and the quotation marks of a mail.
_FENCE = re.compile(r"`{3,}|~{3,}")
_NAME = re.compile(rf"[{_MARGIN}]*player ?([12])(?:[ :,;]|$)", _FLAGS)
# The pegs may follow on the same line, since some apps drop line breaks.
_VERSION = re.compile(r"force[ :,;]*(\d\d?)(?:[ ,;]*$|[ ,;]+(?=pegs[ :,;]+[a-h]\d))", _FLAGS)
_KEYWORD_FIRST = re.compile(r"(?:pegs|band|moves)\b", _FLAGS)


class Layout(NamedTuple):
    """`body` has a line for each line of the input, and only the game's text in them."""

    names: tuple[str, str]
    body: str


class _Line(NamedTuple):
    """A line, or the part of one on either side of a code fence."""

    number: int
    text: str
    """Plain text, without margin or comment."""
    follows_fence: bool = False
    name: tuple[int, str] | None = None
    """The player and the name as typed, on a line that gives one."""

    def refusal(self, reason: Reason, **items: int) -> Refusal:
        return MalformedInput(reason, **items).at(self.number, excerpt(self.text, 40))


def find_layout(text: str) -> Layout:
    typed = text.splitlines()
    lines = list(_lines(typed))
    start, version = _find_version(lines)
    fenced = any(line.follows_fence for line in lines[: start + 1])
    body = [""] * len(typed)
    body[lines[start].number - 1] = lines[start].text[version.end() :]
    started = version.end() < len(lines[start].text)
    names: dict[int, str] = {}

    for index, line in enumerate(lines[start + 1 :], start + 1):
        if line.follows_fence:
            if fenced or started:
                _check_chatter(lines[index:])
                break
            fenced = True
            if line.text.isalpha():
                continue  # The language named by an opening fence.
        if line.name:
            player, name = line.name
            if names.setdefault(player, name.strip()) != name.strip():
                raise line.refusal(Reason.NAMED_TWICE, player=player)
        elif repeat := _version_on(line):
            if started:
                raise line.refusal(Reason.SECOND_RECORD)
            body[line.number - 1] = line.text[repeat.end() :]  # The first one was a title.
        else:
            body[line.number - 1] = line.text
        started = started or bool(body[line.number - 1])
    return Layout((names.get(1, ""), names.get(2, "")), "\n".join(body))


def _lines(typed_lines: list[str]) -> Iterator[_Line]:
    for number, typed in enumerate(typed_lines, start=1):
        text = plain(typed)
        if match := _NAME.match(text):
            name = int(match[1]), as_typed_after(typed, match.end())
            yield _Line(number, text.strip(_MARGIN), name=name)
            continue
        for index, part in enumerate(_FENCE.split(text.partition("#")[0])):
            yield _Line(number, part.lstrip(_MARGIN).rstrip(" ,;"), follows_fence=index > 0)


def _find_version(lines: list[_Line]) -> tuple[int, re.Match[str]]:
    for index, line in enumerate(lines):
        if version := _version_on(line):
            return index, version
        if _KEYWORD_FIRST.match(line.text) and _holds_actions(line):
            raise line.refusal(Reason.NO_VERSION_LINE)  # Skipping it as a title would lose them.
    first = next((line for line in lines if line.text), _Line(1, ""))
    raise first.refusal(Reason.NO_VERSION_LINE)


def _version_on(line: _Line) -> re.Match[str] | None:
    """The match of a version line. Refuses any version but ours."""
    match = _VERSION.match(line.text)
    if match and (version := int(match[1])) != VERSION:
        reason = Reason.LATER_RECORD_VERSION if version > VERSION else Reason.NO_VERSION_LINE
        raise line.refusal(reason, version=version)
    return match


def _check_chatter(lines: list[_Line]) -> None:
    """What follows the closing fence is ignored, unless that would drop part of a game."""
    for line in lines:
        if _VERSION.match(line.text):
            raise line.refusal(Reason.SECOND_RECORD)
        if _holds_actions(line):
            raise line.refusal(Reason.AFTER_FENCE)


def _holds_actions(line: _Line) -> bool:
    try:
        return bool(read_loose_actions(line.text))
    except Refusal:
        return False
