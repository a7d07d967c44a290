"""Telling which of two versions came from the other, with no trust in clocks.

A revision is a version vector: it counts the changes that each tab has made.
"""

from binascii import crc32
from collections.abc import Mapping

Revision = Mapping[str, int]


def digest(text: str) -> str:
    """Twelve hex digits, the same on every device."""
    data = text.encode(errors="surrogatepass")
    return f"{crc32(data):08x}{crc32(data[::-1]) & 0xFFFF:04x}"


def first_revision(content: str) -> Revision:
    """Equal content gets equal revisions, so a link opened on two devices is one starting point."""
    return {digest(content): 1} if content else {}


def next_revision(base: Revision, tab_id: str) -> Revision:
    return {**base, tab_id: base.get(tab_id, 0) + 1}


def has_seen(revision: Revision, other: Revision) -> bool:
    """Whether `revision` is `other`, or was based on it."""
    return all(revision.get(tab_id, 0) >= count for tab_id, count in other.items())


def joined(one: Revision, other: Revision) -> Revision:
    return {tab_id: max(one.get(tab_id, 0), other.get(tab_id, 0)) for tab_id in {**one, **other}}


def read_revision(stored: object) -> Revision:
    """Raises `TypeError` unless `stored`, taken from JSON, is a revision."""
    if not (isinstance(stored, dict) and all(type(count) is int for count in stored.values())):
        raise TypeError("it is no revision")
    return stored
