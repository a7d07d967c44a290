"""Telling the records in a message from the text round them."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from force_core.formats.patterns import lazy_pattern
from force_core.formats.record.board_rows import may_be_ranks
from force_core.formats.record.keywords import (
    AGREEMENT,
    BOARD,
    BOARD_OR_RULES,
    CLASSIC_VERSION,
    CLOCK,
    CLOCK_VALUE,
    DRAW,
    FLAGS,
    KEYWORD,
    LATEST_VERSION,
    PEGS,
    PLAYER,
    PUZZLE,
    RANKS,
    RESIGNATION,
    RESULT,
    RESULT_VALUE,
    SETTING,
    SETTING_KEYWORD,
    STRETCH,
    STRETCH_OR_TURN,
    TANGLE,
    TIME,
    VARIANT_VERSION,
)
from force_core.formats.record.lines import SourceLine, has_names_as_typed, split_lines
from force_core.formats.record.notation import read_loose_actions
from force_core.formats.record.transport import check_not_cut_short
from force_core.rules.refusal import Reason, Refusal

_SURELY_A_NAME = lazy_pattern(rf"{PLAYER}(?:[12]| [12] ?:)", FLAGS)  # Unlike "Player 1 wins".
_NEARLY_A_VERSION = lazy_pattern(r"force[ :,;]*v?\d\d?\b", re.IGNORECASE)
_KEYWORD_FIRST = lazy_pattern(r"(?:pegs|band|moves|chevilles|fil|coups)\b", FLAGS)
# A keyword or a move, and then a hole: a line of the game, whatever faults it has further on.
_NUMBERS = r"(?:\d+[.) ,;]+)*"
_BEGINS_AS_GAME = lazy_pattern(
    rf"(?:{_KEYWORD_FIRST.pattern}|{_NUMBERS}[a-h]\d ?- ?[a-h]\d)[ :,;]+{_NUMBERS}[a-z]\d", FLAGS
)
# Straight after a line of the game, far less is enough.
_CONTINUES_GAME = lazy_pattern(
    rf"""[\d\W]*(?:
        {KEYWORD}\W*(?:$|\d|[a-z][\d-])  # A keyword, alone or before an item.
        | \S{{0,6}}[a-z]\d  # A hole, however mistyped.
        | [a-z]\d?-\S{{0,2}}$  # What is left of a move.
    )
    | [a-z]+[ :]+[a-h]\d-[a-h]\d(?:$|[ ,;]+[a-h]\d)  # A mistyped keyword.
    | \d+\ ?[.)]  # A move number.
    | [\d+-][\d ,;.)]{{0,5}}$  # The end of a wrapped route.
    """,
    FLAGS | re.VERBOSE,
)
_MOVE = r"[a-h]\d ?- ?[a-h]\d"
# Where a format has no such line, only the writer's own spelling counts. "Puzzle 2" is a caption.
_EXACT_CLAIM = lazy_pattern(r"(?:puzzle|tangle) \d+$")
_EXACT_CLOCK_OR_RESULT = lazy_pattern(
    r"(?:clock \d+\+\d+|result (?:[12] (?:resignation|time)|draw agreement))$"
)
_CLOCK_OR_RESULT = lazy_pattern(rf"(?:{CLOCK}{CLOCK_VALUE}|{RESULT}{RESULT_VALUE})$", FLAGS)
# Where it has, this much is meant as one, whatever its faults. "Result was fair" is not.
_OF_FORMAT_2 = lazy_pattern(rf"[{{}}]|\[%|(?:^|(?<=\d )){PUZZLE}[ :=]*\d", FLAGS)
_OF_FORMAT_3 = lazy_pattern(
    rf"(?:^|(?<=[\d)}}!?][ ,;]))(?:(?:{CLOCK}|{TANGLE})[ ,;:=]*+-?\d|{RESULT}[ ,;:=]*+"
    rf"(?:\d|{DRAW}\b|(?:\w+ ){{0,3}}(?:{RESIGNATION}|{TIME}|{AGREEMENT})$))"
    r"|^(?-i:clock|result|tangle)\W*+\w*$",
    FLAGS,
)
_EXACTLY_A_COMMENT = lazy_pattern(r"\{[\w\[].*\}$")
_VARIATION = lazy_pattern(rf"\([\d. ]*+(?:{_MOVE}|\{{|$)", FLAGS)
_CONTINUES_NOTES = lazy_pattern(r"[(!? ]+$|(?-i:puzzle)\W*+\w*$", FLAGS)

_BOARD_OR_RULES = lazy_pattern(rf"^\W*{BOARD_OR_RULES}|(?<![\w/]){RANKS}", FLAGS)
_STRETCH_OR_TURN = lazy_pattern(rf"\W*{STRETCH_OR_TURN}\W*$", FLAGS)
# In format 2, straight after a line of the game, a setting may have any fault.
_CONTINUES_SETTINGS = lazy_pattern(
    rf"{SETTING_KEYWORD}(?![a-z])\W*+(?:\d|\S*$|{PEGS}|{STRETCH})|{SETTING}"
    rf"|\w+[ :]+(?:{PEGS}|{STRETCH})\W*\d|[a-z]{{3,9}}[ :]+\d\d?(?: \d\d?)?$",
    FLAGS,
)
_BOARD_KEYWORD = lazy_pattern(rf"\b{BOARD}\b", FLAGS)


class Record(NamedTuple):
    line: int
    """The number of its version line, which is where `body` starts."""
    version: int
    names: tuple[str, str]
    body: str
    """Only the game's text, with every line break kept."""
    name_lines: list[SourceLine]
    """Those that other lines may have been joined to."""


class Layout(NamedTuple):
    records: list[Record]
    surrounding_text: list[SourceLine]
    """Titles, sign-offs and whatever else was set aside."""


def find_layout(typed: list[str], needs_record: bool) -> Layout:
    names_as_typed = has_names_as_typed(typed)
    lines = list(split_lines(typed, names_as_typed))
    surrounding_text = [
        SourceLine(line.number, line.doubtful_comment) for line in lines if line.doubtful_comment
    ]
    _check_whole(typed, lines, names_as_typed, needs_record)
    records = []
    for part in _one_record_each(lines):
        start = _find_version(part)
        surrounding_text += part[:start]
        if start < len(part):
            record = _record(part, start, surrounding_text)
            records.append(record._replace(name_lines=[]) if names_as_typed else record)
    if needs_record and not records:
        first = next((line for line in lines if line.text), SourceLine(1, ""))
        raise first.refusal(Reason.NO_VERSION_LINE)
    _check_no_settings(surrounding_text, records)
    return Layout(
        records, sorted((line for line in surrounding_text if line.text), key=lambda ln: ln.number)
    )


def _check_whole(
    typed: list[str], lines: list[SourceLine], names_as_typed: bool, needs_record: bool
) -> None:
    """A cut above the first record spares it, and a link has its checksum."""
    start = next((line.number for line in lines if line.version), 1 if needs_record else None)
    if start:
        names = {line.number for line in lines if line.name and names_as_typed}
        numbered = enumerate(typed[start - 1 :], start)
        check_not_cut_short(line for line in numbered if line[0] not in names)


def _one_record_each(lines: list[SourceLine]) -> Iterator[list[SourceLine]]:
    """A version line starts another record, unless the one before it was a mere title."""
    start, has_version, has_content = 0, False, False
    for index, line in enumerate(lines):
        if version := line.version:
            if has_content:
                yield lines[start:index]
                start = index
            has_version, has_content = True, version.end() < len(line.text)
        elif has_version and not has_content:
            has_content = _holds_actions(line.text) or bool(_BOARD_OR_RULES.search(line.text))
    yield lines[start:]


def _record(lines: list[SourceLine], start: int, surrounding_text: list[SourceLine]) -> Record:
    """The record whose version line is at `start`. Other lines go to `surrounding_text`."""
    open_fence = _fence_left_open(lines[: start + 1])
    first, body = lines[start], _after_version(lines[start])
    named: dict[int, SourceLine] = {}

    for index, line in enumerate(lines[start + 1 :], start + 1):
        if line.fence:
            if body or line.fence == open_fence:
                _check_after_fence(lines[index:])
                surrounding_text += lines[index:]
                break
            open_fence = line.fence
            if line.text.isalpha():
                continue  # The language named by an opening fence.
        if line.name:
            player = line.name[0]
            if named.setdefault(player, line).name != line.name:
                raise line.refusal(Reason.NAMED_TWICE, player=player)
        elif line.version:
            surrounding_text += body  # All above was a title.
            first, body = line, _after_version(line)
        elif line.text:
            body.append(line)

    version = _version(first)
    body, sign_off = _split_sign_off(body, version)
    surrounding_text += sign_off
    # A name above the version line or after the fence counts, unless the record has its own.
    named = {ln.name[0]: ln for ln in lines if ln.name and _SURELY_A_NAME.match(ln.text)} | named
    names = dict(line.name for line in named.values() if line.name)
    texts = {line.number: line.text for line in body}
    text = "\n".join(texts.get(n, "") for n in range(first.number, lines[-1].number + 1))
    players = names.get(1, ""), names.get(2, "")
    return Record(first.number, version, players, text, [*named.values()])


def _split_sign_off(
    body: list[SourceLine], version: int
) -> tuple[list[SourceLine], list[SourceLine]]:
    """The lines of the game, and the sign-off. Other text among them stays, to be refused."""
    end, in_board, has_variation = 0, False, False
    allows_notes = version >= VARIANT_VERSION
    for index, line in enumerate(body):
        text = line.text
        in_board = bool(_BOARD_KEYWORD.match(text)) or (in_board and may_be_ranks(text))
        has_variation = has_variation or bool(_VARIATION.search(text))
        continues = _CONTINUES_GAME.match(text) or (
            (in_board or _continues_format_2(text, has_variation))
            if allows_notes
            else _EXACTLY_A_COMMENT.match(text)
        )
        if (index == end and continues) or _is_surely_game(text, version):
            end = index + 1
    return (body[:end], body[end:]) if end else (body, [])


def _is_surely_game(text: str, version: int) -> bool:
    return bool(
        _holds_actions(text)
        or _is_setting(text)
        or _EXACT_CLAIM.match(text)
        or _EXACT_CLOCK_OR_RESULT.match(text)
        or (version >= VARIANT_VERSION and _OF_FORMAT_2.search(text))
        or (version >= LATEST_VERSION and _OF_FORMAT_3.search(text))
    )


def _continues_format_2(text: str, has_variation: bool) -> bool:
    closes_variation = has_variation and text.startswith(")")  # Otherwise it is the end of ";)".
    return bool(closes_variation or _CONTINUES_SETTINGS.match(text) or _CONTINUES_NOTES.match(text))


def _fence_left_open(lines: list[SourceLine]) -> str:
    open_fence = ""
    for line in lines:
        if line.fence:
            open_fence = "" if line.fence == open_fence else line.fence
    return open_fence


def _find_version(lines: list[SourceLine]) -> int:
    """The index of the first version line, or the count of lines if there is none."""
    for index, line in enumerate(lines):
        if line.version:
            return index
        if _KEYWORD_FIRST.match(line.text) and _holds_actions(line.text):
            # Skipping it as a title would lose its actions.
            attempts = (above for above in lines[:index] if _NEARLY_A_VERSION.match(above.text))
            raise next(attempts, line).refusal(Reason.NO_VERSION_LINE)
    return len(lines)


def _version(line: SourceLine) -> int:
    assert line.version
    return int(line.version[1])


def _after_version(line: SourceLine) -> list[SourceLine]:
    """The rest of a version line, if any. Refuses a version that we do not know."""
    match = line.version
    assert match
    if not CLASSIC_VERSION <= (version := _version(line)) <= LATEST_VERSION:
        reason = Reason.LATER_RECORD_VERSION if version else Reason.NO_VERSION_LINE
        raise line.refusal(reason, version=version)
    rest = line.text[match.end() :]
    return [line._replace(text=rest)] if rest else []


def _check_after_fence(lines: list[SourceLine]) -> None:
    """What follows the closing fence is ignored, unless that would drop part of a game."""
    for line in lines:
        if line.version:
            raise line.refusal(Reason.SECOND_RECORD)
        if _holds_actions(line.text):
            raise line.refusal(Reason.AFTER_FENCE)


def _check_no_settings(surrounding_text: list[SourceLine], records: list[Record]) -> None:
    """Skipping a setting would give another game. Beside format 1, "Turn 2" is only a title."""
    has_variants = any(record.version >= VARIANT_VERSION for record in records)
    has_format_3 = any(record.version >= LATEST_VERSION for record in records)
    is_setting = _is_setting if has_variants else _BOARD_OR_RULES.search
    for line in surrounding_text if records else ():
        if is_setting(line.text):
            raise line.refusal(Reason.SETTING_MISPLACED)
        is_claim = _EXACT_CLAIM.match(line.text)
        if (has_variants and is_claim) or (has_format_3 and _CLOCK_OR_RESULT.match(line.text)):
            raise line.refusal(Reason.OUTSIDE_RECORD)


def _is_setting(text: str) -> bool:
    return bool(_BOARD_OR_RULES.search(text) or _STRETCH_OR_TURN.match(text))


def _holds_actions(text: str) -> bool:
    try:
        return bool(_BEGINS_AS_GAME.match(text) or read_loose_actions(text))
    except Refusal:
        return False
