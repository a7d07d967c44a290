"""The sheet of players."""

from force_page.language import tr
from force_page.state.commands import Command
from force_page.state.seats import SEAT_CHOICES, Seat, SeatKind, Seats
from force_page.ui.controls import Button, menu_field, paragraph, row, text_field
from force_page.ui.names import colour_names, computer_name
from force_page.ui.opponents import portrait_html

SAVE_PLAYERS = Command("save-players")


def players_html(names: tuple[str, str], seats: Seats, fault: str = "") -> str:
    options = {str(seat): _seat_label(seat) for seat in SEAT_CHOICES}
    players = "".join(
        "<div class='player-fields'>"
        + text_field(f"player{player}", colour, names[player - 1], colour)
        + menu_field(
            f"seat{player}", tr("Who plays {colour}", colour=colour), options, str(seats.of(player))
        )
        + f"<div id='portrait{player}'>{portrait_html(seats.of(player).opponent)}</div></div>"
        for player, colour in enumerate(colour_names(), start=1)
    )
    save = row(Button(SAVE_PLAYERS, tr("Save"), style="primary"))
    return players + (paragraph(fault, "refusal") if fault else "") + save


def _seat_label(seat: Seat) -> str:
    if seat.opponent:
        return tr("Computer: {name}", name=computer_name(seat))
    if seat.kind is SeatKind.COMPUTER:
        return tr("Computer: {level} {name}", level=seat.level, name=computer_name(seat))
    return tr("At this screen") if seat.kind is SeatKind.HERE else tr("By message")
