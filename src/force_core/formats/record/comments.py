"""Comments in braces: their escapes and marks, and taking them out of the text round them.

They are taken out before anything else is read, so that no leniency changes their text, and so
that nothing in one is taken for a link, a code fence or a move.
"""

import re
from typing import NamedTuple

from force_core.formats.patterns import lazy_pattern
from force_core.formats.record.keywords import COMMENT, VARIANT_VERSION
from force_core.formats.record.lines import split_lines
from force_core.formats.record.notation import read_hole
from force_core.formats.record.transport import check_not_cut_short
from force_core.formats.record.typography import excerpt, plain
from force_core.rules.actions import Move
from force_core.rules.board import Hole, hole_name
from force_core.rules.refusal import MalformedInput, Reason
from force_core.rules.study import Note

_ESCAPES = {"\\": "\\", "{": "{", "}": "}", "[": "[", "`": "`", "n": "\n", "r": "\r", "t": "\t"}
_ESCAPED = {character: f"\\{letter}" for letter, character in _ESCAPES.items()}
# Besides the notation's own signs: what ends a line, upsets a terminal or cannot be saved as UTF-8.
_UNSAFE = lazy_pattern(
    r"[\\{}\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufeff]|\[(?=%)|(?<=``)`"
)
_ESCAPE = lazy_pattern(r"\\(?:(?P<letter>[\\{}\[`nrt])|u(?P<code>[0-9a-fA-F]{4}))")
_ESCAPE_OR_MARK = lazy_pattern(
    rf"{_ESCAPE.pattern}"
    r"|(?P<mark>\[%(?ai:(?P<kind>arrow|ring))s?(?![A-Za-z])(?P<holes>[^\[\]]*+)(?P<end>\])?)"
)
_MARK_ITEMS = {
    "arrow": lazy_pattern(r"([a-z][0-9]++)\s*+-\s*+([a-z][0-9]++)[\s,;]*+"),
    "ring": lazy_pattern(r"([a-z][0-9]++)[\s,;]*+"),
}
_EXAMPLES = {"arrow": "[%arrow a1-b2]", "ring": "[%ring d4]"}

_OPENING = lazy_pattern("[{\uff5b]")
# The text of a comment on one line, by the brace that opened it: plain or full-width.
_INSIDE = {
    "{": lazy_pattern(r"(?:\\.?|[^\\{}]++)*+"),
    "\uff5b": lazy_pattern(r"(?:\\.?|[^\\{}\uff5d]++)*+"),
}
_QUOTE_MARGIN = lazy_pattern(r"(?:\s*>)*")


class Comment(NamedTuple):
    line: int
    """Where it starts."""
    typed: str
    """What stood between the braces."""

    @property
    def quoted(self) -> str:
        return excerpt(f"{{{self.typed}}}", 40)


Comments = dict[int, list[Comment]]
"""By the line on which they end, which is where `COMMENT` stands in their place."""


def write_comment(note: Note) -> str:
    r"""The text and the marks of `note`, on one line. Empty if it has neither.

    >>> print(write_comment(Note("Why {this}?\nSee.", rings=((4, 4),))))
    {Why \{this\}?\nSee. [%ring d4]}
    """
    text = _UNSAFE.sub(lambda m: _ESCAPED.get(m[0]) or f"\\u{ord(m[0]):04x}", note.comment)
    arrows = (f"[%arrow {arrow}]" for arrow in note.arrows)
    rings = (f"[%ring {hole_name(hole)}]" for hole in note.rings)
    inside = " ".join(filter(None, (text, *arrows, *rings)))
    return f"{{{inside}}}" if inside else ""


def unescape(text: str) -> str:
    return _ESCAPE.sub(_character, text)


def _character(escape: re.Match[str]) -> str:
    return _ESCAPES.get(escape["letter"]) or chr(int(escape["code"], 16))


def read_comment(comment: Comment) -> Note:
    """A backslash that starts no escape is text, and so is a `[%` that starts no known mark."""
    typed, line, index = comment.typed, comment.line, 0
    text: list[str] = []
    arrows: list[Move] = []
    rings: list[Hole] = []
    for match in _ESCAPE_OR_MARK.finditer(typed):
        before = typed[index : match.start()]
        line, index = line + before.count("\n"), match.end()
        if not match["mark"]:
            text += [before, _character(match)]
            continue
        text.append(before.removesuffix(" ") if typed.startswith(" ", index) else before)
        for holes in _read_mark(match, line):
            if len(holes) == 2:
                arrows.append(Move(*holes))
            else:
                rings += holes
        line += match[0].count("\n")
    return Note("".join((*text, typed[index:])), "", tuple(arrows), tuple(rings))


def _read_mark(mark: re.Match[str], line: int) -> list[list[Hole]]:
    """The holes of each arrow or ring in it."""
    kind, text = mark["kind"].lower(), plain(mark["holes"]).lower().strip()
    items, index, quoted = [], 0, excerpt(mark[0], 40)
    while item := _MARK_ITEMS[kind].match(text, index):
        items.append([read_hole(name, line, quoted) for name in item.groups()])
        index = item.end()
    if not (items and mark["end"]) or index < len(text):
        raise MalformedInput(Reason.NOT_A_MARK, example=_EXAMPLES[kind]).at(line, quoted)
    return items


def take_out_comments(typed: list[str]) -> tuple[list[str], Comments]:
    """The same number of lines, with `COMMENT` for each comment of a format 2 record."""
    if not any(map(_OPENING.search, typed)):
        return typed, {}
    scanner = _Scanner()
    lines = [scanner.scan(number, line) for number, line in enumerate(typed, start=1)]
    if scanner.brace:
        check_not_cut_short(enumerate(typed, start=1))
        raise scanner.unclosed()
    return lines, scanner.comments


class _Scanner:
    """A brace opens a comment only in a format 2 record, and not in a name or after a `#`."""

    def __init__(self) -> None:
        self.comments: Comments = {}
        self.brace = ""
        """The one that opened the comment being read, if any."""
        self._first_line = 0
        self._pieces: list[str] = []
        self._quote_depth = 0
        self._in_record = self._has_body = False

    def scan(self, number: int, line: str) -> str:
        kept: list[str] = []
        index = self._after_quote_marks(line) if self.brace else 0
        while True:
            if self.brace:
                index = self._read_inside(number, line, index)
                if self.brace:
                    return "".join(kept)
                kept.append(f" {COMMENT} ")
            opening = _OPENING.search(line, index)
            before = line[index : opening.start() if opening else None]
            lead = COMMENT if kept else ""  # What follows a comment does not start a line.
            if not (opening and self._follow(f"{lead}{before} {COMMENT}")):
                self._follow(lead + line[index:])
                return "".join(kept) + line[index:]
            if not kept:
                self._quote_depth = _matched(_QUOTE_MARGIN, line, 0).count(">")
            kept.append(before)
            self.brace, self._first_line, self._pieces = opening[0], number, []
            index = opening.end()

    def unclosed(self) -> Exception:
        quoted = excerpt("{" + "\n".join(self._pieces), 40)
        return MalformedInput(Reason.COMMENT_NOT_CLOSED).at(self._first_line, quoted)

    def _read_inside(self, number: int, line: str, index: int) -> int:
        self._pieces.append(_matched(_INSIDE[self.brace], line, index))
        index += len(self._pieces[-1])
        if line.startswith("{", index):  # Reading on could swallow moves.
            raise self.unclosed()
        if index < len(line):
            comment = Comment(self._first_line, "\n".join(self._pieces))
            self.comments.setdefault(number, []).append(comment)
            self.brace = ""
        return index + 1

    def _after_quote_marks(self, line: str) -> int:
        """In a quoted mail, a comment's later lines have the margin of its first."""
        if not self._quote_depth:
            return 0
        margin = _matched(_QUOTE_MARGIN, line, 0)
        end = len(margin) - len(margin.split(">", self._quote_depth)[-1])
        return end + (end > 0 and line.startswith(" ", end))

    def _follow(self, text: str) -> bool:
        """Notes where records start and end. Says whether `text` ends in a record's `COMMENT`."""
        for part in split_lines([text]):
            if part.fence and self._has_body:
                self._in_record = False
            if version := part.version:
                self._in_record = int(version[1]) >= VARIANT_VERSION
                self._has_body = version.end() < len(part.text)
            elif part.text and not part.name and not (part.fence and part.text.isalpha()):
                self._has_body = True
        return self._in_record and not part.name and part.text.endswith(COMMENT)


def _matched(pattern: re.Pattern[str], text: str, index: int) -> str:
    match = pattern.match(text, index)
    return match[0] if match else ""
