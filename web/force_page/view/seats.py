"""Each player's card: their name, their supply of pegs or the spare, and their two bands."""

from force_core.drawing import pieces
from force_core.drawing.markup import escape
from force_core.rules.position import PEG_COUNT, Phase
from force_page.gestures.moving import Moving
from force_page.language import tr, trn
from force_page.table import Table
from force_page.view.icons import icon
from force_page.view.words import direction_name, seat_name


def seat(table: Table, player: int) -> str:
    position = table.position
    if position.phase is Phase.PEGS:
        holdings = _pegs_left(table, player)
    else:
        holdings = "".join(_band_chip(table, index) for index in (player % 2, player % 2 + 2))
    robot = icon("robot") if table.computer and table.computer.player == player else ""
    return (
        f"<div class='tray'>{_tray(table, player)}</div>"
        f"<bdi class='name'>{robot}{escape(seat_name(table, player))}</bdi>"
        f"<div class='holdings'>{holdings}</div>"
    )


def seat_state(table: Table, player: int) -> str:
    outcome = table.position.outcome
    if outcome:
        return "won" if outcome.winner == player else ""
    return "active" if table.position.turn == player else ""


def _picture(content: str, view_box: str = "-32 -32 64 64") -> str:
    return f"<svg viewBox='{view_box}' aria-hidden='true'>{content}</svg>"


def _tray(table: Table, player: int) -> str:
    """The peg that this player would put in next."""
    position, tool = table.position, table.tool
    if seat_state(table, player) == "won":
        return _picture("<use href='#star' class='trophy'/>")
    if seat_state(table, player) != "active" or position.phase is Phase.BANDS:
        return _picture(pieces.knob(player % 2))
    if position.phase is Phase.PEGS:
        return _picture("<use href='#peg'/>")
    out = isinstance(tool, Moving) and (tool.target or (tool.carried and not tool.source))
    return _picture("" if out else "<use href='#peg'/>") + f"<small>{tr('spare')}</small>"


def _pegs_left(table: Table, player: int) -> str:
    placed = (len(table.position.pegs) + player % 2) // 2
    left = PEG_COUNT // 2 - placed
    label = trn("{count} peg to place", "{count} pegs to place", left)
    pegs = _picture("<use href='#peg'/>") * left
    return f"<div class='supply' role='img' aria-label='{escape(label)}'>{pegs}</div>"


def _band_chip(table: Table, index: int) -> str:
    """A band's direction and the number of pegs that hold it. Pressing it shows the band alone."""
    arrow = icon("upright" if index < 2 else "across")
    bands = table.position.bands
    if index >= len(bands):
        return f"<span class='chip unlaid band-{index}'>{arrow}</span>"
    held, direction = len(bands[index].touched), direction_name(index)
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
        f"<button type='button' class='chip band-{index}' data-do='single' data-with='{index}'"
        f" aria-pressed='{str(table.singled == index).lower()}' aria-label='{label}'"
        f" title='{label}'>{arrow}{held or icon('check')}</button>"
    )
