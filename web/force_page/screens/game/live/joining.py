"""Taking up an invitation or a watching link. Only the site's own relay is used unasked."""

from contextlib import suppress

from force_core import read_link
from force_core.formats.link_tag import read_tag
from force_core.play.live import LiveGame
from force_core.play.relay_address import is_relay_address
from force_page.board_screen.screen import BoardScreen
from force_page.language import tr
from force_page.page import Page
from force_page.platform import relay
from force_page.screens.game.live.watching import WatchScreen
from force_page.state.address import JOIN, Address
from force_page.state.commands import RESUME, Command
from force_page.state.invitation import Invitation
from force_page.store.live_games import LiveSave
from force_page.ui.controls import Button
from force_page.ui.panel import Panel

CONNECT = Command("connect")
STAY_OFFLINE = Command("stay-offline")


class JoinScreen(BoardScreen):
    can_step = has_move_list = False

    def __init__(self, page: Page, invitation: Invitation) -> None:
        super().__init__(page)
        self._invitation, self._accepting = invitation, self.new_task_slot()
        self._game, self._tag = read_link(invitation.link), read_tag(invitation.link)
        self._has_failed = not is_relay_address(invitation.relay)
        self.address = Address(str(invitation), JOIN)
        self.commands.handle(CONNECT, lambda: self._accepting.start(self._accept()))
        self.commands.handle(STAY_OFFLINE, lambda: self._go_on(Address(invitation.link)))

    def enter(self) -> None:
        page = self.page
        self.session.open(self._game)
        is_own = self._invitation.relay == page.document.find("html").get("data-relay")
        # A post's reader has not asked to watch just by reading it.
        if (is_own or self._has_seat) and not (page.is_embedded or self._has_failed):
            self._accepting.start(self._accept())

    def lets_play(self) -> bool:
        return False

    @property
    def _has_seat(self) -> bool:
        """Another invitation to the same game can replace only one that came to nothing."""
        saved = self.page.store.live.get(self._tag.game_id) if self._tag else None
        with suppress(ValueError):
            if saved:
                is_same = self._invitation.keys.startswith(relay.watching(saved.secrets))
                return is_same or LiveGame.read(saved.state).has_both_players
        return False

    async def _accept(self) -> None:
        page, invitation, tag = self.page, self._invitation, self._tag
        if tag and self._has_seat and not page.is_embedded:
            self._go_on(self._latest_game(tag.game_id))
            return
        try:
            secrets = await page.platform.relay.accept(invitation.keys)
            seat = relay.side_of(secrets)
            if not (tag and seat) or page.is_embedded:
                invitation = invitation._replace(keys=relay.watching(secrets))
                secrets = await page.platform.relay.accept(invitation.keys)
                self._go_on(WatchScreen(page, invitation, secrets))
                return
        except relay.RelayError:
            self._has_failed = True
            return
        state = LiveGame.join(seat, self._game.names[seat - 1]).write()
        page.store.live.add(tag.game_id, LiveSave(tag.game_id, invitation.relay, secrets, state))
        self._go_on(Address(invitation.link))

    def _latest_game(self, key: str) -> Address:
        """After a rematch, the invitation leads to the game that is being played."""
        saved = self.page.store.live.get(key)
        if saved and saved.game_id != key:
            for save_key in self.page.store.games.with_identity(saved.game_id):
                return Address(screen=RESUME.name, detail=save_key)
        return Address(self._invitation.link)

    def _go_on(self, destination: Address | WatchScreen) -> None:
        self.page.navigator.replace_next()  # The tab's history must not keep the keys.
        self.page.go(destination)

    def own_panel(self) -> Panel:
        if self._accepting.is_running:
            return Panel(tr("Connecting…"))
        offline = Button(STAY_OFFLINE, tr("Open without it"))
        if self._has_failed:
            detail = tr("The link may be damaged, or this browser may not allow live play.")
            return Panel(tr("The relay cannot be used"), detail, (offline,), is_warning=True)
        detail = tr(
            "It goes through {relay}, which will see your network address, but no name or move.",
            relay=self._invitation.relay.split("/")[2],
        )
        connect = Button(CONNECT, tr("Connect"), style="primary")
        return Panel(tr("Connect to this live game?"), detail, (offline, connect))
