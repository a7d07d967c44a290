"""Each player's card: their name, their supply of pegs or the spare, and their two bands."""

from force_core import Position
from force_core.drawing import bands, pegs
from force_core.drawing.faces import face_svg
from force_core.drawing.markup import escape
from force_core.rules.position import Phase
from force_page.board.gestures.moving import Moving
from force_page.board.state import BoardState
from force_page.board_screen.moods import mood_of
from force_page.language import tr, trn
from force_page.state.commands import CommandWith
from force_page.state.history import History
from force_page.state.seats import SeatKind
from force_page.state.session import Session
from force_page.ui.controls import runs
from force_page.ui.icons import icon
from force_page.ui.names import direction_name, seat_name

SHOW_ALONE = CommandWith("single", int)

_SEAT_ICONS = {SeatKind.COMPUTER: "robot", SeatKind.AWAY: "letter"}


def card_html(session: Session, board: BoardState, player: int, face: str) -> str:
    position = session.position
    if position.phase is Phase.PEGS:
        holdings = _pegs_left(position, player)
    else:
        holdings = "".join(_band_chip(board, index) for index in (player % 2, player % 2 + 2))
    return (
        f"<div class='tray'>{_tray(board, player, card_state(session.history, player))}</div>"
        f"<bdi class='name' translate='no'>{face or _seat_picture(session, player)}"
        f"{escape(seat_name(session, player))}</bdi>"
        f"<div class='holdings'>{holdings}</div>"
    )


def card_state(history: History, player: int) -> str:
    outcome = history.outcome
    if outcome:
        return "won" if outcome.winner == player else ""
    return "active" if history.position.turn == player else ""


def _seat_picture(session: Session, player: int) -> str:
    seat = session.seats.of(player)
    if seat.opponent:
        return face_svg(seat.opponent, mood_of(player, session.history))
    return icon(_SEAT_ICONS[seat.kind]) if seat.kind in _SEAT_ICONS else ""


def _picture(content: str, view_box: str = "-20 -20 40 40") -> str:
    return f"<svg viewBox='{view_box}' aria-hidden='true'>{content}</svg>"


def _tray(board: BoardState, player: int, state: str) -> str:
    """The peg that this player would put in next."""
    position, tool = board.data.position, board.tool
    if state == "won":
        return _picture("<use href='#sun'/>", "-36 -36 72 72")
    if state != "active" or position.phase is Phase.BANDS:
        return _picture(bands.knob(player % 2))
    if position.phase is Phase.PEGS:
        return _picture(pegs.pin())
    out = isinstance(tool, Moving) and (tool.target or (tool.carried and not tool.source))
    return _picture("" if out else pegs.pin()) + f"<small>{tr('spare')}</small>"


def _pegs_left(position: Position, player: int) -> str:
    placed = (len(position.pegs) + player % 2) // 2
    left = position.variant.pegs // 2 - placed
    label = trn("{count} peg to place", "{count} pegs to place", left)
    supply = _picture(pegs.pin()) * left
    return f"<div class='supply' role='img' aria-label='{escape(label)}'>{supply}</div>"


def _band_chip(board: BoardState, index: int) -> str:
    """A band's direction, or a tick once it is free. Pressing it shows the band alone."""
    arrow = icon("upright" if index < 2 else "across")
    laid = board.data.position.bands
    if index >= len(laid):
        return f"<span class='chip unlaid band-{index}'>{arrow}</span>"
    held, direction = len(laid[index].touched), direction_name(index)
    if held:
        state = trn(
            "{direction} band, held by {count} peg",
            "{direction} band, held by {count} pegs",
            held,
            direction=direction,
        )
    else:
        state = tr("{direction} band, free", direction=direction)
    label = escape(tr("{band}: show it alone", band=state))
    return (
        f"<button type='button' class='chip band-{index}' {runs(SHOW_ALONE(index))}"
        f" aria-pressed='{str(board.band_shown_alone == index).lower()}' aria-label='{label}'"
        f" title='{label}'>{arrow if held else icon('check')}</button>"
    )
