"""Reading a save: only the spelling that `write_record` and `write_study` give, with no guesses.

What is read is written again and compared, so the patterns here need only take the text apart.
Every release so far has had the same spelling, except that the first wrote no `NAMES_AS_TYPED`.
"""

import re

from force_core.formats.patterns import lazy_pattern
from force_core.formats.record.comments import unescape
from force_core.formats.record.keywords import LATEST_VERSION, NAMES_AS_TYPED
from force_core.formats.record.writing import spell_result, spell_study
from force_core.geometry import ANTICLOCKWISE, CLOCKWISE, Contact
from force_core.rules.actions import Move, Placement, Route
from force_core.rules.board import POINTS_BY_NAME, Board
from force_core.rules.game import Game
from force_core.rules.position import DECLARED_OUTCOMES
from force_core.rules.refusal import MalformedInput, Reason
from force_core.rules.study import NO_NOTE, Note, Path, Study, StudyBuilder
from force_core.rules.time_control import TimeControl
from force_core.rules.variant import CLASSIC, Variant

_MARKER = f"{NAMES_AS_TYPED}\n"
_HOLE, _NUMBER = "[a-h][1-8]", "[0-9]{1,3}"
_HEAD = lazy_pattern(
    rf"(?:force (?P<version>{_NUMBER})\n)?(?:player1 (?P<first>.*)\n)?(?:player2 (?P<second>.*)\n)?"
)
_PLAY = lazy_pattern(
    r"(?:board (?P<board>.+)\n)?"
    rf"(?:rules(?: pegs (?P<count>{_NUMBER}) stretch (?P<stretch>{_NUMBER}(?: {_NUMBER})?))?"
    r"(?: first (?P<first_mover>2))?\n)?"
    rf"(?:turn (?P<turn>{_NUMBER})\n)?"
    r"(?:clock (?P<seconds>[0-9]{1,9})\+(?P<increment>[0-9]{1,9})\n)?"
    rf"(?:puzzle (?P<puzzle>{_NUMBER})\n)?"
    rf"(?:tangle (?P<tangle>{_NUMBER})\n)?"
    rf"(?:pegs(?P<pegs>(?: {_HOLE})+)\n)?"
    rf"(?P<bands>(?:band {_NUMBER}(?: {_HOLE}[+-](?:{_NUMBER})?)* {_NUMBER}\n)*)"
    r"(?:moves(?P<moves> .+)\n)?"
    r"(?:result (?P<result>.+)\n)?"
)
_RESULTS = {spell_result(outcome): outcome for outcome in DECLARED_OUTCOMES}
_ITEM = lazy_pattern(
    rf"(?: (?P<opens>\()?(?P<move>{_HOLE}-{_HOLE})(?P<judgement>[!?]*))?"
    r"(?: \{(?P<comment>(?:[^\\\[}]++|\\.|\[(?!%))*+)(?P<marks>[^}]*+)\})?"
    r"(?P<closes>\)*)"
)
_ARROW = lazy_pattern(rf"\[%arrow ({_HOLE}-{_HOLE})\]")
_RING = lazy_pattern(rf"\[%ring ({_HOLE})\]")


def written_names(text: str) -> tuple[str, str]:
    """The players' names in a save. Nothing is replayed or refused."""
    head = _head(text)
    return head["first"] or "", head["second"] or ""


def written_play(text: str) -> str:
    r"""A save without its version and all that depends on the names. Nothing is refused.

    >>> written_play("force 1\nplayer1 Ada\npegs d4\n")
    'pegs d4\n'
    """
    return text[_head(text).end() :].removesuffix(_MARKER)


def read_written_record(text: str) -> Game:
    """The main line of `read_written_study`."""
    return read_written_study(text).main_line


def read_written_study(text: str) -> Study:
    """What `write_study` or `write_record` gave, in any release. Anything else is refused."""
    version = int(_head(text)["version"] or 0)
    if not version:
        raise MalformedInput(Reason.NO_VERSION_LINE)
    if version > LATEST_VERSION:
        raise MalformedInput(Reason.LATER_RECORD_VERSION, version=version)
    if not (play := _PLAY.fullmatch(written_play(text))):
        raise MalformedInput(Reason.UNKNOWN_LINE)
    builder = StudyBuilder(_setup(play).named(*written_names(text)))
    _add_moves(builder, play["moves"] or "")
    study = builder.build(int(play["puzzle"] or 0), int(play["tangle"] or 0))
    if declared := _RESULTS.get(play["result"]):
        study = study.ended(declared)
    if _unmarked(spell_study(study)) != _unmarked(text):
        raise MalformedInput(Reason.UNKNOWN_LINE)
    return study


def _head(text: str) -> re.Match[str]:
    head = _HEAD.match(text)
    assert head  # Each of its lines is optional.
    return head


def _unmarked(text: str) -> tuple[str, str]:
    return _head(text)[0], written_play(text)


def _setup(play: re.Match[str]) -> Game:
    stretch = [*map(int, play["stretch"].split())] if play["stretch"] else CLASSIC.stretch
    variant = Variant(
        Board(play["board"]) if play["board"] else CLASSIC.board,
        int(play["count"] or CLASSIC.pegs),
        (stretch[0], stretch[-1]),
        int(play["turn"]) if play["turn"] else None,
        int(play["first_mover"] or 1),
    )
    pegs = (Placement(POINTS_BY_NAME[name]) for name in (play["pegs"] or "").split())
    clock = TimeControl(int(play["seconds"]), int(play["increment"])) if play["seconds"] else None
    return Game.of(variant).timed(clock).play_all((*pegs, *map(_route, play["bands"].splitlines())))


def _route(line: str) -> Route:
    _, start, *contacts, end = line.split()
    return Route(int(start), tuple(map(_contact, contacts)), int(end))


def _contact(text: str) -> Contact:
    side = ANTICLOCKWISE if text[2] == "+" else CLOCKWISE
    return Contact(POINTS_BY_NAME[text[:2]], side, int(text[3:] or 0))


def _add_moves(builder: StudyBuilder, text: str) -> None:
    lines: list[Path] = [()]  # Where the main line has got to, and each variation that is open.
    index = 0
    while index < len(text):
        item = _ITEM.match(text, index)
        if not (item and item[0]):
            raise MalformedInput(Reason.NOT_A_MOVE)
        index = item.end()
        if item["opens"]:
            lines.append(lines[-1][:-1])
        if item["move"]:
            lines[-1] = builder.add_move(lines[-1], _move(item["move"]))
        if (note := _note(item)) != NO_NOTE:
            builder.set_note(lines[-1], note)
        if len(item["closes"]) >= len(lines):
            raise MalformedInput(Reason.NOTHING_TO_CLOSE)
        del lines[len(lines) - len(item["closes"]) :]


def _move(text: str) -> Move:
    return Move(POINTS_BY_NAME[text[:2]], POINTS_BY_NAME[text[3:]])


def _note(item: re.Match[str]) -> Note:
    judgement, marks = item["judgement"] or "", item["marks"]
    if marks is None:
        return Note(judgement=judgement)
    arrows = tuple(map(_move, _ARROW.findall(marks)))
    rings = tuple(POINTS_BY_NAME[name] for name in _RING.findall(marks))
    return Note(unescape(item["comment"]), judgement, arrows, rings)
