"""The screen of a saved game."""

from force_core.rules.actions import Action
from force_core.rules.position import Phase
from force_page.board_screen.playing import PlayingScreen
from force_page.language import tr
from force_page.page import Page
from force_page.screens.game import rating_view
from force_page.screens.game.conceding import Conceding
from force_page.screens.game.junior import junior_buttons, keep_win
from force_page.screens.game.match import MatchKeeper
from force_page.screens.game.pair import PairKeeper
from force_page.screens.game.referee import Referee
from force_page.screens.game.saving import GameSaving
from force_page.screens.game.start import Start
from force_page.screens.game.timekeeper import Timekeeper
from force_page.screens.game.try_out import TryOutScreen
from force_page.seats.sending import send_button
from force_page.state import commands
from force_page.state.correspondence import Correspondence
from force_page.state.destinations import NewGame, NewStudy
from force_page.state.events import (
    Ended,
    Opened,
    Played,
    SeatsChanged,
    SessionChanged,
    StoreChanged,
)
from force_page.state.seats import BOTH_HERE, HERE, Seat, SeatKind
from force_page.store.preferences import Preference
from force_page.store.results import Unrated, why_unrated
from force_page.ui.controls import Button
from force_page.ui.faces import face_svg
from force_page.ui.panel import Panel
from force_page.ui.switches import TABLE_MODE, table_mode_button


class GameScreen(PlayingScreen):
    _saving: GameSaving

    def __init__(self, page: Page, start: Start) -> None:
        super().__init__(page)
        self._start, self._is_open = start, False
        self._referee, self._match = Referee(page), MatchKeeper(self, start.rematch_after)
        self._rating, self._pair = rating_view.RatingLine(page), PairKeeper(page)
        self._conceding = Conceding(self)
        self._timekeeper = Timekeeper(
            self, lambda: self._acting.is_running, lambda: self.hear(StoreChanged())
        )
        handle = self.commands.handle
        handle(commands.TRY_OUT, lambda: page.go(TryOutScreen(page, self.address)))
        handle(TABLE_MODE.command, self._switch_table_mode)
        handle(rating_view.WHY_UNRATED, self._referee.say_why_unrated)

    def enter(self) -> None:
        (game, cursor), seats, details, *_ = start = self._start
        self.session.open(game, cursor, seats, details, acts_out_last_move=start.is_from_link)
        # Afterwards, since opening would clear the warning that storage has refused this.
        self.page.preferences[Preference.WELCOMED] = "yes"
        if start.next_game:
            self._conceding.ask_before(start.next_game)

    def leave(self) -> None:
        super().leave()
        self.page.document.keep_awake(False)

    def hear(self, event: object) -> None:
        if isinstance(event, Opened):
            self._referee.opened(self._start)
            self._match.name_players()
            self._saving, self._is_open = GameSaving(self.page, self._start), True
            self.page.messages.show(self._start.message)
        if not self._is_open:
            return
        if isinstance(event, SessionChanged):
            self._session_changed(event)
        elif isinstance(event, StoreChanged):
            self._saving.follow_store()
        if isinstance(event, SessionChanged | StoreChanged):
            self._rating.forget()
            self._pair.look_again()
            self._pair.share(self._saving.key)
            self.address = self._saving.address()
            self._turn_table()
        self._conceding.hear(event)
        super().hear(event)

    def _session_changed(self, event: SessionChanged) -> None:
        """The referee must see the save before the change is written over it."""
        if isinstance(event, Played):
            self._referee.played(event, self._saving.key)
            if self.is_junior:
                keep_win(self.page)
        elif isinstance(event, Ended):
            self._referee.ended()
        elif isinstance(event, SeatsChanged):
            self._referee.seats_changed()
        if self.session.seats != BOTH_HERE and not self.session.correspondence.game_id:
            self._saving.give_identity()
        self._timekeeper.hear(event, self._start.is_new)
        self._pair.before_saving(event)
        self._saving.save(event)
        if isinstance(event, Opened) and self._pair.seated and self._start.key:
            self._pair.catch_up(self._saving.key)
            self._saving.follow_store()
        self._match.hear(event)

    def lets_play(self) -> bool:
        return not self._timekeeper.is_paused

    def submit(self, action: Action, seat: Seat = HERE) -> bool:
        return not self._timekeeper.end_if_out_of_time() and super().submit(action, seat)

    # Help makes a ladder game unrated.

    def undo(self) -> None:
        before = self.session.history.cursor
        super().undo()
        if self.session.history.cursor != before:
            self._referee.took_back()

    def hint(self) -> None:
        self._referee.helped(Unrated.HINT)
        super().hint()

    def place_for_me(self) -> None:
        self._referee.helped(Unrated.SET_UP)
        super().place_for_me()

    def lay_for_me(self) -> None:
        self._referee.helped(Unrated.SET_UP)
        super().lay_for_me()

    def new_study(self) -> NewStudy:
        self._referee.helped(Unrated.ANALYSIS)
        return super().new_study()._replace(game_key=self._saving.key)

    def open_editor(self) -> None:
        if len((game := self.session.history.game).actions) >= game.setup_length:
            self._referee.helped(Unrated.ANALYSIS)
        super().open_editor()

    # Links

    def link(self) -> str:
        session = self.session
        if not session.correspondence.game_id:
            self._saving.give_identity()
        return session.correspondence.link(session.history.shown, session.seats)

    def link_sent(self, link: str) -> None:
        """A link that stops before the reply, or at a position since left, sends nobody's move."""
        session, correspondence = self.session, self.session.correspondence
        is_latest = correspondence.goes_beyond_received(session.history) and not session.is_locked
        if is_latest and link == self.link():
            session.change_correspondence(correspondence._replace(sent=link))

    def copied_notice(self) -> str:
        session = self.session
        if not session.history.at_end:
            return tr("Link copied. It stops at the position shown, without the later moves.")
        if session.history.outcome or session.seats.has(SeatKind.COMPUTER):
            return tr("Link copied. It holds the whole game.")
        return tr("Link copied. Send it to your opponent, and open their reply.")

    # The end

    def rematch(self) -> None:
        match = self._match.match
        if match and match.first:
            self.page.shell.open_dialog(commands.NEW_GAME)
        else:
            self.page.go(
                self._match.second_game(super().next_game()) if match else self.next_game()
            )

    @property
    def keeps_sides(self) -> bool:
        """A match is fair only because its sides are swapped."""
        return self.is_junior and not self._match.match

    def next_game(self) -> NewGame:
        rematch, correspondence = super().next_game(), self.session.correspondence
        if not (correspondence.game_id and (correspondence.sent or correspondence.received)):
            return rematch
        shared = Correspondence(correspondence.rematch_id(self.session.history.shown))
        return rematch._replace(details=rematch.details._replace(correspondence=shared))

    def _rematch_button(self) -> Button:
        match = self._match.match
        label = tr("Rematch") if not match else tr("New match") if match.first else tr("Game 2")
        return Button(commands.REMATCH, label)

    def result_buttons(self) -> tuple[Button, ...]:
        match, review = self._match.match, Button(commands.REVIEW, tr("Review"))
        again = self._rematch_button()
        if self.must_send:  # Until it is sent, the other player cannot know of a second game.
            waits = bool(match and not match.first) and self.session.seats != BOTH_HERE
            reviews = [] if self.is_junior else [review]
            label = tr("Send the result") if self.session.history.game.declared else ""
            return send_button(label), *reviews, again._replace(enabled=not waits)
        if self.is_junior:
            return junior_buttons(self.page, again)
        if onward := self._rating.onward_buttons(match):
            first, second, *_ = *onward, again
            return first._replace(style="primary"), review, second
        return again._replace(style="primary"), review, Button(commands.SHARE, tr("Share"))

    def result_note(self) -> str:
        return self._rating.html() if self._shows_rating else self._pair.score_html()

    @property
    def _shows_rating(self) -> bool:
        """A child's game is never rated, so there is nothing to explain."""
        return bool(self.session.seats.ladder_opponent) and not self.is_junior

    # What it shows

    def face(self, player: int) -> str:
        return face_svg(self._pair.seated[player - 1].face) if self._pair.seated else ""

    def _switch_table_mode(self) -> None:
        TABLE_MODE.flip(self.page.preferences)
        self.page.sheet.close()
        self._turn_table()

    def _turn_table(self) -> None:
        """Nobody sits opposite a lone player, who is better off with the larger board."""
        session = self.session
        is_at_table = session.seats == BOTH_HERE
        is_facing = is_at_table and TABLE_MODE.is_on(self.page.preferences)
        self.near_player = session.details.near_player if is_facing else None
        self.page.document.keep_awake(is_at_table and not session.history.game.outcome)

    def own_panel(self) -> Panel:
        session, panel = self.session, self._match.panel(super().own_panel())
        game, phase = session.history.game, session.history.phase
        if game.outcome and phase is Phase.PLAY and not self.is_junior:
            review = Button(commands.REVIEW, tr("Review"), "graph", "round")
            return panel.with_buttons(*panel.buttons, review)
        if self._timekeeper.is_paused:
            return self._timekeeper.paused_panel()
        if self._offers_table_mode:
            steps = panel.only(commands.HINT, commands.PLACE_FOR_ME)
            offer = table_mode_button(self.page.preferences)._replace(pressed=None)
            return panel.with_buttons(offer, *steps)
        return panel

    @property
    def _offers_table_mode(self) -> bool:
        """When two people start, until they have once made their choice."""
        session, game = self.session, self.session.history.game
        is_start = len(game.actions) == (game.setup_length if session.has_ready_setup else 0)
        is_here = session.seats == BOTH_HERE and not session.correspondence.sent
        is_due = (
            is_start and is_here and session.history.at_end and not session.correspondence.reply
        )
        return is_due and not game.outcome and not self.page.preferences[Preference.TABLE_MODE]

    @property
    def can_invite(self) -> bool:
        session = self.session
        return not (session.seats.has(SeatKind.COMPUTER) or session.history.outcome)

    def menu(self) -> list[Button]:
        buttons = [*super().menu(), Button(commands.PLAYERS, tr("Players"), "people")]
        buttons += self._timekeeper.buttons()
        if self.can_invite:
            buttons.append(Button(commands.INVITE, tr("Invite"), "globe"))
        buttons += self._conceding.resign_buttons()
        if self.session.history.outcome and self.can_undo:  # The result covers the usual button.
            buttons.append(Button(commands.UNDO, tr("Undo"), "undo"))
        if len(self._rating.onward_buttons(self._match.match)) > 1:  # They fill the card.
            buttons.append(self._rematch_button()._replace(icon="again"))
        return buttons

    def more(self) -> list[Button]:
        is_at_table = self.session.seats == BOTH_HERE
        offers = self._conceding.offer_buttons()
        return [*offers, *super().more(), *[table_mode_button(self.page.preferences)] * is_at_table]

    def draw(self) -> None:
        super().draw()
        self._match.draw()
        self._timekeeper.draw()
        is_marked = self._shows_rating and why_unrated(self.session.details)
        badge = Button(rating_view.WHY_UNRATED, tr("Unrated")) if is_marked else ""
        self.slot("#unrated").show_controls(str(badge))
