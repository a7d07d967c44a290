"""From a file's bytes to its text, whichever way an editor saved it."""

import codecs

from force_core.rules.refusal import MalformedInput, Reason

MAX_BYTES = 64 * 1024

# UTF-32 comes first, as its little-endian mark starts with that of UTF-16.
_MARKED_ENCODINGS = (
    ((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE), "utf-32"),
    ((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE), "utf-16"),
    ((codecs.BOM_UTF8,), "utf-8"),
)


def decode(data: str | bytes, limit: int = MAX_BYTES) -> str:
    """The text of `data`. Refuses input over `limit` bytes before looking at it."""
    if len(data) > limit or (
        isinstance(data, str) and len(data.encode("utf-8", "surrogatepass")) > limit
    ):
        raise MalformedInput(Reason.TOO_LARGE, limit=limit // 1024)
    text = data if isinstance(data, str) else _decode_bytes(_missing_mark(data) + data)
    return text.rstrip("\0\x1a")  # Padding, and the end-of-file mark of DOS.


def _missing_mark(data: bytes) -> bytes:
    """The byte order mark that unmarked UTF-16 should have had: half of its bytes are zero."""
    if b"force" in data.lower() or any(data.startswith(marks) for marks, _ in _MARKED_ENCODINGS):
        return b""
    even, odd = data[::2].count(0), data[1::2].count(0)
    if even == odd:
        return b""
    return codecs.BOM_UTF16_LE if odd > even else codecs.BOM_UTF16_BE


def _decode_bytes(data: bytes) -> str:
    # A damaged character becomes U+FFFD, which no item accepts, so it cannot change the game.
    for marks, encoding in _MARKED_ENCODINGS:
        if data.startswith(marks):
            return data.decode(encoding, "replace")
    return "".join(map(_decode_line, data.splitlines(keepends=True)))


def _decode_line(line: bytes) -> str:
    """One line added by an older editor must not garble the others."""
    try:
        return line.decode("utf-8")
    except UnicodeDecodeError:
        return line.decode("cp1252", "replace")
