"""Few and simple words. They go by the board, so they survive a reload and a link."""

from force_core.rules.position import Phase, opponent
from force_core.rules.race import winning_moves
from force_core.rules.refusal import Reason
from force_page.board.gestures.laying import Laying
from force_page.board.gestures.moving import Moving
from force_page.board.gestures.tool import Tool
from force_page.board.state import BoardState
from force_page.language import tr
from force_page.state.history import acts_again
from force_page.state.messages import Message
from force_page.state.session import Session
from force_page.ui.names import seat_name, symbol_name
from force_page.ui.news import order_news, sentences
from force_page.ui.panel import Panel
from force_page.ui.text import has_notation


def with_simple_words(session: Session, tool: Tool, panel: Panel) -> Panel:
    position = session.position
    name = seat_name(session, position.turn)
    title = tr("Your turn!") if session.seats.lone_player else tr("Your turn, {name}!", name=name)
    if panel.is_warning and winning_moves(position):
        step = tr("You can win now!")
    elif panel.is_warning:
        step = tr(
            "Careful! {name} is about to win.", name=seat_name(session, opponent(position.turn))
        )
    elif isinstance(tool, Moving):
        step = _moving_step(
            tool, is_first=session.history.cursor <= position.variant.setup_length + 1
        )
    elif isinstance(tool, Laying):
        step = _laying_step(tool)
    else:
        step = tr("Tap a hole.") if position.phase is Phase.PEGS else ""
    if acts_again(*session.history):
        step = sentences(order_news(session), step)
    return panel._replace(title=title, detail=step)


def _moving_step(tool: Moving, is_first: bool) -> str:
    if tool.source and not tool.choices:
        return tr("That one is stuck. Try another.")
    if tool.source and not tool.position.any_symbol:
        symbol = symbol_name(tool.position.board.symbols[tool.source])
        return tr("Take it to a lit {symbol}.", symbol=symbol)
    if tool.source or tool.carried:
        return tr("Take it to a lit hole.")
    if tool.target:
        return tr("Tap a gold-ringed peg.")
    if is_first:
        return tr("Free your two bands! Drag a gold-ringed peg.")
    return tr("Drag a gold-ringed peg.")


def _laying_step(tool: Laying) -> str:
    draft = tool.draft
    if draft is None:
        return tr("Pull a band from a lit notch.")
    if draft.too_long:
        return tr("Too long! Go back.")
    if draft.end is None:
        return tr("Go round pegs, to the other side.")
    return tr("Now press Done.") if draft.shape.contacts else tr("Now tap a peg.")


def panel_without_notation(panel: Panel, board: BoardState) -> Panel:
    """Only what is drawn changes, so a screen reader still hears the holes' names."""
    if board.waiting_move:
        return panel._replace(title=tr("Move it there?"), detail=tr("Tap the hole again."))
    if board.laying and board.laying.coil and has_notation(panel.detail):
        return panel._replace(detail=tr("Press − to unwind the band."))
    return panel


def message_without_notation(message: Message) -> str:
    if message.arrow:
        return tr("Try this! Follow the arrow.")
    match message.reason:
        case Reason.PEG_NOT_TOUCHING:
            return tr("That peg is not on your bands.")
        case Reason.HOLE_COVERED:
            return tr("That hole is under a band.")
        case Reason.NO_PEG_OF_SYMBOL:
            return tr("Drag a gold-ringed peg.")
    if message.reason is Reason.NOTCH_TAKEN or (message.reason and has_notation(message.text)):
        return tr("Not there. Try another place.")
    return message.text
