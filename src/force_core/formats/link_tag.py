"""A game's identity, written after its link. docs/record.md describes it.

A link's reader stops at the dash, so copies that know no tags open the same game.
"""

import re
from binascii import crc32
from typing import NamedTuple

from force_core.formats.patterns import lazy_pattern

_GAME_ID = "[0-9a-f]{12}"
_TAG = lazy_pattern(rf"[0-9A-Za-z]-([012]{_GAME_ID})([0-9a-f]{{2}})(?![0-9A-Za-z])")


class LinkTag(NamedTuple):
    game_id: str
    sender: int | None = None
    """In a game by message, the player who sent the link."""


def is_game_id(text: str) -> bool:
    return bool(re.fullmatch(_GAME_ID, text))


def write_tag(tag: LinkTag) -> str:
    """
    >>> read_tag("#g100PdutAz0" + write_tag(LinkTag("0123456789ab", 2)))
    LinkTag(game_id='0123456789ab', sender=2)
    """
    body = f"{tag.sender or 0}{tag.game_id}"
    return f"-{body}{_checksum(body)}"


def read_tag(link: str) -> LinkTag | None:
    """`None` for a plain link. A tag that was cut short or altered counts as none."""
    match = _TAG.search(link.rpartition("#")[2].replace("%2D", "-"))
    if match is None or match[2] != _checksum(match[1]):
        return None
    return LinkTag(match[1][1:], int(match[1][0]) or None)


def _checksum(body: str) -> str:
    return f"{crc32(body.encode()) % 256:02x}"
