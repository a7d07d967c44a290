"""A game's identity and its place in a match, written after its link. docs/record.md describes it.

Each part begins with a dash, where the reader of the part before it stops. So copies that know no
tags open the same game, and those that know no matches give it the same identity.
"""

import re
from binascii import crc32
from typing import NamedTuple

from force_core.formats.patterns import lazy_pattern
from force_core.rules.match import Match, Result
from force_core.rules.variant import PEG_COUNTS

_GAME_ID = "[0-9a-f]{12}"
_END = "(?![0-9A-Za-z])"
_TAG = lazy_pattern(
    rf"[0-9A-Za-z]-([012]{_GAME_ID})([0-9a-f]{{2}}){_END}(?:-([0-9]{{4}})([0-9a-f]{{2}}){_END})?"
)
_FIRST_GAME = "1000"
_SECOND_GAME = lazy_pattern("2000|2[12][0-9]{2}")


class LinkTag(NamedTuple):
    game_id: str
    sender: int | None = None
    """In a game by message, the player who sent the link."""
    match: Match | None = None


def is_game_id(text: str) -> bool:
    return bool(re.fullmatch(_GAME_ID, text))


def write_tag(tag: LinkTag) -> str:
    """
    >>> read_tag("#g100PdutAz0" + write_tag(LinkTag("0123456789ab", 2)))
    LinkTag(game_id='0123456789ab', sender=2, match=None)
    """
    body = f"{tag.sender or 0}{tag.game_id}"
    text = f"-{body}{_checksum(body)}"
    if tag.match:
        digits = write_match(tag.match)
        text += f"-{digits}{_checksum(tag.game_id + digits)}"
    return text


def read_tag(link: str) -> LinkTag | None:
    """`None` for a plain link. A part that was cut short or altered counts as none."""
    found = _TAG.search(link.rpartition("#")[2].replace("%2D", "-"))
    if found is None or found[2] != _checksum(found[1]):
        return None
    game_id, digits = found[1][1:], found[3] or ""
    match = read_match(digits) if found[4] == _checksum(game_id + digits) else None
    return LinkTag(game_id, int(found[1][0]) or None, match)


def write_match(match: Match) -> str:
    """The game's number, then the first game's winner and margin.

    >>> write_match(Match(Result(1, 3)))
    '2103'
    """
    return f"2{match.first.winner or 0}{match.first.margin:02}" if match.first else _FIRST_GAME


def read_match(digits: str) -> Match | None:
    """`None` for anything that `write_match` cannot have written."""
    if _SECOND_GAME.fullmatch(digits) and (margin := int(digits[2:])) <= PEG_COUNTS[-1]:
        return Match(Result(int(digits[1]) or None, margin))
    return Match() if digits == _FIRST_GAME else None


def _checksum(body: str) -> str:
    return f"{crc32(body.encode()) % 256:02x}"
