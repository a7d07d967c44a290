"""A whole game in a URL's fragment. docs/record.md describes the format.

Links outlive releases: nothing about version 1 may ever change.
"""

import re
from binascii import crc32
from collections.abc import Iterator

from force_core.actions import Action, Move, Placement, Route
from force_core.board import HOLES, Hole
from force_core.game import Game
from force_core.geometry import ANTICLOCKWISE, CLOCKWISE, Contact
from force_core.position import PEG_COUNT, SETUP_LENGTH
from force_core.record.decoding import decode
from force_core.record.typography import plain
from force_core.refusal import MalformedInput, Reason

_KIND = "g"
_VERSION = 1
_PREFIX = f"{_KIND}{_VERSION}"

# Letters and digits only: chat apps cut links at punctuation, or read it as mark-up.
_DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
_NUMBER_BASE = len(_DIGITS) // 2  # The upper half of the digits says "more follows".
_MAX_NUMBER_LENGTH = 5
_CHECKSUM_LENGTH = 6
_SIDES = ANTICLOCKWISE, CLOCKWISE

# Whatever follows the letters and digits is not ours. The checksum tells if any were lost.
_FRAGMENT = re.compile(rf"(?:#|%23|^(?!.*#g)\W*)({_KIND}(?:[1-9][0-9A-Za-z]*|$))", re.ASCII)


def write_link(game: Game) -> str:
    """The fragment, from `#` on, that opens `game`.

    >>> write_link(Game().play(Placement((4, 4))))
    '#g100PdutAz0'
    """
    names = (_number(len(name)) + "".join(_number(ord(c)) for c in name) for name in game.names)
    body = "".join((_PREFIX, *names, *map(_action, game.actions)))
    return f"#{body}{_checksum(body)}"


def read_link(text: str) -> Game:
    """The game in a whole URL, or in its fragment with or without the `#`.

    >>> read_link("(https://example.org/force/#g100PdutAz0).").actions
    (Placement(hole=(4, 4)),)
    """
    match = _FRAGMENT.search(plain(decode(text)).strip())
    if not match:
        raise MalformedInput(Reason.NOT_A_GAME_LINK)
    fragment = match[1]
    if fragment != _KIND and (version := int(fragment[1])) > _VERSION:
        raise MalformedInput(Reason.LATER_LINK_VERSION, version=version)
    body, checksum = fragment[:-_CHECKSUM_LENGTH], fragment[-_CHECKSUM_LENGTH:]
    if not body.startswith(_PREFIX) or checksum != _checksum(body):
        raise MalformedInput(Reason.LINK_DAMAGED)
    reader = _Reader(body.removeprefix(_PREFIX))
    return Game().named(reader.name(), reader.name()).play_all(reader.actions())


def _checksum(body: str) -> str:
    value, base = crc32(body.encode()), len(_DIGITS)
    return "".join(_DIGITS[value // base**place % base] for place in range(_CHECKSUM_LENGTH))


def _number(value: int) -> str:
    rest, digit = divmod(value, _NUMBER_BASE)
    return _DIGITS[_NUMBER_BASE + digit] + _number(rest) if rest else _DIGITS[digit]


def _hole(hole: Hole) -> str:
    return _DIGITS[HOLES.index(hole)]


def _action(action: Action) -> str:
    if isinstance(action, Route):
        ends = _DIGITS[action.start] + _DIGITS[action.end]
        contacts = (
            _hole(peg) + _number(2 * turns + _SIDES.index(side))
            for peg, side, turns in action.contacts
        )
        return ends + _number(len(action.contacts)) + "".join(contacts)
    return "".join(map(_hole, action))


class _Reader:
    """Undoes the functions above. Anyone can compute a checksum, so it trusts nothing."""

    def __init__(self, digits: str) -> None:
        self._left = [_DIGITS.index(digit) for digit in reversed(digits)]

    def name(self) -> str:
        points = [self._number() for _ in range(self._number())]
        if any(point > 0x10FFFF for point in points):
            raise MalformedInput(Reason.LINK_DAMAGED)
        return "".join(map(chr, points))

    def actions(self) -> Iterator[Action]:
        count = 0
        while self._left:
            if count < PEG_COUNT:
                yield Placement(self._hole())
            elif count < SETUP_LENGTH:
                start, end = self._digit(), self._digit()
                yield Route(start, tuple(self._contact() for _ in range(self._number())), end)
            else:
                yield Move(self._hole(), self._hole())
            count += 1

    def _contact(self) -> Contact:
        peg = self._hole()
        turns, side = divmod(self._number(), 2)
        return Contact(peg, _SIDES[side], turns)

    def _hole(self) -> Hole:
        return HOLES[self._digit(below=len(HOLES))]

    def _number(self) -> int:
        value, weight = 0, 1
        for _ in range(_MAX_NUMBER_LENGTH):
            more, digit = divmod(self._digit(), _NUMBER_BASE)
            value, weight = value + digit * weight, weight * _NUMBER_BASE
            if not more:
                return value
        raise MalformedInput(Reason.LINK_DAMAGED)

    def _digit(self, below: int = len(_DIGITS)) -> int:
        if not self._left or self._left[-1] >= below:
            raise MalformedInput(Reason.LINK_DAMAGED)
        return self._left.pop()
