"""A game by message that also goes through a relay. Its `LiveGame` says how it stands."""

from force_core import Game, write_link
from force_core.play.live import LiveGame
from force_core.play.offers import OfferKind, Phrase
from force_core.rules.actions import Action
from force_page.language import tr
from force_page.page import Page
from force_page.platform.relay import watching
from force_page.screens.game.live import view
from force_page.screens.game.live.board import LiveClocks, show_game, with_known_names
from force_page.screens.game.live.channel import Channel
from force_page.screens.game.live.friend import LivePlayer
from force_page.screens.game.screen import GameScreen
from force_page.screens.game.start import Start
from force_page.seats import Player
from force_page.seats.sending import send_button
from force_page.state import commands
from force_page.state.address import Address
from force_page.state.correspondence import Correspondence
from force_page.state.destinations import Destination, NewGame
from force_page.state.details import Details
from force_page.state.events import StoreChanged
from force_page.state.history import History
from force_page.state.invitation import Invitation
from force_page.state.seats import AWAY, HERE, Seat, Seats
from force_page.store.preferences import Preference
from force_page.ui.controls import Button, paragraph
from force_page.ui.names import colour_names
from force_page.ui.news import sentences
from force_page.ui.panel import Panel

_TITLE = "FORCE"


class LiveScreen(GameScreen):
    def __init__(self, page: Page, start: Start, channel: Channel, linked: Game | None) -> None:
        """`linked` is the game in the link that led here, which may hold the friend's move."""
        super().__init__(page, start)
        self._channel, self._linked, self._friend = channel, linked, LivePlayer(page, channel)
        self._clocks = LiveClocks(self, lambda: channel.live, self._tick)
        self._moving_on, self._title = self.new_task_slot(), page.document.find("title")
        self._tells_side = start.is_new or not channel.live.has_game
        self._is_newcomer = not page.preferences[Preference.WELCOMED]
        self.commands.handle_with(view.ACCEPT, self._accept)
        self.commands.handle_with(view.DECLINE, self._decline)
        self.commands.handle_with(view.SAY, self._say)
        self.commands.handle(
            view.PHRASES,
            lambda: page.sheet.show(view.PHRASES, tr("Say something"), view.phrases_html()),
        )

    def enter(self) -> None:
        channel, start = self._channel, self._start
        live, saved = channel.live, start.history.game
        if side := live.side:
            if self._linked:
                live = live.take_link(self._linked, channel.now)
            elif saved.names[side - 1] != live.game.names[side - 1]:
                live = live.renamed(saved.names[side - 1])
            channel.change(live)
            game = with_known_names(live.game, saved)
            history, seats = History(game, len(game.actions)), Seats.against(AWAY, side)
            self._start = start._replace(history=history, seats=seats, old_link="")
        super().enter()
        channel.open(self._changed, self._seat_taken)

    def leave(self) -> None:
        super().leave()
        self._channel.close()
        self._title.show_text(_TITLE)

    def hear(self, event: object) -> None:
        if isinstance(event, StoreChanged):
            self._channel.follow_store()
            self._open_next_game()
        super().hear(event)

    def player_in(self, seat: Seat) -> Player:
        return self._friend if seat == AWAY else super().player_in(seat)

    # What the player does

    def play(self, action: Action) -> None:
        channel = self._channel
        if channel.live.has_game:
            channel.change(channel.live.act(action, channel.now))
        else:
            super().play(action)
        self._tells_side = False

    def rematch(self) -> None:
        self.page.sheet.close()
        if self._channel.live.has_both_players:
            self._channel.change(self._channel.live.offer(OfferKind.REMATCH, self._channel.now))
        else:
            super().rematch()

    def _accept(self, kind: str) -> None:
        self._channel.change(self._channel.live.accept(OfferKind(kind), self._channel.now))

    def _decline(self, kind: str) -> None:
        self._channel.change(self._channel.live.decline(OfferKind(kind)))

    def _say(self, phrase: str) -> None:
        self.page.sheet.close()
        self._channel.change(self._channel.live.say(Phrase(phrase)))

    def _tick(self) -> None:
        channel = self._channel
        channel.change(channel.live.tick(channel.now, is_connected=bool(channel.is_up)))

    # What comes of it, and of what the friend does

    def _changed(self, before: LiveGame) -> None:
        live, session = self._channel.live, self.session
        if self._open_next_game() or not live.side:
            return
        session.change_seats(Seats.against(AWAY, live.side))
        show_game(session, live.game)
        for seat in 1, 2:
            if (said := live.said(seat)) and said != before.said(seat):
                name = live.game.names[(side := live.side_of(seat) or 1) - 1]
                words = view.phrase_words()[said.phrase]
                name = name or colour_names()[side - 1]
                self.page.toast.show(tr("{name}: {phrase}", name=name, phrase=words))
        if live.game == before.game and set(before.offers_made) - set(live.offers_made):
            self.page.toast.show(tr("{name} has said no.", name=self._friend.name))
        if live.has_both_players and not before.has_both_players:
            self._close_invitation()

    def _close_invitation(self) -> None:
        if self.page.sheet.opener == commands.INVITE:
            self.page.sheet.close()

    def _open_next_game(self) -> bool:
        live, game_id = self._channel.live, self._channel.saved.game_id
        if not live.side or game_id == self._start.details.correspondence.game_id:
            return False
        seats, game = Seats.against(AWAY, live.side), live.game
        shared = Correspondence(game_id, match=live.match)
        details = Details(shared._replace(sent=shared.link(game, seats)), bool(game.actions))
        self._moving_on.start(self._go(NewGame(game, seats, details)))
        return True

    def _seat_taken(self) -> None:
        saved, link = self._channel.saved, write_link(self.session.history.game)
        self.page.toast.show(tr("Somebody else has taken that seat. You can watch."))
        self._moving_on.start(self._watch(Invitation(link, watching(saved.secrets), saved.relay)))

    async def _watch(self, invitation: Invitation) -> None:
        self._channel.forget()
        self.page.navigator.replace_next()
        self.page.go(Address(str(invitation)))

    async def _go(self, destination: Destination) -> None:
        """As a task, since a screen must not be left in the middle of an event."""
        self.page.go(destination)

    # What it shows

    def face(self, player: int) -> str:
        if self.session.seats.of(player) == HERE:
            return ""
        is_here = bool(self._channel.is_up and self._channel.is_friend_here)
        return view.presence_html(is_here, self._friend.whereabouts)

    def own_panel(self) -> Panel:
        panel, side = super().own_panel(), self.session.seats.lone_player
        is_busy = self.board.draft or self.board.tool.under_way or self.session.history.outcome
        if is_busy or not (self._tells_side and side):
            return panel
        own_side = tr("You play {colour}.", colour=colour_names()[side - 1])
        panel = panel._replace(detail=sentences(own_side, panel.detail))
        if not self._is_newcomer:
            return panel
        unused = commands.UNDO, commands.REDO, commands.HINT, commands.TRY_OUT, view.PHRASES
        kept = (button for button in panel.buttons if button.command not in unused)
        return panel.with_buttons(Button(commands.RULES, tr("Rules"), "help"), *kept)

    def result_buttons(self) -> tuple[Button, ...]:
        live, review = self._channel.live, Button(commands.REVIEW, tr("Review"))
        if not live.has_both_players:
            return super().result_buttons()
        reviews = [] if self.is_junior else [review]
        if OfferKind.REMATCH in live.offers_received:
            decline, accept = view.offer_panel(OfferKind.REMATCH, self._friend.name).buttons
            return accept, *reviews, decline
        again = self._rematch_button()._replace(enabled=live.can_offer(OfferKind.REMATCH))
        if self.must_send:
            return send_button(), *reviews, again
        return again._replace(style="primary"), *reviews, Button(commands.SHARE, tr("Share"))

    def result_note(self) -> str:
        live, names = self._channel.live, self.session.history.game.names
        if OfferKind.REMATCH in live.offers_received:
            words = view.offer_panel(OfferKind.REMATCH, self._friend.name).title
            return paragraph(words, "offer-note", names)
        waiting = paragraph(tr("Your offer waits for an answer."), "offer-note")
        return waiting if live.offers_made else ""

    @property
    def can_invite(self) -> bool:
        """People can be asked to watch between two games too."""
        return True

    def menu(self) -> list[Button]:
        """The invitation has fixed who plays."""
        usual = (button for button in super().menu() if button.command != commands.PLAYERS)
        return [*usual, view.say_button()]

    def draw(self) -> None:
        super().draw()
        self._clocks.draw()
        game = self.session.history.game
        is_own_turn = not game.outcome and self.session.seats.of(game.position.turn) == HERE
        self._title.show_text(f"{tr('Your turn')} – {_TITLE}" if is_own_turn else _TITLE)
