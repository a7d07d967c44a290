"""Taking each line apart: its margin, code fences, name and comment."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from force_core.formats.patterns import lazy_pattern
from force_core.formats.record.keywords import (
    BAND,
    BOARD_OR_RULES,
    CLOCK,
    FLAGS,
    KEYWORD,
    NAMES_AS_TYPED,
    PEGS,
    PLAYER,
    SETTING,
)
from force_core.formats.record.transport import MARGIN, own_text, without_ending
from force_core.formats.record.typography import as_typed_after, excerpt, plain
from force_core.rules.refusal import MalformedInput, Reason, Refusal

NAME = lazy_pattern(rf"[{MARGIN}]*{PLAYER} ?([12])(?:[ :,;]|$)", FLAGS)
_SPACED_COLON = lazy_pattern(r"(?<= ) *:(?= |$|[a-z]{2})", FLAGS)  # Unlike the name ":-)".
_FENCE = lazy_pattern(r"(`{3,}|~{3,})")
# "Force 1, turn 2" is a title.
_SETTINGS = rf"{BOARD_OR_RULES}|(?<=2[ ,;]){SETTING}|(?<=3[ ,;]){CLOCK}[ :]*\d"
# The next line may follow on the same one, since some apps drop line breaks.
_VERSION = lazy_pattern(
    rf"force[ :,;]*(\d\d?)\.?(?:[ ,;]*$|[ ,;]+(?={PEGS}[ :,;]+[a-h]\d|{_SETTINGS}))", FLAGS
)
_CONTACTS = r"[a-h]\d[+-]\d*(?: [a-h]\d[+-]| \d|$)"
# "#1 h6-g8" is a numbered move. "# 1. h6-g8" is one that was commented out.
_NUMBER_SIGN = lazy_pattern(
    rf"#(?:(\d+)[.):]*| (\d+)(?= ))"
    rf"(?=(?:[ ,;]*[a-h]\d(?: ?- ?[a-h]\d)?)+[ ,;.]*(?:#|$|[!?]* *\{{\}})"
    rf"| +{BAND} +\d| +{_CONTACTS})",
    FLAGS,
)
_NUMBERED_COMMENT = lazy_pattern(r"\d| \d+ ")
_SWALLOWED_LINE = lazy_pattern(rf"\b{KEYWORD}[ :]+[a-h]?\d|\b{BOARD_OR_RULES}", FLAGS)
_ELLIPSIS = lazy_pattern(r"(?<!\d)\u2026")  # What a word processor makes of three missing holes.


class SourceLine(NamedTuple):
    """A line, or the part of one on either side of a code fence."""

    number: int
    text: str
    """Plain text, without margin or comment."""
    fence: str = ""
    """The character of the code fence that it follows, if any."""
    name: tuple[int, str] | None = None
    """The player and the name as typed, on a line that gives one."""
    doubtful_comment: str = ""
    """A comment that may not have been meant as one."""

    @property
    def version(self) -> re.Match[str] | None:
        return _VERSION.match(self.text)

    def refusal(self, reason: Reason, **items: int) -> Refusal:
        return MalformedInput(reason, **items).at(self.number, excerpt(self.text, 40))


def has_names_as_typed(typed_lines: list[str]) -> bool:
    return any(line.strip(MARGIN) == NAMES_AS_TYPED for line in typed_lines)


def split_lines(typed_lines: list[str], names_as_typed: bool = False) -> Iterator[SourceLine]:
    for number, typed in enumerate(typed_lines, start=1):
        text = plain(typed)
        start, end = own_text(text)
        if match := NAME.match(text, start, end):
            colon = None if names_as_typed else _SPACED_COLON.match(text, match.end())
            name = as_typed_after(typed, (colon or match).end()).strip()
            name = name.removesuffix(text[end:].rstrip()).rstrip()
            yield SourceLine(number, text[start:end].strip(MARGIN), name=(int(match[1]), name))
            continue
        text = plain(_ELLIPSIS.sub("...", typed))
        text, comment = _split_comment(without_ending(text[slice(*own_text(text))]))
        parts = ["", *_FENCE.split(text)]
        for fence, part in zip(parts[::2], parts[1::2], strict=True):
            yield SourceLine(
                number, part.lstrip(MARGIN).rstrip(" ,;"), fence[:1], doubtful_comment=comment
            )
            comment = ""


def _split_comment(text: str) -> tuple[str, str]:
    """The text before the comment, with each "#1" as "1.", and the comment if it is doubtful."""
    parts, index = [], 0
    while (sign := text.find("#", index)) >= 0 and (number := _NUMBER_SIGN.match(text, sign)):
        parts += [text[index:sign], f" {number[1] or number[2]}. "]
        index = number.end()
    rest, _, comment = text[index:].partition("#")
    kept = "".join((*parts, rest))
    is_doubtful = _NUMBERED_COMMENT.match(comment) or (
        kept.strip(MARGIN) and _SWALLOWED_LINE.search(comment)
    )
    return kept, comment if is_doubtful else ""
