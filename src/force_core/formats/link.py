"""A whole game, or a puzzle, in a URL's fragment. docs/record.md describes the format.

Links outlive releases: nothing about versions 1 and 2 may ever change.
"""

from binascii import crc32
from collections.abc import Iterator
from functools import lru_cache

from force_core.formats.link_digits import (
    CHECKSUM_LENGTH,
    CLASSIC_VERSION,
    DIGITS,
    VARIANT_VERSION,
    spell_checksum,
)
from force_core.formats.link_search import find_links, whole_links
from force_core.formats.record.decoding import MAX_BYTES, decode
from force_core.formats.record.typography import plain
from force_core.geometry import ANTICLOCKWISE, CLOCKWISE, Contact
from force_core.rules.actions import Action, Move, Placement, Route
from force_core.rules.board import Board, Hole
from force_core.rules.game import Game
from force_core.rules.refusal import MalformedInput, Reason
from force_core.rules.variant import CLASSIC, Variant

_GAME, _PUZZLE = "g", "p"
_NUMBER_BASE = len(DIGITS) // 2  # The upper half of the digits says "more follows".
_MAX_NUMBER_LENGTH = 5
_MAX_LINK_BYTES = 5 * MAX_BYTES  # One byte of a name in a record can take four digits here.
_SIDES = ANTICLOCKWISE, CLOCKWISE
_PUZZLE_LENGTHS = range(1, 5)
_POINTS = ".MPESXT"  # What a point of the grid may be. Two of them fit in a digit.
_LAST_DIGIT = len(DIGITS) - 1  # It starts a hole of two digits: a board may have 64.
# The parts of version 2, as bits. A later release may add parts, which this one then refuses.
_BOARD, _RULES, _TURN = 1, 2, 4


def write_link(game: Game) -> str:
    """The fragment, from `#` on, that opens `game`.

    >>> write_link(Game().play(Placement((4, 4))))
    '#g100PdutAz0'
    """
    if game.variant == CLASSIC:
        return _fragment(_GAME, CLASSIC_VERSION, _game(game))
    return _fragment(_GAME, VARIANT_VERSION, _variant(game.variant) + _game(game))


def read_link(text: str) -> Game:
    """The one game that the links in `text` hold. A fragment is enough, even without its `#`.

    >>> read_link("(https://example.org/force/#g100PdutAz0).").actions
    (Placement(hole=(4, 4)),)
    """
    games = (_Reader(digits).game() for digits in _digits_of_links(_GAME, text))
    first = next(games)
    if not all(is_same_game(first, other) for other in games):
        raise MalformedInput(Reason.SEVERAL_GAMES)
    return first


def is_puzzle_link(text: str) -> bool:
    """Whether the first link in `text`, whole or not, is a puzzle's."""
    return next((link.fragment[1] for link in find_links(plain(text))), "") == _PUZZLE


def is_same_game(one: Game, other: Game) -> bool:
    """Whether they differ at most by a name that one of them lacks."""
    names = zip(one.names, other.names, strict=True)
    is_same_play = (one.variant, one.actions) == (other.variant, other.actions)
    return is_same_play and all(a == b or not (a and b) for a, b in names)


def write_puzzle_link(game: Game, length: int, solution: Move) -> str:
    """The fragment for winning `game` in `length` moves, of which `solution` is the first."""
    if game.variant != CLASSIC:
        raise ValueError("a puzzle's link holds only the classic game")
    return _fragment(_PUZZLE, CLASSIC_VERSION, _number(length) + _game(game.play(solution)))


def read_puzzle_link(text: str) -> tuple[Game, int, Move]:
    """What `write_puzzle_link` was given. Every action is checked, but the win is not proved."""
    digits, *others = _digits_of_links(_PUZZLE, text)
    if others:
        raise MalformedInput(Reason.SEVERAL_GAMES)
    reader = _Reader(digits)
    length, game = reader.number(), reader.game()
    solution = game.actions[-1] if game.actions else None
    if length not in _PUZZLE_LENGTHS or not isinstance(solution, Move):
        raise MalformedInput(Reason.LINK_DAMAGED)
    return game.up_to(len(game.actions) - 1), length, solution


def puzzle_length(link: str) -> int:
    """The length in a link that `write_puzzle_link` gave. Quick, because nothing is checked."""
    return _Reader(link.removeprefix(f"#{_PUZZLE}")).number()


def _fragment(kind: str, version: int, digits: str) -> str:
    body = f"{kind}{version}{digits}"
    return f"#{body}{_checksum(body)}"


def _digits_of_links(kind: str, text: str) -> list[str]:
    """For each different link of that kind, what lies between its kind and its checksum."""
    text = plain(decode(text, _MAX_LINK_BYTES))
    links = [link for link in find_links(text) if link.fragment[1] == kind]
    if not links:
        raise MalformedInput(Reason.NOT_A_GAME_LINK)
    whole = whole_links(links, text, must_have_one=True)
    start = len(f"#{kind}")
    return list(dict.fromkeys(link.fragment[start:-CHECKSUM_LENGTH] for link in whole))


def _checksum(body: str) -> str:
    return spell_checksum(crc32(body.encode()))


def _number(value: int) -> str:
    rest, digit = divmod(value, _NUMBER_BASE)
    return DIGITS[_NUMBER_BASE + digit] + _number(rest) if rest else DIGITS[digit]


def _hole(hole: Hole, board: Board) -> str:
    index = board.holes.index(hole)
    return DIGITS[index] if index < _LAST_DIGIT else DIGITS[-1] + DIGITS[index - _LAST_DIGIT]


@lru_cache(maxsize=8)
def _variant(variant: Variant) -> str:
    parts: dict[int, list[int]] = {}
    if (board := variant.board) != CLASSIC.board:
        points = [_POINTS.index(letter) for letter in board.rows.replace("/", "") + _POINTS[0]]
        pairs = zip(points[::2], points[1::2], strict=False)
        parts[_BOARD] = [board.files, board.ranks, *(len(_POINTS) * a + b for a, b in pairs)]
    if (variant.pegs, variant.stretch) != (CLASSIC.pegs, CLASSIC.stretch):
        parts[_RULES] = [variant.pegs, *variant.stretch]
    if variant.composed_turn:
        parts[_TURN] = [variant.composed_turn]
    return _number(sum(parts)) + "".join(DIGITS[value] for part in parts.values() for value in part)


def _game(game: Game) -> str:
    actions = (_action(action, game.variant.board) for action in game.actions)
    return "".join((*map(_name, game.names), *actions))


@lru_cache(maxsize=8)
def _name(name: str) -> str:
    return _number(len(name)) + name.translate({ord(c): _number(ord(c)) for c in set(name)})


@lru_cache(maxsize=256)  # The page writes a game's link again after every move.
def _action(action: Action, board: Board) -> str:
    if isinstance(action, Route):
        ends = DIGITS[action.start] + DIGITS[action.end]
        contacts = (
            _hole(peg, board) + _number(2 * turns + _SIDES.index(side))
            for peg, side, turns in action.contacts
        )
        return ends + _number(len(action.contacts)) + "".join(contacts)
    return "".join(_hole(hole, board) for hole in action)


class _Reader:
    """Undoes the functions above. Anyone can compute a checksum, so it trusts nothing."""

    def __init__(self, digits: str) -> None:
        self._left = [DIGITS.index(digit) for digit in reversed(digits)]
        self._variant = CLASSIC if self._digit() == CLASSIC_VERSION else self._read_variant()

    def game(self) -> Game:
        return Game.of(self._variant).named(self._name(), self._name()).play_all(self._actions())

    def _read_variant(self) -> Variant:
        parts = self.number()
        if parts & ~(_BOARD | _RULES | _TURN):
            raise MalformedInput(Reason.LATER_LINK_PART)
        board = self._board() if parts & _BOARD else CLASSIC.board
        pegs, stretch = CLASSIC.pegs, CLASSIC.stretch
        if parts & _RULES:
            pegs, stretch = self._digit(), (self._digit(), self._digit())
        return Variant(board, pegs, stretch, self._digit() if parts & _TURN else None)

    def _board(self) -> Board:
        files, ranks, base = self._digit(), self._digit(), len(_POINTS)
        pairs = [divmod(self._digit(below=base**2), base) for _ in range((files * ranks + 1) // 2)]
        letters = "".join(_POINTS[point] for pair in pairs for point in pair)
        return Board("/".join(letters[row * files :][:files] for row in range(ranks)))

    def _name(self) -> str:
        points = [self.number() for _ in range(self.number())]
        if any(point > 0x10FFFF for point in points):
            raise MalformedInput(Reason.LINK_DAMAGED)
        return "".join(map(chr, points))

    def _actions(self) -> Iterator[Action]:
        count = 0
        while self._left:
            if count < self._variant.pegs:
                yield Placement(self._hole())
            elif count < self._variant.setup_length:
                start, end = self._digit(), self._digit()
                yield Route(start, tuple(self._contact() for _ in range(self.number())), end)
            else:
                yield Move(self._hole(), self._hole())
            count += 1

    def _contact(self) -> Contact:
        peg = self._hole()
        turns, side = divmod(self.number(), 2)
        return Contact(peg, _SIDES[side], turns)

    def _hole(self) -> Hole:
        holes, index = self._variant.board.holes, self._digit()
        if index == _LAST_DIGIT:
            index += self._digit()
        if index >= len(holes):
            raise MalformedInput(Reason.LINK_DAMAGED)
        return holes[index]

    def number(self) -> int:
        value, weight = 0, 1
        for _ in range(_MAX_NUMBER_LENGTH):
            more, digit = divmod(self._digit(), _NUMBER_BASE)
            value, weight = value + digit * weight, weight * _NUMBER_BASE
            if not more:
                return value
        raise MalformedInput(Reason.LINK_DAMAGED)

    def _digit(self, below: int = len(DIGITS)) -> int:
        if not self._left or self._left[-1] >= below:
            raise MalformedInput(Reason.LINK_DAMAGED)
        return self._left.pop()
