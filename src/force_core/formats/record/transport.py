"""What a chat app or a mail program adds to a line, and the signs that it cut a text short."""

from collections.abc import Iterable

from force_core.formats.patterns import lazy_pattern
from force_core.formats.record.keywords import (
    AGREEMENT,
    FLAGS,
    KEYWORD,
    PLAYER,
    RESIGNATION,
    SETTING_KEYWORD,
    TIME,
)
from force_core.formats.record.typography import excerpt, plain
from force_core.rules.refusal import MalformedInput, Reason

MARGIN = " ,;>"  # Indentation, empty cells, and the quotation marks of a mail.

_DATE = r"\d{1,4}[-/.]\d\d?[-/.]\d{1,4},? (?:à |at )?"
_TIME = r"\d\d?[:h]\d\d(?::\d\d)?(?: ?[ap]\.? ?m\b\.?)?"
_STAMP = rf"\[[^\]]{{0,30}}?{_TIME}[^\]]{{0,30}}\]|(?:{_DATE})?{_TIME}(?: -)?(?= )"
_SENDER = (
    rf"<[^>]{{1,40}}>|(?!(?:{KEYWORD}|{SETTING_KEYWORD})\b|{PLAYER} ?[12])"
    r"(?:(?!\b[a-h]\d)[^:]){1,40}:(?= |$)"
)
_MARK = r"(?:[*_\"«»\u201c\u201d]|\|\||(?<!`)``?(?!`))"  # Three backticks are a code fence.
# A star before a board's letters is one of them.
_OPENING = rf"(?P<marks>{_MARK}{{1,4}}+)(?:(?<=«) )?(?=[a-z\d])(?![mpesxt]+(?![a-z\d]))"
_START = lazy_pattern(rf"[{MARGIN}]*+(?:(?:{_STAMP}) *+(?:{_SENDER})? *+)?(?:{_OPENING})?", FLAGS)
_EDITED = r"\((?:edited|modifié)\)|<(?:this message was edited|ce message a été modifié)>"
# Likewise, a closing mark must follow something that no board ends in.
_END = lazy_pattern(
    rf"(?:(?P<item>[\d}})!?]|{RESIGNATION}|{TIME}|{AGREEMENT}) {{0,2}}{_MARK}{{1,4}}"
    rf" ?(?:{_EDITED})?|{_EDITED}) *+$",
    FLAGS,
)
_MORE = r"(?:read|see|show|view) more|(?:lire|voir|afficher) (?:la suite|plus)|en (?:sa)?voir plus"
_CUT = lazy_pattern(
    rf"(?:\.\.\. ?(?:{_MORE}|more|plus)|(?:^[{MARGIN}]*+|\d )(?:{_MORE})"
    r"|[a-h]\d ?\.\.\.|\[\.\.\.\]) *+$"
    r"|\[(?:message |texte? )?(?:clipped|truncated|tronqué)\]",
    FLAGS,
)


def own_text(text: str) -> tuple[int, int]:
    """Where the sender's own text starts and ends, in a line that has been through `plain`.

    >>> line = "> [10:15] Ada: *force 1*"
    >>> line[slice(*own_text(line))]
    'force 1'
    """
    start = _START.match(text)
    assert start  # Each of its parts is optional.
    if start["marks"] and text.rstrip().endswith(start["marks"][::-1]):
        return start.end(), len(text.rstrip()) - len(start["marks"])
    return start.end(), len(text)


def without_ending(text: str) -> str:
    """`text` without "(edited)" or a closing mark. It is not for names, which are kept as typed."""
    return _END.sub(r"\g<item>", text)


def is_cut_short(typed: str) -> bool:
    return bool(_CUT.search(plain(typed.replace("\u2026", "..."))))


def check_not_cut_short(numbered_lines: Iterable[tuple[int, str]]) -> None:
    for number, typed in numbered_lines:
        if is_cut_short(typed):
            raise MalformedInput(Reason.CUT_SHORT).at(number, excerpt(typed)[-40:].lstrip())
