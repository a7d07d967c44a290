"""What all links have in common: their digits, numbers, holes, versions and checksum."""

import re

from force_core.rules.board import Board, Hole
from force_core.rules.refusal import MalformedInput, Reason

CLASSIC_VERSION, VARIANT_VERSION = 1, 2
TANGLE_VERSION = 1
LATEST_VERSIONS = {"g": VARIANT_VERSION, "p": VARIANT_VERSION, "t": TANGLE_VERSION, "b": 1}
"""For a game's link, a puzzle's, a tangle's and a board's."""

# Letters and digits only: chat apps cut links at punctuation, or read it as mark-up.
DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
CHECKSUM_LENGTH = 6
LONGEST_RUN = 250  # iMessage and Signal are reported to cut a link at a run of about 300.

_NUMBER_BASE = len(DIGITS) // 2  # The upper half of the digits says "more follows".
_MAX_NUMBER_LENGTH = 5
_LAST_DIGIT = len(DIGITS) - 1  # It starts a hole of two digits: a board may have 64.
_LAST_CODE_POINT = 0x10FFFF


def with_breaks(fragment: str) -> str:
    """`fragment` as it is shared: with dashes among its digits, if they are many."""
    digits = re.split("[-&]", fragment)[0][1:]
    # The pieces are alike in length, so that none is short enough to be taken for a tag.
    size, count = len(digits), -(-len(digits) // LONGEST_RUN)
    pieces = (digits[size * n // count : size * (n + 1) // count] for n in range(count))
    return fragment.replace(digits, "-".join(pieces), 1)


def spell_checksum(crc: int) -> str:
    base = len(DIGITS)
    return "".join(DIGITS[crc // base**place % base] for place in range(CHECKSUM_LENGTH))


def spell_number(value: int) -> str:
    rest, digit = divmod(value, _NUMBER_BASE)
    return DIGITS[_NUMBER_BASE + digit] + spell_number(rest) if rest else DIGITS[digit]


def spell_hole(hole: Hole, board: Board) -> str:
    index = board.holes.index(hole)
    return DIGITS[index] if index < _LAST_DIGIT else DIGITS[-1] + DIGITS[index - _LAST_DIGIT]


class DigitReader:
    """Anyone can compute a checksum, so it trusts nothing."""

    def __init__(self, digits: str) -> None:
        self._left = [DIGITS.index(digit) for digit in reversed(digits)]

    @property
    def has_more(self) -> bool:
        return bool(self._left)

    def digit(self, below: int = len(DIGITS)) -> int:
        if not self._left or self._left[-1] >= below:
            raise MalformedInput(Reason.LINK_DAMAGED)
        return self._left.pop()

    def number(self) -> int:
        value, weight = 0, 1
        for _ in range(_MAX_NUMBER_LENGTH):
            more, digit = divmod(self.digit(), _NUMBER_BASE)
            value, weight = value + digit * weight, weight * _NUMBER_BASE
            if not more:
                return value
        raise MalformedInput(Reason.LINK_DAMAGED)

    def character(self) -> str:
        if (point := self.number()) > _LAST_CODE_POINT:
            raise MalformedInput(Reason.LINK_DAMAGED)
        return chr(point)

    def hole(self, board: Board) -> Hole:
        index = self.digit()
        if index == _LAST_DIGIT:
            index += self.digit()
        if index >= len(board.holes):
            raise MalformedInput(Reason.LINK_DAMAGED)
        return board.holes[index]
