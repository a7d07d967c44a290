"""A board and its name, in a URL's fragment. docs/record.md describes the format.

Links outlive releases: nothing about version 1 may ever change.
"""

from binascii import crc32
from typing import NamedTuple

from force_core.formats.link_digits import CHECKSUM_LENGTH, spell_checksum
from force_core.formats.link_search import find_board_links, whole_links
from force_core.formats.patterns import lazy_pattern
from force_core.formats.record.comments import take_out_comments
from force_core.formats.record.decoding import decode
from force_core.formats.record.typography import plain
from force_core.names import LONGEST_NAME
from force_core.rules.board import NO_HOLE, Board
from force_core.rules.refusal import MalformedInput, Reason

_KIND, _VERSION = "b", 1
_NO_HOLE = "O"
_BODY = lazy_pattern(r"([5-8])([5-8])([MPESXTO]+)((?:[0-9a-f]{2})*)")


class NamedBoard(NamedTuple):
    name: str
    board: Board


def write_board_link(name: str, board: Board) -> str:
    """The fragment, from `#` on, that opens `board`."""
    points = board.rows.replace("/", "").replace(NO_HOLE, _NO_HOLE)
    spelt_name = name[:LONGEST_NAME].encode(errors="replace").hex()
    body = f"{_KIND}{_VERSION}{board.files}{board.ranks}{points}{spelt_name}"
    return f"#{body}{spell_checksum(crc32(body.encode()))}"


def find_boards(text: str) -> list[NamedBoard]:
    """Each different board that is linked in a message. A damaged link raises a `Refusal`."""
    text = plain("\n".join(take_out_comments(decode(text).splitlines())[0]))
    links = whole_links(list(find_board_links(text)), text, must_have_one=False)
    return list(map(_read, dict.fromkeys(link.fragment for link in links)))


def _read(fragment: str) -> NamedBoard:
    """Anyone can compute a checksum, so this trusts nothing."""
    body = _BODY.fullmatch(fragment[len(f"#{_KIND}{_VERSION}") : -CHECKSUM_LENGTH])
    if not body or len(body[3]) != int(body[1]) * int(body[2]):
        raise MalformedInput(Reason.LINK_DAMAGED)
    files, points = int(body[1]), body[3].replace(_NO_HOLE, NO_HOLE)
    rows = (points[start : start + files] for start in range(0, len(points), files))
    name = bytes.fromhex(body[4]).decode(errors="replace")
    return NamedBoard(name[:LONGEST_NAME], Board("/".join(rows)))
