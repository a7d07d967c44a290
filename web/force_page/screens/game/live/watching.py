"""Watching two other people play. Nothing is saved."""

from force_core import read_link
from force_core.play.live import LiveGame
from force_page.board_screen.screen import BoardScreen
from force_page.language import tr
from force_page.page import Page
from force_page.platform.relay import Connection
from force_page.screens.game.live import view
from force_page.screens.game.live.board import LiveClocks, show_game
from force_page.state.address import JOIN, Address
from force_page.state.commands import REDO, UNDO
from force_page.state.invitation import Invitation
from force_page.ui.names import seat_name
from force_page.ui.panel import Panel


class WatchScreen(BoardScreen):
    _connection: Connection

    def __init__(self, page: Page, invitation: Invitation, secrets: str) -> None:
        super().__init__(page)
        self._invitation, self._secrets, self._live = invitation, secrets, LiveGame.watch()
        self._is_up: bool | None = None
        self._clocks = LiveClocks(self, lambda: self._live, lambda: None)
        self.address = Address(invitation.link, JOIN, str(invitation))

    def enter(self) -> None:
        self.session.open(read_link(self._invitation.link))
        self._connection = self.page.platform.relay.connect(
            self._invitation.relay,
            self._secrets,
            on_message=self._message_came,
            on_presence=lambda seat, is_there: None,
            on_status=self._status_changed,
            on_secrets=lambda secrets: None,
            on_seat_taken=lambda: None,
        )

    def leave(self) -> None:
        super().leave()
        self._connection.close()

    def lets_play(self) -> bool:
        return False

    def _message_came(self, seat: int, text: str) -> None:
        before = self._live
        self._live = live = before.receive(seat, text, self.page.platform.clock.now())
        if live.game_number != before.game_number:
            self.session.open(live.game)
        elif live.has_game:
            show_game(self.session, live.game)
        self.page.render()

    def _status_changed(self, is_up: bool) -> None:
        self._is_up = is_up
        self.page.render()

    def own_panel(self) -> Panel:
        session, usual = self.session, super().own_panel()
        panel = usual.with_buttons(*usual.only(UNDO, REDO))
        if session.history.outcome:
            return panel
        return panel._replace(
            title=tr("{name}’s turn", name=seat_name(session, session.position.turn)),
            detail=tr("You are watching live.") if self._is_up else view.no_connection(self._is_up),
        )

    def draw(self) -> None:
        self._clocks.draw()
