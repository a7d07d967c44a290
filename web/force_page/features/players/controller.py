"""The sheet that changes who plays each side, in any game."""

from force_page.features.players.view import SAVE_PLAYERS, players_html
from force_page.language import tr
from force_page.page import Page
from force_page.state.commands import PLAYERS
from force_page.state.mode import GAME
from force_page.state.seats import Seat, Seats
from force_page.ui.opponents import portrait_html


class PlayersController:
    def __init__(self, page: Page) -> None:
        self._page, self._session = page, page.session
        self._as_opened = page.session.history.game.names, page.session.seats
        page.commands.handle(SAVE_PLAYERS, self._save)
        page.document.on_edit(self._edited)

    def open(self) -> None:
        if self._session.mode is GAME:
            self._as_opened = self._session.history.game.names, self._session.seats
            self._show(*self._as_opened)

    def _show(self, names: tuple[str, str], seats: Seats, fault: str = "") -> None:
        self._page.sheet.show(PLAYERS, tr("Players"), players_html(names, seats, fault))

    def _edited(self, name: str) -> None:
        document = self._page.document
        if self._page.sheet.opener == PLAYERS and name in ("seat1", "seat2"):
            seat = Seat.parse(document.field(name).value)
            document.find(f"#portrait{name[-1]}").show(portrait_html(seat.opponent))

    def _save(self) -> None:
        field = self._page.document.field
        names = field("player1").value, field("player2").value
        seats = Seats(Seat.parse(field("seat1").value), Seat.parse(field("seat2").value))
        if not seats.is_playable:
            self._show(names, seats, tr("To play by message, one player must be at this screen."))
            return
        self._page.sheet.close()
        # A field that was left alone must not undo what another tab has changed meanwhile.
        session, (old_names, old_seats) = self._session, self._as_opened
        trios = zip(old_names, names, session.history.game.names, strict=True)
        session.rename(*(now if typed == old else typed for old, typed, now in trios))
        if seats != old_seats:
            session.change_seats(seats)
