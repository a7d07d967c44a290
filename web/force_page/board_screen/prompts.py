"""Whose turn it is, and what to do now."""

from force_core.rules.board import Edge, hole_name
from force_core.rules.junior import JUNIOR_BOARD
from force_core.rules.position import Phase, opponent
from force_core.rules.race import threats, winning_moves
from force_core.rules.variant import BAND_COUNT
from force_page.board.gestures.laying import Laying
from force_page.board.gestures.moving import Moving
from force_page.board.gestures.placing import Placing
from force_page.board.gestures.tool import Tool
from force_page.board.gestures.twisting import Coil
from force_page.board_screen.junior import with_simple_words
from force_page.language import tr, trn
from force_page.state.history import acts_again
from force_page.state.session import Session
from force_page.ui.names import seat_name, symbol_name
from force_page.ui.news import freed_news, sentences, turn_news, verdict
from force_page.ui.panel import Panel


def usual_prompt(session: Session, tool: Tool, warns: bool) -> Panel:
    """For a person at this screen, in a game or a study."""
    prompt = plain_prompt(session, tool)
    # Whoever is choosing a hole needs the instruction more.
    if warns and isinstance(tool, Moving) and not tool.under_way and threats(session.position):
        name = seat_name(session, opponent(session.position.turn))
        if winning_moves(session.position):
            warning = tr("{name} can win next move, but you can win now!", name=name)
        else:
            warning = tr("Careful: {name} can win next move! Put a peg in their way.", name=name)
        prompt = Panel(prompt.title, sentences(freed_news(session), warning), is_warning=True)
    is_junior = session.position.board == JUNIOR_BOARD and isinstance(
        tool, Placing | Laying | Moving
    )
    return with_simple_words(session, tool, prompt) if is_junior else prompt


def plain_prompt(session: Session, tool: Tool) -> Panel:
    position = session.position
    if outcome := session.history.outcome:
        return verdict(session.history.game, outcome, session.seats)
    name = seat_name(session, position.turn)
    if position.phase is Phase.BANDS:
        owner = seat_name(session, opponent(position.turn))
        step = _laying_step(tool, owner) if isinstance(tool, Laying) else ""
        if position.variant.is_full_game and len(position.bands) == BAND_COUNT - 1:
            return Panel(tr("{name}, lay a band, then move", name=name), step)
        return Panel(tr("{name}, lay your opponent’s band", name=name), step)
    if position.phase is Phase.PLAY:
        step = _moving_step(tool) if isinstance(tool, Moving) else ""
        is_you = session.seats.lone_player
        title = tr("Your move, {name}", name=name) if is_you else tr("{name} to move", name=name)
        return Panel(title, sentences(turn_news(session), step))
    return Panel(
        tr("{name}, place a peg", name=name), tr("Tap any hole, or drag a peg from your supply.")
    )


def waiting_prompt(session: Session) -> Panel:
    name = seat_name(session, session.position.turn)
    return Panel(tr("Waiting for {name}", name=name), turn_news(session))


def headline(session: Session) -> str:
    """News that deserves a moment in large letters over the board."""
    position = session.position
    if session.history.outcome:
        return ""  # The result has a card of its own.
    if position.any_symbol:
        return tr("Any symbol will do!")
    if acts_again(*session.history):
        return tr("Blue moves first!")
    return tr("A band is free!") if freed_news(session) else ""


def _laying_step(tool: Laying, owner: str) -> str:
    draft = tool.draft
    if draft is None:
        if tool.position.next_band_edge is Edge.TOP:
            return tr("Tangle it for {owner}, top to bottom: start at a lit notch.", owner=owner)
        return tr("Tangle it for {owner}, left to right: start at a lit notch.", owner=owner)
    if draft.too_long:
        return tr("The band cannot stretch that far. Go back, or unhook a peg.")
    if draft.end is None:
        return tr("Weave round the pegs, or tap them. End in a lit notch on the far edge.")
    if not draft.shape.contacts:
        return tr("Now pull the band over a peg, or tap one. It must touch at least one.")
    return tr("Hook more pegs, or tap a hooked one to loop it. Then press Done.")


def unwinding_step(coil: Coil) -> str:
    hole = hole_name(coil.peg)
    if coil.turns == 1:
        return tr("Press − to leave {hole} with no whole turn, or tap it for more.", hole=hole)
    return trn(
        "Press − to leave {hole} with {count} whole turn, or tap it for more.",
        "Press − to leave {hole} with {count} whole turns, or tap it for more.",
        coil.turns - 1,
        hole=hole,
    )


def _moving_step(tool: Moving) -> str:
    if tool.target:
        return tr("The spare is in. Now tap a gold-ringed peg to take it out.")
    if tool.position.any_symbol:
        return tr("No matching hole is open, so this turn a hole of any symbol will do.")
    if tool.source and not tool.choices:
        return tr("No hole with that symbol is open. Choose another peg.")
    if tool.source:
        symbol = symbol_name(tool.board.symbols[tool.source])
        return tr("Take it to a lit hole with the same symbol: {symbol}.", symbol=symbol)
    if tool.carried:
        return tr("Put the spare in a lit hole.")
    return tr("Drag a gold-ringed peg out of your way, to a hole with the same symbol.")
