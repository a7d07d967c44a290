"""A study's tree and notes, as the digits of a link. docs/record.md describes them.

Links outlive releases: nothing here may ever change.
"""

from force_core.formats.link_digits import DIGITS, DigitReader, spell_hole, spell_number
from force_core.rules.actions import Move
from force_core.rules.board import Board
from force_core.rules.game import Game
from force_core.rules.refusal import MalformedInput, Reason
from force_core.rules.study import NO_NOTE, Note, Path, Study, StudyBuilder

_JUDGEMENTS = "", "!", "?", "!!", "??", "!?", "?!"
_COMMENT, _ARROWS, _RINGS = 1, 2, 4

# One digit each, so that a comment in English is hardly longer in a link than in a record.
_COMMON = " abcdefghijklmnopqrstuvwxyz12345678.,-'!?:\nABINPSTW\u00e9\u2019"
_BASE = len(DIGITS)
_THREE_DIGITS, _ANY_LENGTH = _BASE - 2, _BASE - 1  # The digits between start a pair.


def spell_study(study: Study) -> str:
    """Everything after the set-up. Positions are numbered in the order of `Study.paths`."""
    board = study.setup.variant.board
    places = {path: place for place, path in enumerate(study.paths())}
    lines: list[tuple[int, list[Move]]] = []
    notes, last_noted = [], 0
    for path, place in places.items():
        if path:
            if (start := places[path[:-1]]) != place - 1 or not lines:
                lines.append((start, []))
            lines[-1][1].append(path[-1])
        if (note := study.nodes[path].note) != NO_NOTE:
            notes.append(spell_number(place - last_noted) + _note(note, board))
            last_noted = place
    spelt_lines = [spell_number(start) + _moves(tuple(moves), board) for start, moves in lines]
    return spell_number(study.puzzle) + _counted(spelt_lines) + _counted(notes)


def read_study_digits(digits: DigitReader, setup: Game) -> Study:
    """Undoes `spell_study`."""
    builder, board = StudyBuilder(setup), setup.variant.board
    puzzle = digits.number()
    paths: list[Path] = [()]
    for _ in range(digits.number()):
        path = _path_at(digits.number(), paths)
        for move in _read_moves(digits, board):
            if move in builder.node(path).moves:
                raise MalformedInput(Reason.LINK_DAMAGED)
            paths.append(path := builder.add_move(path, move))
    place = 0
    for _ in range(digits.number()):
        place += digits.number()
        builder.set_note(_path_at(place, paths), _read_note(digits, board))
    return builder.build(puzzle)


def _counted(items: list[str]) -> str:
    return spell_number(len(items)) + "".join(items)


def _moves(moves: tuple[Move, ...], board: Board) -> str:
    return _counted([spell_hole(a, board) + spell_hole(b, board) for a, b in moves])


def _note(note: Note, board: Board) -> str:
    parts = {}
    if note.comment:
        spellings = {ord(c): _character(c) for c in set(note.comment)}
        parts[_COMMENT] = spell_number(len(note.comment)) + note.comment.translate(spellings)
    if note.arrows:
        parts[_ARROWS] = _moves(note.arrows, board)
    if note.rings:
        parts[_RINGS] = _counted([spell_hole(hole, board) for hole in note.rings])
    return DIGITS[8 * _JUDGEMENTS.index(note.judgement) + sum(parts)] + "".join(parts.values())


def _character(character: str) -> str:
    if character in _COMMON:
        return DIGITS[_COMMON.index(character)]
    high, low = divmod(ord(character), _BASE)
    if len(_COMMON) + high < _THREE_DIGITS:
        return DIGITS[len(_COMMON) + high] + DIGITS[low]
    if high < _BASE:
        return DIGITS[_THREE_DIGITS] + DIGITS[high] + DIGITS[low]
    return DIGITS[_ANY_LENGTH] + spell_number(ord(character))


def _path_at(place: int, paths: list[Path]) -> Path:
    if place >= len(paths):
        raise MalformedInput(Reason.LINK_DAMAGED)
    return paths[place]


def _read_moves(digits: DigitReader, board: Board) -> tuple[Move, ...]:
    return tuple(Move(digits.hole(board), digits.hole(board)) for _ in range(digits.number()))


def _read_note(digits: DigitReader, board: Board) -> Note:
    judgement, parts = divmod(digits.digit(below=8 * len(_JUDGEMENTS)), 8)
    length = digits.number() if parts & _COMMENT else 0
    comment = "".join([_read_character(digits) for _ in range(length)])
    arrows = _read_moves(digits, board) if parts & _ARROWS else ()
    rings = tuple(digits.hole(board) for _ in range(digits.number() if parts & _RINGS else 0))
    return Note(comment, _JUDGEMENTS[judgement], arrows, rings)


def _read_character(digits: DigitReader) -> str:
    first = digits.digit()
    if first < len(_COMMON):
        return _COMMON[first]
    if first == _ANY_LENGTH:
        return digits.character()
    high = digits.digit() if first == _THREE_DIGITS else first - len(_COMMON)
    return chr(high * _BASE + digits.digit())
