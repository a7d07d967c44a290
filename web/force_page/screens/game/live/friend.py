"""A person elsewhere, who plays through the relay, or through links while that is down."""

from force_core.play.offers import OfferKind
from force_page.language import tr
from force_page.page import Page
from force_page.screens.game.live import view
from force_page.screens.game.live.channel import Channel
from force_page.seats.message import MessagePlayer
from force_page.state import commands
from force_page.state.seats import AWAY
from force_page.ui.controls import Button
from force_page.ui.names import seat_name
from force_page.ui.news import freed_news, sentences
from force_page.ui.panel import Panel

_DURING_PLAY = OfferKind.DRAW, OfferKind.TAKE_BACK


class LivePlayer(MessagePlayer):
    def __init__(self, page: Page, channel: Channel) -> None:
        super().__init__(page)
        self._channel = channel

    @property
    def name(self) -> str:
        return seat_name(self._session, self._session.seats.index(AWAY) + 1)

    @property
    def final_count(self) -> int:
        return len(self._session.history.game.actions)

    @property
    def awaits_move(self) -> bool:
        return not self._channel.is_up and super().awaits_move

    def take_resignation(self, player: int) -> None:
        channel = self._channel
        if channel.live.has_game:
            channel.change(channel.live.resign(channel.now))
        else:
            super().take_resignation(player)

    @property
    def offers(self) -> tuple[OfferKind, ...]:
        return tuple(filter(self._channel.live.can_offer, _DURING_PLAY))

    def offer(self, offer: OfferKind) -> None:
        self._page.sheet.close()
        self._channel.change(self._channel.live.offer(offer, self._channel.now))

    @property
    def whereabouts(self) -> str:
        channel, name = self._channel, self.name
        if not channel.is_up:
            return view.no_connection(channel.is_up)
        if channel.is_friend_here:
            return tr("{name} is here.", name=name)
        if channel.live.has_game and not channel.live.has_both_players:
            return tr("{name} has not joined yet.", name=name)
        return tr("{name} is away.", name=name)

    def panel(self, usual: Panel) -> Panel:
        session, live = self._session, self._channel.live
        if session.is_locked or session.history.outcome:
            return super().panel(usual)
        if live.offers_received:
            return view.offer_panel(live.offers_received[0], self.name)
        waiting = tr("Your offer waits for an answer.") if live.offers_made else ""
        if session.seat_to_act != AWAY:
            panel = super().panel(usual)
            return panel._replace(detail=sentences(waiting, panel.detail))
        if not self._channel.is_up:
            panel = super().panel(usual)
            return panel._replace(detail=sentences(self.whereabouts, panel.detail))
        invite = Button(commands.INVITE, tr("Invite"), "share")
        return Panel(
            tr("Waiting for {name}", name=self.name),
            sentences(freed_news(session), waiting, self.whereabouts),
            (invite if live.has_game and not live.has_both_players else view.say_button(),),
        )
