"""Finding links in whatever surrounds them, and mending those that a mail has wrapped."""

import re
from binascii import crc32
from collections.abc import Iterator
from typing import NamedTuple

from force_core.formats.link_digits import (
    CHECKSUM_LENGTH,
    LATEST_VERSIONS,
    LONGEST_RUN,
    spell_checksum,
)
from force_core.formats.link_tag import LinkTag, read_tag
from force_core.formats.patterns import lazy_pattern
from force_core.rules.refusal import MalformedInput, Reason, Refusal

# A line break, with a mail's soft-break sign and quotation marks, or the space that it became.
_GAP = r"(?:=?\s[\s>|]*)"
_HASH = rf"(?:#|%(?:25){{0,3}}{_GAP}?2{_GAP}?3){_GAP}?"
_BREAK = rf"[0-9A-Za-z]{{{LONGEST_RUN // 2}}}-"  # As `with_breaks` leaves it.
_START = lazy_pattern(
    rf"(?P<hash>{_HASH}|\A[^\w#%]*)(?=[gpt](?:{_GAP}?[1-9]|\s*\Z))"
    rf"|(?<![0-9A-Za-z])(?=[gpt][12])(?<!{_BREAK})",
    re.ASCII,
)
_BOARD_START = lazy_pattern(
    rf"(?P<hash>{_HASH})(?=b{_GAP}?[1-9])|(?<![0-9A-Za-z])(?=b1[5-8])(?<!{_BREAK})", re.ASCII
)
_DASH, _HEX, _END = rf"{_GAP}?(?:-|%2[Dd])", rf"(?:{_GAP}?[0-9a-f])", "(?![0-9A-Za-z])"
_PIECE = lazy_pattern(rf"(?:{_DASH})?{_GAP}?([0-9A-Za-z]+)", re.ASCII)
_UNWRAPPED_PIECE = lazy_pattern(rf"(?:-(?<={_BREAK}))?([0-9A-Za-z]+)")
_TAG = lazy_pattern(rf"{_DASH}({_HEX}{{15}}){_END}(?:{_DASH}({_HEX}{{6}}){_END})?", re.ASCII)
_SHORTEST_LINK = 10
_LONGEST_WORD = 20


class Link(NamedTuple):
    """What may be a link, between two indexes of the text."""

    fragment: str
    """From `#` on, without the tag."""
    start: int
    end: int
    tag: LinkTag | None = None
    is_whole: bool = False
    is_doubtful: bool = False
    """It is so short that it may be something else, such as the hole in "peg #g1"."""

    def refusal(self) -> Refusal:
        digit = self.fragment[2:3]
        if digit.isdigit() and int(digit) > LATEST_VERSIONS[self.fragment[1]]:
            return MalformedInput(Reason.LATER_LINK_VERSION, version=int(digit))
        return MalformedInput(Reason.LINK_DAMAGED)


def find_links(text: str) -> Iterator[Link]:
    """Every link to a game, a puzzle or a tangle, whole or not. `text` has been through `plain`."""
    return _links(_START, text)


def find_board_links(text: str) -> Iterator[Link]:
    """Like `find_links`. A short one is passed over: it is more likely the name of a hole."""
    links = _links(_BOARD_START, text)
    return (link for link in links if len(link.fragment) > _SHORTEST_LINK)


def _links(starts: re.Pattern[str], text: str) -> Iterator[Link]:
    end = 0
    for start in starts.finditer(text):
        if start.end() < end:
            continue
        has_hash = start["hash"] is not None
        link = _joined(text, start.start(), start.end(), may_wrap=has_hash)
        if link.is_whole or has_hash:
            end = link.end
            yield link


def whole_links(links: list[Link], text: str, must_have_one: bool) -> list[Link]:
    """Refuses a damaged link even beside a whole one, since it may hold the latest move."""
    whole = [link for link in links if link.is_whole]
    fragments = "".join({link.fragment for link in whole})
    for link in links:
        if link.is_whole or (link.is_doubtful and (whole or not must_have_one)):
            continue
        # An app may show a link's beginning and an ellipsis, as the label of the link itself.
        if not (text.startswith(".", link.end) and link.fragment in fragments):
            raise link.refusal()
    return whole


def _is_known(digits: str) -> bool:
    """Whether this release reads the version that `digits` start with."""
    return "1" <= digits[1] <= str(LATEST_VERSIONS[digits[0]])


def _joined(text: str, start: int, first_digit: int, may_wrap: bool) -> Link:
    """Joins one piece after another, until the checksum says that the link is whole."""
    pieces: list[str] = []
    index, crc, tail = first_digit, 0, ""
    pattern = _PIECE if may_wrap else _UNWRAPPED_PIECE
    while piece := pattern.match(text, index):
        pieces.append(piece[1])
        index, tail = piece.end(), tail + piece[1]
        crc, tail = crc32(tail[:-CHECKSUM_LENGTH].encode(), crc), tail[-CHECKSUM_LENGTH:]
        if tail == spell_checksum(crc) and _is_known(digits := "".join(pieces)):
            after = _TAG.match(text, index)
            tag = read_tag(re.sub(_GAP, "", f"0-{after[1]}-{after[2] or ''}")) if after else None
            return Link(f"#{digits}", start, after.end() if after else index, tag, is_whole=True)
    first = pieces[0]
    is_doubtful = len(first) < _SHORTEST_LINK and max(map(len, pieces)) <= _LONGEST_WORD
    return Link(f"#{first}", start, first_digit + len(first), is_doubtful=is_doubtful)
