"""Few and simple words. They go by the board, so they survive a reload and a link."""

from force_core.rules.position import Phase, opponent
from force_core.rules.race import winning_moves
from force_page.board.gestures.laying import Laying
from force_page.board.gestures.moving import Moving
from force_page.board.gestures.tool import Tool
from force_page.language import tr
from force_page.state.history import acts_again
from force_page.state.session import Session
from force_page.ui.names import seat_name, symbol_name
from force_page.ui.news import order_news, sentences
from force_page.ui.panel import Panel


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
        return tr("Now tap a lit {symbol}.", symbol=symbol)
    if tool.source or tool.carried:
        return tr("Now tap a lit hole.")
    if is_first and not tool.target:
        return tr("Free your two bands! Tap a glowing peg.")
    return tr("Tap a glowing peg.")


def _laying_step(tool: Laying) -> str:
    draft = tool.draft
    if draft is None:
        return tr("Pull a band from a lit notch.")
    if draft.too_long:
        return tr("Too long! Go back.")
    if draft.end is None:
        return tr("Go round pegs, to the other side.")
    return tr("Now press Done.") if draft.shape.contacts else tr("Now tap a peg.")
