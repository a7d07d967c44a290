"""The syntax of gettext's PO files. Babel would do, but building needs no installed package."""

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

_TOKEN = re.compile(
    r'(?P<comment>#[^\n]*)|(?P<string>"(?:[^"\\\n]|\\.|\\\r?\n)*")'
    r"|(?P<keyword>msgctxt|msgid_plural|msgid|msgstr(?:\s*\[\s*\d+\s*\])?)(?!\w)|\s+|(?P<other>.+)",
    re.ASCII,
)
_ESCAPE = re.compile(r"\\([0-7]{1,3}|x[0-9a-fA-F]+|\r?\n|.)")
_ESCAPED = dict(zip('abfnrtv"\\', '\a\b\f\n\r\t\v"\\', strict=True)) | {"\n": "", "\r\n": ""}


class PoError(ValueError):
    def __init__(self, line: int, reason: str) -> None:
        super().__init__(f"line {line}: {reason}")


class Entry(NamedTuple):
    line: int
    context: str | None
    message: str
    plural: str | None
    forms: list[str]
    is_fuzzy: bool

    @property
    def key(self) -> str:
        """As in gettext, a context keeps a message apart from others with the same words."""
        return self.message if self.context is None else f"{self.context}\x04{self.message}"


class _Field(NamedTuple):
    """A keyword and its strings, with the flags above it."""

    line: int
    keyword: str
    parts: list[bytes]
    flags: list[str]


def read_entries(data: bytes) -> dict[str, Entry]:
    """Every entry that is not obsolete, by key. The header's key is empty. Raises `PoError`."""
    data = data.removeprefix(b"\xef\xbb\xbf")
    charset = _charset(data)
    try:
        text = data.decode(charset)
    except UnicodeDecodeError as error:
        raise PoError(data.count(b"\n", 0, error.start) + 1, f"this is not {charset}") from None
    entries: dict[str, Entry] = {}
    for entry in _entries(text, charset):
        if first := entries.get(entry.key):
            raise PoError(entry.line, f"this message is already on line {first.line}")
        entries[entry.key] = entry
    return entries


def _charset(data: bytes) -> str:
    header = None
    with suppress(PoError):  # The real reading will report it.
        # Latin-1 can read any bytes, and so get as far as the header.
        header = next((e for e in _entries(data.decode("latin-1"), "latin-1") if not e.key), None)
    named = re.search(r"charset=([^\s;]+)", header.forms[0]) if header else None
    if not header or not named or named[1] == "CHARSET":  # A template's placeholder.
        return "UTF-8"
    with suppress(LookupError, ValueError):
        if "msgid".encode(named[1]) == b"msgid":
            return named[1]
    raise PoError(header.line, f"a catalogue cannot be in the charset {named[1]}")


def _entries(text: str, charset: str) -> Iterator[Entry]:
    """Keywords alone divide entries. Blank lines mean nothing."""
    fields: list[_Field] = []
    for field in _fields(text, charset):
        if fields and fields[-1].keyword.startswith("msgstr") and "msgstr" not in field.keyword:
            yield _entry(fields, charset)
            fields = []
        fields.append(field)
    if fields:
        yield _entry(fields, charset)


def _fields(text: str, charset: str) -> Iterator[_Field]:
    """Each is given out at its keyword, and then gains its strings."""
    line, field = 1, None
    flags: list[str] = []
    for token in _TOKEN.finditer(text):
        kind, word = token.lastgroup, token[0]
        if kind == "keyword":
            field, flags = _Field(line, "".join(word.split()), [], flags), []
            yield field
        elif kind == "string" and field:
            field.parts.append(_unescaped(word[1:-1], charset, line))
        elif kind == "comment":
            field = None
            if word.startswith("#,"):
                flags += re.split(r"[\s,]+", word)
            elif word.startswith("#~"):
                flags = []  # They were those of an obsolete entry.
        elif kind:
            raise PoError(line, f"expected a keyword or its quoted text, not {word.strip()[:40]}")
        line += word.count("\n")


def _unescaped(text: str, charset: str, line: int) -> bytes:
    """Bytes, because a numeric escape may stand for part of a character."""
    result = b""
    for index, piece in enumerate(_ESCAPE.split(text)):
        if index % 2 == 0:
            result += piece.encode(charset)
        elif piece in _ESCAPED:
            result += _ESCAPED[piece].encode()
        else:
            try:
                result += bytes([int(piece[1:], 16) if piece[0] == "x" else int(piece, 8)])
            except ValueError:
                raise PoError(line, f"\\{piece} is not an escape") from None
    return result


def _entry(fields: list[_Field], charset: str) -> Entry:
    keywords = [field.keyword for field in fields]
    expected = ["msgctxt", "msgid"] if keywords[0] == "msgctxt" else ["msgid"]
    if "msgid_plural" in keywords:
        count = max(1, len(fields) - len(expected) - 1)
        expected += ["msgid_plural", *(f"msgstr[{index}]" for index in range(count))]
    else:
        expected.append("msgstr")
    for field, keyword in zip(fields, [*expected, "msgid"], strict=False):
        if field.keyword != keyword:
            raise PoError(field.line, f"expected {keyword}, not {field.keyword}")
    if len(fields) < len(expected):
        raise PoError(fields[-1].line, f"{expected[len(fields)]} is missing")
    texts = {field.keyword: _text(field, charset) for field in fields}
    return Entry(
        line=fields[keywords.index("msgid")].line,
        context=texts.get("msgctxt"),
        message=texts["msgid"],
        plural=texts.get("msgid_plural"),
        forms=[text for keyword, text in texts.items() if keyword.startswith("msgstr")],
        is_fuzzy="fuzzy" in fields[0].flags,
    )


def _text(field: _Field, charset: str) -> str:
    if not field.parts:
        raise PoError(field.line, f"{field.keyword} has no text")
    try:
        return b"".join(field.parts).decode(charset)
    except UnicodeDecodeError:
        raise PoError(field.line, f"this is not {charset}") from None
