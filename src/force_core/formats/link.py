"""A whole game, a study, a puzzle or a tangle, in a URL's fragment. See docs/record.md.

Links outlive releases: nothing about versions 1 and 2 may ever change.
"""

from binascii import crc32
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import islice

from force_core.formats.link_digits import (
    CHECKSUM_LENGTH,
    CLASSIC_VERSION,
    DIGITS,
    TANGLE_VERSION,
    VARIANT_VERSION,
    DigitReader,
    spell_checksum,
    spell_hole,
    spell_number,
)
from force_core.formats.link_search import find_links, whole_links
from force_core.formats.link_study import read_study_digits, spell_study
from force_core.formats.record.decoding import MAX_BYTES, decode
from force_core.formats.record.typography import plain
from force_core.geometry import ANTICLOCKWISE, CLOCKWISE, Contact
from force_core.rules.actions import Action, Move, Placement, Route
from force_core.rules.board import Board
from force_core.rules.game import Game
from force_core.rules.position import DECLARED_OUTCOMES, Outcome
from force_core.rules.race import in_the_way_after_band
from force_core.rules.refusal import MalformedInput, Reason
from force_core.rules.study import MAX_PUZZLE_LENGTH, Study
from force_core.rules.time_control import TimeControl
from force_core.rules.variant import CLASSIC, Variant

_GAME, _PUZZLE, _TANGLE = "g", "p", "t"
_MAX_LINK_BYTES = 5 * MAX_BYTES  # One byte of a name in a record can take four digits here.
_MAX_STUDY_DIGITS = MAX_BYTES - 1024  # With its address, it can still be pasted.
_LONGEST_IN_VERSION_1 = 4
_SIDES = ANTICLOCKWISE, CLOCKWISE
_POINTS = ".MPESXT"  # What a point of the grid may be. Two of them fit in a digit.
# The parts of version 2, as bits. A later release may add parts, which this one then refuses.
_BOARD, _RULES, _TURN, _STUDY, _BLUE_FIRST, _TANGLE_CLAIM = 1, 2, 4, 8, 16, 32
_CLOCK, _RESULT = 64, 128
_KNOWN_PARTS = 2 * _RESULT - 1


def write_link(game: Game) -> str:
    """The fragment, from `#` on, that opens `game`.

    >>> write_link(Game().play(Placement((4, 4))))
    '#g100PdutAz0'
    """
    if _fits_version_1(game):
        return _fragment(_GAME, CLASSIC_VERSION, _game(game))
    return _fragment(_GAME, VARIANT_VERSION, _contents(game) + _game(game))


def write_study_link(study: Study) -> str:
    """The fragment that opens `study`. Refuses one that would be too long to paste."""
    if study.is_plain:
        return write_link(study.main_line)
    if study.tangle:
        return _fragment(_GAME, VARIANT_VERSION, _claimed_tangle(study.setup, study.tangle))
    return _study_fragment(_GAME, "", study)


def read_link(text: str) -> Game:
    """The one game that the links in `text` hold. A fragment is enough, even without its `#`.

    >>> read_link("(https://example.org/force/#g100PdutAz0).").actions
    (Placement(hole=(4, 4)),)
    """
    games = (_Reader(digits).main_line() for digits in _digits_of_links(_GAME, text))
    first = next(games)
    if not all(is_same_game(first, other) for other in games):
        raise MalformedInput(Reason.SEVERAL_GAMES)
    return first


def read_study_link(text: str) -> Study:
    """Like `read_link`, with the variations and notes. Any game's link is a study's too."""
    studies = (_Reader(digits).study() for digits in _digits_of_links(_GAME, text))
    kept = next(studies)
    for other in studies:
        if not is_same_study(kept, other):
            raise MalformedInput(Reason.SEVERAL_GAMES)
        kept = other if kept.is_plain and not other.is_plain else kept
    return kept


def is_puzzle_link(text: str) -> bool:
    """Whether the first link in `text`, whole or not, is a puzzle's."""
    return _first_kind(text) == _PUZZLE


def is_tangle_link(text: str) -> bool:
    """Whether the first link in `text`, whole or not, is a tangle's."""
    return _first_kind(text) == _TANGLE


def is_same_game(one: Game, other: Game) -> bool:
    """Whether they differ at most by a name that one of them lacks."""
    names = zip(one.names, other.names, strict=True)
    is_same_play = one.named("", "") == other.named("", "")
    return is_same_play and all(a == b or not (a and b) for a, b in names)


def is_same_study(one: Study, other: Study) -> bool:
    """Whether they differ at most by a name, or in that one is the bare main line of the other."""
    has_same_notes = one.nodes == other.nodes and _claims(one) == _claims(other)
    is_same_line = is_same_game(one.main_line, other.main_line)
    return is_same_line and (has_same_notes or one.is_plain or other.is_plain)


def write_puzzle_link(game: Game, length: int, solution: Move, notes: Study | None = None) -> str:
    """The fragment for winning `game` in `length` moves, of which `solution` is the first.

    `notes` is a study whose main line is `game`.
    """
    solved = game.play(solution)
    if notes is None:
        digits = spell_number(length) + _game(solved)
        if _fits_version_1(game) and length <= _LONGEST_IN_VERSION_1:
            return _fragment(_PUZZLE, CLASSIC_VERSION, digits)
        return _fragment(_PUZZLE, VARIANT_VERSION, _contents(game) + digits)
    lead = spell_number(length) + _action(solution, game.variant.board)
    return _study_fragment(_PUZZLE, lead, replace(notes, puzzle=0))


def read_puzzle_link(text: str) -> tuple[Game, int, Move, Study | None]:
    """What `write_puzzle_link` was given. Every action is checked, but the win is not proved."""
    digits, *others = _digits_of_links(_PUZZLE, text)
    if others:
        raise MalformedInput(Reason.SEVERAL_GAMES)
    reader, notes = _Reader(digits), None
    length = reader.digits.number()
    if reader.has_study:
        first, notes = reader.move(), reader.study()
        game = notes.main_line.play(first)
    else:
        game = reader.main_line()
    solution = game.actions[-1] if game.actions else None
    longest = _LONGEST_IN_VERSION_1 if reader.version == CLASSIC_VERSION else MAX_PUZZLE_LENGTH
    if not (1 <= length <= longest and isinstance(solution, Move)):
        raise MalformedInput(Reason.LINK_DAMAGED)
    return game.up_to(len(game.actions) - 1), length, solution, notes


def puzzle_length(link: str) -> int:
    """The length in a link that `write_puzzle_link` gave. Quick, because nothing is checked."""
    return _Reader(link.removeprefix(f"#{_PUZZLE}")).digits.number()


def write_tangle_link(game: Game, best: int, solution: Route) -> str:
    """The fragment for laying the next band of `game` with `best` pegs in the way."""
    return _fragment(_TANGLE, TANGLE_VERSION, _claimed_tangle(game.play(solution), best))


def read_tangle_link(text: str) -> tuple[Game, int, Route]:
    """What `write_tangle_link` was given. The solution is counted, but not proved the best."""
    digits, *others = _digits_of_links(_TANGLE, text)
    if others:
        raise MalformedInput(Reason.SEVERAL_GAMES)
    reader = _Reader(digits, always_has_parts=True)
    solved = reader.main_line()
    solution = solved.actions[-1] if solved.actions else None
    if not (reader.tangle and isinstance(solution, Route)) or solved.variant.composed_turn:
        raise MalformedInput(Reason.LINK_DAMAGED)
    game = solved.up_to(len(solved.actions) - 1)
    if len(in_the_way_after_band(game.position, solution)) != reader.tangle:
        raise MalformedInput(Reason.LINK_DAMAGED)
    return game, reader.tangle, solution


def _first_kind(text: str) -> str:
    return next((link.fragment[1] for link in find_links(plain(text))), "")


def _claims(study: Study) -> tuple[int, int]:
    return study.puzzle, study.tangle


def _claimed_tangle(game: Game, best: int) -> str:
    return _contents(game, _TANGLE_CLAIM) + spell_number(best) + _game(game)


def _study_fragment(kind: str, lead: str, study: Study) -> str:
    setup = study.setup
    digits = _contents(study.main_line, _STUDY) + lead + _game(setup) + spell_study(study)
    if len(digits) > _MAX_STUDY_DIGITS:
        raise MalformedInput(Reason.STUDY_TOO_LARGE, limit=MAX_BYTES // 1024)
    return _fragment(kind, VARIANT_VERSION, digits)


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


def _fits_version_1(game: Game) -> bool:
    return game.variant == CLASSIC and not (game.time_control or game.declared)


def _contents(game: Game, later_part: int = 0) -> str:
    """The contents of version 2, and the parts that give the variant, the clock and the result."""
    parts = {}
    if game.time_control:
        parts[_CLOCK] = "".join(map(spell_number, game.time_control))
    if game.declared:
        parts[_RESULT] = DIGITS[DECLARED_OUTCOMES.index(game.declared)]
    return _variant(game.variant, sum(parts) + later_part) + "".join(parts.values())


@lru_cache(maxsize=8)
def _variant(variant: Variant, later_parts: int) -> str:
    parts: dict[int, list[int]] = {}
    if (board := variant.board) != CLASSIC.board:
        points = [_POINTS.index(letter) for letter in board.rows.replace("/", "") + _POINTS[0]]
        pairs = zip(points[::2], points[1::2], strict=False)
        parts[_BOARD] = [board.files, board.ranks, *(len(_POINTS) * a + b for a, b in pairs)]
    if (variant.pegs, variant.stretch) != (CLASSIC.pegs, CLASSIC.stretch):
        parts[_RULES] = [variant.pegs, *variant.stretch]
    if variant.composed_turn:
        parts[_TURN] = [variant.composed_turn]
    if variant.first_mover == 2:
        parts[_BLUE_FIRST] = []
    values = "".join(DIGITS[value] for part in parts.values() for value in part)
    return spell_number(sum(parts) + later_parts) + values


def _game(game: Game) -> str:
    actions = (_action(action, game.variant.board) for action in game.actions)
    return "".join((*map(_name, game.names), *actions))


@lru_cache(maxsize=8)
def _name(name: str) -> str:
    return spell_number(len(name)) + name.translate(
        {ord(c): spell_number(ord(c)) for c in set(name)}
    )


@lru_cache(maxsize=256)  # The page writes a game's link again after every move.
def _action(action: Action, board: Board) -> str:
    if isinstance(action, Route):
        ends = DIGITS[action.start] + DIGITS[action.end]
        contacts = (
            spell_hole(peg, board) + spell_number(2 * turns + _SIDES.index(side))
            for peg, side, turns in action.contacts
        )
        return ends + spell_number(len(action.contacts)) + "".join(contacts)
    return "".join(spell_hole(hole, board) for hole in action)


class _Reader:
    """Undoes the functions above."""

    def __init__(self, digits: str, always_has_parts: bool = False) -> None:
        self.digits = DigitReader(digits)
        self.version = self.digits.digit()
        has_parts = always_has_parts or self.version != CLASSIC_VERSION
        parts = self.digits.number() if has_parts else 0
        if parts & ~_KNOWN_PARTS:
            raise MalformedInput(Reason.LATER_LINK_PART)
        self.has_study = bool(parts & _STUDY)
        self._variant = self._read_variant(parts) if parts else CLASSIC
        number = self.digits.number
        self._time_control = TimeControl(number(), number()) if parts & _CLOCK else None
        self._declared = self._read_result() if parts & _RESULT else None
        self.tangle = self.digits.number() if parts & _TANGLE_CLAIM else 0
        if self.tangle and self.has_study:
            raise MalformedInput(Reason.LINK_DAMAGED)

    def main_line(self) -> Game:
        if self.has_study:
            return self.study().main_line
        return self._game().ended(self._declared) if self._declared else self._game()

    def study(self) -> Study:
        if not self.has_study:
            return replace(Study.of(self.main_line()), tangle=self.tangle)
        study = read_study_digits(self.digits, self._game(self._variant.setup_length))
        if self.digits.has_more:
            raise MalformedInput(Reason.LINK_DAMAGED)
        return study.ended(self._declared) if self._declared else study

    def move(self) -> Move:
        return Move(self.digits.hole(self._variant.board), self.digits.hole(self._variant.board))

    def _game(self, most_actions: int | None = None) -> Game:
        game = Game.of(self._variant).timed(self._time_control).named(self._name(), self._name())
        return game.play_all(islice(self._actions(), most_actions))

    def _read_variant(self, parts: int) -> Variant:
        digit = self.digits.digit
        board = self._board() if parts & _BOARD else CLASSIC.board
        pegs, stretch = CLASSIC.pegs, CLASSIC.stretch
        if parts & _RULES:
            pegs, stretch = digit(), (digit(), digit())
        turn = digit() if parts & _TURN else None
        return Variant(board, pegs, stretch, turn, 2 if parts & _BLUE_FIRST else 1)

    def _read_result(self) -> Outcome:
        return DECLARED_OUTCOMES[self.digits.digit(below=len(DECLARED_OUTCOMES))]

    def _board(self) -> Board:
        digit = self.digits.digit
        files, ranks, base = digit(), digit(), len(_POINTS)
        pairs = [divmod(digit(below=base**2), base) for _ in range((files * ranks + 1) // 2)]
        letters = "".join(_POINTS[point] for pair in pairs for point in pair)
        return Board("/".join(letters[row * files :][:files] for row in range(ranks)))

    def _name(self) -> str:
        return "".join([self.digits.character() for _ in range(self.digits.number())])

    def _actions(self) -> Iterator[Action]:
        digits, count = self.digits, 0
        while digits.has_more:
            if count < self._variant.pegs:
                yield Placement(digits.hole(self._variant.board))
            elif count < self._variant.setup_length:
                start, end = digits.digit(), digits.digit()
                yield Route(start, tuple(self._contact() for _ in range(digits.number())), end)
            else:
                yield self.move()
            count += 1

    def _contact(self) -> Contact:
        peg = self.digits.hole(self._variant.board)
        turns, side = divmod(self.digits.number(), 2)
        return Contact(peg, _SIDES[side], turns)
