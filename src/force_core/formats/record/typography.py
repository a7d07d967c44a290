"""Undoing what keyboards, word processors and chat apps do to plain text."""

from itertools import islice


def _span(first: int, last: int) -> str:
    return "".join(map(chr, range(first, last + 1)))


# Zero-width spaces and joiners, the soft hyphen, direction marks and variation selectors.
INVISIBLE = frozenset(
    "\u00ad\u034f\u061c\u180e\ufeff"
    + _span(0x200B, 0x200F)
    + _span(0x202A, 0x202E)
    + _span(0x2060, 0x206F)
    + _span(0xFE00, 0xFE0F)
)
_SPACES = "\t\u00a0\u1680\u202f\u205f\u3000" + _span(0x2000, 0x200A)
_DASHES = (
    "\u02d7\u058a\u05be\u1806\u2043\u207b\u208b\u2212\u2500\u2796\u2e17\u2e3a\u2e3b\u2e40"
    "\u301c\u30a0\u30fc\ufe31\ufe32\ufe58\ufe63\uff70" + _span(0x2010, 0x2015)
)
_PLUSES = "\u207a\u2795\ufe62"
_FULL_WIDTH = dict(zip(_span(0xFF01, 0xFF5E), _span(0x21, 0x7E), strict=True))

_PLAIN = str.maketrans(
    {
        **dict.fromkeys(INVISIBLE, ""),
        **dict.fromkeys(_SPACES, " "),
        **dict.fromkeys(_DASHES, "-"),
        **dict.fromkeys(_PLUSES, "+"),
        **_FULL_WIDTH,
        "\u2026": ".",  # The ellipsis of "1..."
    }
)


def plain(text: str) -> str:
    r"""`text` without its invisible characters, and each of the others in its ASCII form if any.

    >>> plain("d4\u200b\u00a0\u2013\te5")
    'd4 - e5'
    """
    return text.translate(_PLAIN)


def as_typed_after(text: str, count: int) -> str:
    """What follows the first `count` characters of `plain(text)`, left as it was typed."""
    visible = (index for index, character in enumerate(text) if character not in INVISIBLE)
    return text[next(islice(visible, count - 1, None)) + 1 :]


def excerpt(text: str, limit: int = 160) -> str:
    """`text` on one line, and short enough to quote in a message."""
    text = " ".join(text.split())
    return text if len(text) <= limit else f"{text[:limit]}..."
