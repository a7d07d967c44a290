"""A board's ranks as people write them. The text has been through `plain`."""

import re

from force_core.formats.patterns import lazy_pattern
from force_core.formats.record.keywords import FLAGS, RANK_LETTER
from force_core.rules.board import SIDES, Board
from force_core.rules.refusal import IllegalAction, Reason

_SOFT_BREAK = lazy_pattern(r"=\n")
_GAPS = lazy_pattern(r"[\s,;/|]+")
# What may end a rank. Any other gap then lies within one, as when a mail has wrapped it.
_RANK_ENDS = _GAPS, *map(re.compile, (r"[/|\n]", r"[/|]", r"[,;]"))
_RANK_LETTER = lazy_pattern(RANK_LETTER, FLAGS)
_QUOTES = " \n\"'`\u00ab\u00bb\u201c\u201d"
_MOST_SLIPS = 2


def read_board(text: str) -> Board:
    r"""Ranks are too short for two ways of cutting `text` to give different boards.

    >>> read_board("mpes*, PESXT\nESXTM / SXTMP / .MPE.").rows
    'MPESX/PESXT/ESXTM/SXTMP/.MPE.'
    """
    text = _SOFT_BREAK.sub("", text).upper().replace("\\*", "*").replace("*", "X")
    text = text.strip(_QUOTES)
    # Before the shape, which a stray word would spoil.
    if stray := _RANK_LETTER.sub("", _GAPS.sub("", text)):
        raise IllegalAction(Reason.NO_SUCH_SYMBOL, letter=stray[0])
    cuts = [_ranks(text, end) for end in _RANK_ENDS]
    # If none is a board, the likeliest one gives the most helpful refusal.
    return Board("/".join(max(cuts, key=_likelihood)))


def may_be_ranks(text: str) -> bool:
    """Whether a line goes on with a board, typing faults and all."""
    letters = _GAPS.sub("", text)
    slips = len(_RANK_LETTER.sub("", letters))
    return slips <= _MOST_SLIPS and 2 * slips < len(letters)


def _ranks(text: str, end: re.Pattern[str]) -> list[str]:
    return [rank for part in end.split(text) if (rank := _GAPS.sub("", part))]


def _likelihood(ranks: list[str]) -> tuple[bool, int]:
    widths = [len(rank) for rank in ranks]
    is_even = len(set(widths)) == 1 and len(ranks) > 1 and widths[0] > 1
    return is_even, sum(width for width in widths if width in SIDES)
