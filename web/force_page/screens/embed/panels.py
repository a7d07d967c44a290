"""What the panel says in each kind of embed."""

from force_core import Move, Note, Placement
from force_core.drawing.description import standing
from force_core.rules.position import Phase
from force_core.rules.variant import BAND_COUNT
from force_page.language import in_use, tr
from force_page.state.commands import REDO, SEEK, UNDO, Command
from force_page.state.history import History
from force_page.state.seats import SeatKind
from force_page.state.session import Session
from force_page.ui.controls import Button
from force_page.ui.news import sentences
from force_page.ui.panel import Panel

RESET = Command("reset")
SWITCH_COMPUTER = Command("oppose")


def playable_panel(usual: Panel, session: Session, can_reset: bool) -> Panel:
    """The usual game, with a way back to the author's position."""
    if session.history.phase is Phase.BANDS:
        return usual  # Its buttons fill the row.
    reset = Button(RESET, tr("Reset"), "again", "round", can_reset)
    if session.history.outcome:
        return usual
    is_on = session.seats.has(SeatKind.COMPUTER)
    computer = Button(SWITCH_COMPUTER, tr("Play the computer"), "robot", "round", pressed=is_on)
    return usual.with_buttons(*usual.buttons, computer, reset)


def diagram_panel(history: History) -> Panel:
    return Panel(standing(history.shown, in_use()))


def replay_panel(usual: Panel, history: History, note: Note) -> Panel:
    reason = usual.detail if history.outcome else ""
    setup_length = history.game.setup_length
    start = SEEK(setup_length if history.cursor > setup_length else 0)
    can_go_back, can_go_on = history.cursor > 0, not history.at_end
    onward = "primary" if can_go_on else ""
    buttons = (
        Button(start, tr("Start"), style="" if can_go_on else "primary", enabled=can_go_back),
        Button(UNDO, tr("Back"), enabled=can_go_back, repeats=True),
        Button(REDO, tr("Next"), style=onward, enabled=can_go_on, repeats=True),
        Button(SEEK(len(history.game.actions)), tr("End"), enabled=can_go_on),
    )
    detail = sentences(_last_step(history, note.judgement), note.comment or reason)
    return Panel(standing(history.shown, in_use()), detail, buttons)


def _last_step(history: History, judgement: str) -> str:
    action, count = history.last_action, history.cursor
    if action is None:
        return ""
    if isinstance(action, Placement):
        return tr(
            "Peg {number} of {total}: {hole}.",
            number=count,
            total=history.game.variant.pegs,
            hole=action,
        )
    if isinstance(action, Move):
        number, total = (
            count - history.game.setup_length,
            len(history.game.actions) - history.game.setup_length,
        )
        move = f"{action}{judgement}"
        return tr("Move {number} of {total}: {move}.", number=number, total=total, move=move)
    return tr(
        "Band {number} of {total} is laid.",
        number=count - history.game.variant.pegs,
        total=BAND_COUNT,
    )
