"""The notes on the position shown."""

from force_core.drawing.markup import escape
from force_core.rules.board import hole_name
from force_core.rules.study import JUDGEMENTS, MAX_COMMENT_LENGTH, Note, Path, Study
from force_page.language import tr
from force_page.screens.study.marking import ARROW, RING
from force_page.state.commands import Command, CommandWith
from force_page.ui.controls import Button, row, runs
from force_page.ui.icons import icon

COMMENT = "study-comment"
JUDGE = CommandWith("judge", str)
PENCIL = CommandWith("pencil", str)
ERASE = CommandWith("erase-mark", str)
"""Takes a mark's holes, as in `a1-b2`. A ring's are the same."""
PROMOTE = Command("promote")
DELETE_LINE = Command("delete-line")


def notes_html(study: Study, path: Path, pencil: str) -> str:
    """It leaves the comment's box empty, so that typing there never has it drawn again."""
    note = study.nodes[path].note
    label = tr("Comment on {move}", move=path[-1]) if path else tr("Comment on the start")
    box = (
        f"<div class='field'><textarea name='{COMMENT}' aria-label='{escape(label)}' dir='auto'"
        f" placeholder='{escape(label)}' maxlength='{MAX_COMMENT_LENGTH}'></textarea></div>"
    )
    pencils = (
        Button(PENCIL(ARROW), tr("Arrow"), "arrow", pressed=pencil == ARROW),
        Button(PENCIL(RING), tr("Ring"), "ring", pressed=pencil == RING),
    )
    lines = (
        Button(PROMOTE, tr("Promote this line"), "promote", "round", bool(study.nesting(path))),
        Button(DELETE_LINE, tr("Delete from here"), "bin", "round", bool(path)),
    )
    return box + row(*pencils, *lines) + (_judgements(note) if path else "") + _marks(note)


def _judgements(note: Note) -> str:
    meanings = (
        *(tr("Good move"), tr("Mistake"), tr("Brilliant move")),
        *(tr("Blunder"), tr("Interesting move"), tr("Doubtful move")),
    )
    buttons = (
        f"<button type='button' {runs(JUDGE(sign))} title='{escape(meaning)}'"
        f" aria-label='{sign} {escape(meaning)}'"
        f" aria-pressed='{str(sign == note.judgement).lower()}'>{sign}</button>"
        for sign, meaning in zip(JUDGEMENTS, meanings, strict=True)
    )
    return f"<div class='options'>{''.join(buttons)}</div>"


def _marks(note: Note) -> str:
    """The marks in words, each a button that removes it."""
    arrows = [(str(a), str(a), tr("Remove the arrow {move}", move=a)) for a in note.arrows]
    rings = [
        (f"{hole}-{hole}", hole, tr("Remove the ring on {hole}", hole=hole))
        for hole in map(hole_name, note.rings)
    ]
    buttons = "".join(
        f"<button type='button' {runs(ERASE(holes))} aria-label='{escape(label)}'"
        f" title='{escape(label)}'><span translate='no'>{text}</span>{icon('close')}</button>"
        for holes, text, label in arrows + rings
    )
    return f"<div class='study-marks'>{buttons}</div>" if buttons else ""
