"""Inviting a friend to the game on the board: live if there is a relay, or else by message."""

from contextlib import suppress

from force_core import write_link
from force_core.drawing.markup import escape
from force_core.play.live import LiveGame
from force_page.language import tr
from force_page.page import Page
from force_page.platform import relay
from force_page.platform.services import PictureError, ShareResult
from force_page.screen import Dialog, Screen
from force_page.state.address import GAME
from force_page.state.commands import INVITE, Command, CommandWith
from force_page.state.invitation import Invitation
from force_page.state.seats import AWAY, SeatKind, Seats
from force_page.store.live_games import LiveSave
from force_page.store.preferences import Preference
from force_page.ui.controls import Button, group, paragraph, row
from force_page.ui.handing_over import hand_over
from force_page.ui.names import colour_names

TAKE_SIDE = CommandWith("invite-side", int)
SEND = Command("send-invitation")
SEND_WATCHING = Command("send-watching-link")


class Invite(Dialog):
    _screen: Screen

    def __init__(self, page: Page) -> None:
        super().__init__(page)
        self._making, self._drawing, self._sending = (self.new_task_slot() for _ in range(3))
        self._url = self._watching_url = ""
        self.commands.handle_with(TAKE_SIDE, self._take_side)
        self.commands.handle(SEND, lambda: self._send(self._url))
        self.commands.handle(SEND_WATCHING, lambda: self._send(self._watching_url))

    def open(self, opener: Command, screen: Screen) -> None:
        session, self._screen = self.session, screen
        if screen.address.name != GAME or session.seats.has(SeatKind.COMPUTER):
            self.page.sheet.close()
            return
        saves = self.page.store.live
        if saved := saves.get(saves.key_for(session.correspondence.game_id) or ""):
            with suppress(ValueError):  # A damaged one is replaced.
                self._show_live(saved, LiveGame.read(saved.state))
                return
        self._invite(session.seats.lone_player or session.position.turn)

    def _take_side(self, side: int) -> None:
        """It makes another invitation, and one that was sent no longer works."""
        if side != self.session.seats.lone_player:
            self._invite(side)

    def _invite(self, side: int) -> None:
        page, session = self.page, self.session
        if session.seats.has(SeatKind.AWAY):
            session.seek(len(session.history.game.actions))
        session.change_seats(Seats.against(AWAY, side))
        session.change_correspondence(session.correspondence._replace(sent=self._link))
        url = page.preferences[Preference.RELAY] or page.document.find("html").get("data-relay")
        if url:
            page.sheet.show(INVITE, tr("Invite"), paragraph(tr("Connecting…")))
            self._making.start(self._go_live(url, side))
        else:
            self._show_by_message()

    @property
    def _link(self) -> str:
        return self.session.correspondence.link(self.session.history.shown, self.session.seats)

    async def _go_live(self, url: str, side: int) -> None:
        page, shared = self.page, self.session.correspondence
        try:
            secrets = await page.platform.relay.new_keys(side)
        except relay.RelayError:
            self._show_by_message()
            return
        live = LiveGame.invite(shared.game_id, self.session.history.shown, side, shared.match)
        page.store.live.add(shared.game_id, LiveSave(shared.game_id, url, secrets, live.write()))
        page.go(self._screen.address)
        page.shell.open_dialog(INVITE)

    def _show_by_message(self) -> None:
        words = tr("Send this link, or show the code. You will take turns by sending links.")
        self._show(self._link, words, self._sides_html())

    def _show_live(self, saved: LiveSave, live: LiveGame) -> None:
        game = self.session.history.game
        watching = str(Invitation(write_link(game), relay.watching(saved.secrets), saved.relay))
        if live.has_both_players or not live.has_game:
            words = tr("Both seats are taken. Anybody with this link can watch.")
            self._show(watching, words, "")
            return
        self._watching_url = self.page.shared_url(watching)
        link = self.session.correspondence.link(game, self.session.seats)
        invitation = Invitation(link, relay.invitation(saved.secrets), saved.relay)
        words = tr("Send this link, or show the code. Whoever opens it first plays you, live.")
        watch = row(Button(SEND_WATCHING, tr("Share a link for watching")))
        self._show(str(invitation), words, self._sides_html() + watch)

    def _sides_html(self) -> str:
        if self.session.correspondence.reply:  # The friend has played already.
            return ""
        own = self.session.seats.lone_player
        sides = enumerate(colour_names(), start=1)
        buttons = (Button(TAKE_SIDE(side), name, pressed=side == own) for side, name in sides)
        return group(tr("You play"), "options", *buttons)

    def _show(self, fragment: str, words: str, more: str) -> None:
        self._url = self.page.shared_url(fragment)
        markup = (
            f"<div class='invite'>{paragraph(words)}"
            f"<div class='qr' role='img' aria-label='{escape(tr('The link as a QR code'))}'></div>"
            f"<p data-invite translate='no'>{escape(self._url)}</p>"
            f"{row(Button(SEND, tr('Share link'), 'share', 'primary'))}"
            f"<div id='invite-news' role='status'></div>{more}</div>"
        )
        self.page.sheet.show(INVITE, tr("Invite"), markup)
        self._drawing.start(self._draw_code())

    async def _draw_code(self) -> None:
        box = self.page.document.find(".invite .qr")
        try:
            box.show(await self.page.platform.pictures.qr_code(self._url))
        except PictureError:
            box.set("hidden", "")

    def _send(self, url: str) -> None:
        def tell(result: ShareResult) -> None:
            news = self.page.document.find("#invite-news")
            if result is ShareResult.COPIED:
                news.show(paragraph(tr("Link copied.")))
            elif result is ShareResult.UNAVAILABLE:
                news.show(paragraph(tr("Copy this link by hand:")) + paragraph(url, "address"))

        self._sending.start(hand_over(self.page.platform.sharing, url, tell))
