"""From a file's bytes to its text, whichever way an editor saved it."""

from json import detect_encoding

from force_core.rules.refusal import MalformedInput, Reason

MAX_BYTES = 64 * 1024


def decode(data: str | bytes, limit: int = MAX_BYTES) -> str:
    """The text of `data`. Refuses input over `limit` bytes before looking at it."""
    if len(data) > limit or (
        isinstance(data, str) and len(data.encode("utf-8", "surrogatepass")) > limit
    ):
        raise MalformedInput(Reason.TOO_LARGE, limit=limit // 1024)
    text = data if isinstance(data, str) else _decode_bytes(data)
    return text.rstrip("\0\x1a")  # Padding, and the end-of-file mark of DOS.


def _decode_bytes(data: bytes) -> str:
    # A damaged character becomes U+FFFD, which no item accepts, so it cannot change the game.
    if (encoding := detect_encoding(data)) != "utf-8":
        return data.decode(encoding, "replace")
    return "".join(map(_decode_line, data.splitlines(keepends=True)))


def _decode_line(line: bytes) -> str:
    """One line added by an older editor must not garble the others."""
    try:
        return line.decode("utf-8")
    except UnicodeDecodeError:
        return line.decode("cp1252", "replace")
