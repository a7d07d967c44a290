"""Building a study's tree from its moves, variations and notes, as people type them."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from force_core.formats.record.comments import Comment, read_comment
from force_core.formats.record.notation import Written
from force_core.rules.actions import Action, Move
from force_core.rules.game import Game
from force_core.rules.refusal import IllegalAction, MalformedInput, Reason, Refusal
from force_core.rules.study import JUDGEMENTS, Note, Path, Study, StudyBuilder

_JOINED_JUDGEMENTS = str.maketrans({"\u203c": "!!", "\u2047": "??", "\u2048": "?!", "\u2049": "!?"})


@contextmanager
def refusing_at(line: int, text: str) -> Iterator[None]:
    """Gives a `Refusal` from the rules its place in the record."""
    try:
        yield
    except Refusal as refusal:
        refusal.at(line, text)
        raise


@dataclass
class _OpenLine:
    """The main line, or a variation whose closing bracket has not come yet."""

    path: Path
    bracket_line: int = 0
    first_move: str = ""
    early_comments: list[Comment] = field(default_factory=list)
    """Those before a variation's first move, which go with that move."""


class TreeReader:
    """Takes what follows the set-up, one item at a time."""

    def __init__(self, setup: Game) -> None:
        self._builder = StudyBuilder(setup)
        self._lines = [_OpenLine(())]
        self._notes: dict[Path, list[Note]] = {}
        self._last_comments: dict[Path, Comment] = {}
        self._is_after_move = False

    def add_action(self, action: Action, written: Written) -> None:
        line = self._lines[-1]
        node = self._builder.node(line.path)
        with refusing_at(written.line, written.text):
            if not isinstance(action, Move):
                node.position.after(action)  # The rules say why it comes too late.
            elif action in node.moves:
                raise IllegalAction(Reason.VARIATION_REPEATED)
            else:
                line.path = self._builder.add_move(line.path, action)
        line.first_move = line.first_move or written.text
        for comment in line.early_comments:
            self.add_comment(comment)
        line.early_comments.clear()
        self._is_after_move = True

    def add_comment(self, comment: Comment) -> None:
        line, self._is_after_move = self._lines[-1], False
        if line.bracket_line and not line.first_move:
            line.early_comments.append(comment)
            return
        note = read_comment(comment)
        with refusing_at(comment.line, comment.quoted):
            self._builder.check_note(line.path, note)
        self._notes.setdefault(line.path, []).append(note)
        self._last_comments[line.path] = comment

    def add_sign(self, sign: Written) -> None:
        """A bracket or a judgement."""
        with refusing_at(sign.line, sign.text):
            if sign.text == "(":
                self._open_variation(sign.line)
            elif sign.text == ")":
                self._close_variation()
            else:
                self._judge(sign.text.translate(_JOINED_JUDGEMENTS))
        self._is_after_move = False

    def study(self) -> Study:
        if (line := self._lines[-1]).bracket_line:
            refusal = MalformedInput(Reason.VARIATION_NOT_CLOSED)
            raise refusal.at(line.bracket_line, f"({line.first_move}")
        for path, notes in self._notes.items():
            last, judgement = self._last_comments[path], self._builder.node(path).note.judgement
            with refusing_at(last.line, last.quoted):
                self._builder.set_note(path, _joined(notes, judgement))
        return self._builder.build()

    def _open_variation(self, number: int) -> None:
        if not (line := self._lines[-1]).first_move:
            raise MalformedInput(Reason.VARIATION_MISPLACED)
        self._lines.append(_OpenLine(line.path[:-1], number))

    def _close_variation(self) -> None:
        if len(self._lines) == 1:
            raise MalformedInput(Reason.NOTHING_TO_CLOSE)
        if not self._lines.pop().first_move:
            raise MalformedInput(Reason.VARIATION_MISPLACED)

    def _judge(self, judgement: str) -> None:
        if not (self._is_after_move and judgement in JUDGEMENTS):
            raise IllegalAction(Reason.NOT_A_JUDGEMENT, signs=" ".join(JUDGEMENTS))
        self._builder.set_note(self._lines[-1].path, Note(judgement=judgement))


def _joined(notes: list[Note], judgement: str) -> Note:
    """Several comments on one move are one comment."""
    return Note(
        " ".join(filter(None, (note.comment.strip() for note in notes))),
        judgement,
        tuple(arrow for note in notes for arrow in note.arrows),
        tuple(ring for note in notes for ring in note.rings),
    )
