"""The tokenizer: a record's text as statements, each a keyword and the items after it.

The text has been through `plain`. `settings` reads some statements, and `notation` the others.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from force_core.formats.patterns import lazy_pattern
from force_core.formats.record.keywords import FLAGS, STATEMENTS
from force_core.formats.record.typography import excerpt

# It takes the spaces after it. A pattern that offered them twice would take minutes on a long run.
MOVE_NUMBER = r"(?:\d+ ?(?:\.[. ]*|[):/] *)|[(\[]\d+[)\]] *|n[°º] ?\d+[.: ]+)"
_ANY_KEYWORD = "|".join(f"(?P<{kind}>{words})" for kind, words in STATEMENTS.items())
_KEYWORD = lazy_pattern(
    rf"(?:^ *{MOVE_NUMBER}|(?<![^\s,;:=]))(?:{_ANY_KEYWORD})(?![a-z])(?: *:)?", FLAGS | re.MULTILINE
)


class Place(NamedTuple):
    """The line where something starts, and the way it was spelt."""

    line: int
    text: str


class Statement:
    """Its items are taken one at a time, and `line` is that of the next."""

    def __init__(self, kind: str, keyword: str, text: str, line: int) -> None:
        self.kind, self.keyword, self.text, self.line = kind, keyword, text, line
        self.index = 0

    def take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        if match := pattern.match(self.text, self.index):
            self.index = match.end()
            self.line += match[0].count("\n")
        return match

    def more_after(self, gap: re.Pattern[str]) -> bool:
        self.take(gap)
        return self.index < len(self.text)

    @property
    def place(self) -> Place:
        """Of its first line, while nothing has been taken."""
        return Place(self.line, excerpt(self.keyword + self.text.partition("\n")[0], 80))


def split_statements(text: str, line: int) -> Iterator[Statement]:
    r"""The first one is what stands before any keyword, and has no kind.

    >>> [(s.kind, s.text, s.line) for s in split_statements("Pegs: d4\nfil 3 22", 1)]
    [('', '', 1), ('pegs', ' d4\n', 1), ('band', ' 3 22', 2)]
    """
    kind, keyword, start = "", "", 0
    for match in _KEYWORD.finditer(text):
        yield Statement(kind, keyword, text[start : match.start()], line)
        line += text.count("\n", start, match.end())
        kind, keyword, start = str(match.lastgroup), match[0], match.end()
    yield Statement(kind, keyword, text[start:], line)
