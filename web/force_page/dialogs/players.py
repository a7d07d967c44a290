"""The sheet that changes the names, and who plays each side."""

from force_page.language import tr
from force_page.page import Page
from force_page.screen import Dialog, Screen
from force_page.state.commands import PLAYERS, Command
from force_page.state.seats import AWAY, HERE, LADDER_SEATS, Seat, SeatKind, Seats
from force_page.ui.controls import Button, menu_field, paragraph, row, text_field
from force_page.ui.names import colour_names, computer_name
from force_page.ui.opponents import portrait_html

SAVE_PLAYERS = Command("save-players")


class Players(Dialog):
    def __init__(self, page: Page) -> None:
        super().__init__(page)
        self._as_opened = self.session.history.game.names, self.session.seats
        self.commands.handle(SAVE_PLAYERS, self._save)

    def open(self, opener: Command, screen: Screen) -> None:
        self._as_opened = self.session.history.game.names, self.session.seats
        self._show(*self._as_opened)

    def _show(self, names: tuple[str, str], seats: Seats, fault: str = "") -> None:
        # A plain level is offered only to a game that already has it.
        choices = HERE, AWAY, *LADDER_SEATS.values(), *self._as_opened[1]
        options = {str(seat): _seat_label(seat) for seat in choices}
        players = "".join(
            "<div class='player-fields'>"
            + text_field(f"player{player}", colour, names[player - 1], colour)
            + menu_field(
                f"seat{player}",
                tr("Who plays {colour}", colour=colour),
                options,
                str(seats.of(player)),
            )
            + f"<div id='portrait{player}'>{portrait_html(seats.of(player).opponent)}</div></div>"
            for player, colour in enumerate(colour_names(), start=1)
        )
        save = row(Button(SAVE_PLAYERS, tr("Save"), style="primary"))
        markup = players + (paragraph(fault, "refusal") if fault else "") + save
        self.page.sheet.show(PLAYERS, tr("Players"), markup)

    def edited(self, name: str) -> None:
        if name in ("seat1", "seat2"):
            seat = Seat.parse(self.page.document.field(name).value)
            self.page.document.find(f"#portrait{name[-1]}").show(portrait_html(seat.opponent))

    def _save(self) -> None:
        field = self.page.document.field
        names = field("player1").value, field("player2").value
        seats = Seats(Seat.parse(field("seat1").value), Seat.parse(field("seat2").value))
        if not seats.is_playable:
            self._show(names, seats, tr("To play by message, one player must be at this screen."))
            return
        self.page.sheet.close()
        # A field that was left alone must not undo what another tab has changed meanwhile.
        session, (old_names, old_seats) = self.session, self._as_opened
        trios = zip(old_names, names, session.history.game.names, strict=True)
        session.rename(*(now if typed == old else typed for old, typed, now in trios))
        if seats != old_seats:
            session.change_seats(seats)


def _seat_label(seat: Seat) -> str:
    if seat.kind is SeatKind.COMPUTER:
        return computer_name(seat)
    return tr("At this screen") if seat.kind is SeatKind.HERE else tr("By message")
