"""The score of a match, what the panel says of it, and the way from one game to the next."""

from force_core.rules.match import Match, Result, allows_match
from force_page.features.match import view
from force_page.features.match.second_game import open_second_game
from force_page.language import tr
from force_page.page import Page
from force_page.state.commands import NEW_GAME, REMATCH, Command
from force_page.state.correspondence import Correspondence
from force_page.state.events import Opened, Origin, Played, Renamed, SeatsChanged
from force_page.state.history import shared_length
from force_page.state.mode import GAME
from force_page.state.seats import BOTH_HERE, SeatKind
from force_page.ui.match_news import match_verdict, what_it_takes
from force_page.ui.news import sentences
from force_page.ui.panel import Panel


class MatchController:
    """Only a game's place in its match is kept. The score follows from the position shown."""

    def __init__(self, page: Page) -> None:
        self._page, self._session = page, page.session
        self._slot, self._root = page.document.find("#match"), page.document.find("#game")
        self._before_rematch: Result | None = None
        page.commands.handle(view.SHOW_SCORE, self._show_score)
        page.commands.handle(view.MAKE_MATCH, self._make_match)
        page.commands.intercept(self._go_on)
        page.events.subscribe(Opened, self.opened)
        page.events.subscribe(Played, self._played)
        page.events.subscribe(Renamed, self._name_players)
        page.events.subscribe(SeatsChanged, self._name_players)
        page.panel.add(self._panel)
        page.add_view(self._draw)

    @property
    def _correspondence(self) -> Correspondence:
        return Correspondence.read(self._session.extras)

    @property
    def _match(self) -> Match | None:
        session = self._session
        is_possible = session.mode is GAME and allows_match(session.position.variant)
        return self._correspondence.match if is_possible else None

    def opened(self, event: Opened) -> None:
        is_rematch = event.origin is Origin.REMATCH and allows_match(event.after.game.variant)
        self._before_rematch = Result.of(event.before.position) if is_rematch else None
        self._name_players()

    def _name_players(self, _: object = None) -> None:
        """Two people who swap sides at one screen cannot go by their colours."""
        session, match = self._session, self._match
        if match and session.seats == BOTH_HERE:
            names, unused = session.history.game.names, [tr("Player A"), tr("Player B")]
            if match.first:
                unused.reverse()
            if names[0] == unused[1] or names[1] == unused[0]:
                unused.reverse()
            session.rename(names[0] or unused[0], names[1] or unused[1])

    def _played(self, event: Played) -> None:
        match, game = self._match, event.after.game
        if shared_length(event.before.game, game) >= game.setup_length:
            return
        self._before_rematch = None
        if match and match.first:
            # The identity goes too, so that the first game still leads to a real second one.
            game_id = self._page.platform.randomness.new_id()
            self._session.keep_extras(Correspondence(game_id).extras)
            self._page.messages.tell(tr("With another set-up, this game is not part of the match."))

    # A rematch is a second game in all but name, so it can become one until both have moved.

    @property
    def _can_make_match(self) -> bool:
        game = self._session.history.game
        is_early = len(game.actions) < game.setup_length + 2 and not self._correspondence.sent
        return bool(self._before_rematch and is_early and not self._match)

    def _make_match(self) -> None:
        if self._can_make_match:
            match = Match(self._before_rematch)
            self._session.keep_extras(self._correspondence._replace(match=match).extras)
            self._name_players()
            self._show_score()

    def _go_on(self, command: Command) -> bool:
        """In a match, the button for a rematch leads to the second game, or to a new match."""
        match = self._match if command == REMATCH else None
        if match and match.first:
            self._page.commands.run(NEW_GAME)
        elif match and self._session.position.outcome and not self._must_send:
            open_second_game(self._page)
        return match is not None

    @property
    def _must_send(self) -> bool:
        history, seats = self._session.history, self._session.seats
        return seats.has(SeatKind.AWAY) and self._correspondence.is_unsent(history, seats)

    def _panel(self, panel: Panel) -> Panel:
        session, match = self._session, self._match
        if not match:
            return panel
        (game, cursor), position = session.history, session.position
        if position.outcome:
            label = tr("New match") if match.first else tr("Game 2")
            is_ready = bool(match.first) or not self._must_send
            buttons = (
                b._replace(label=label, enabled=is_ready) if b.command == REMATCH else b
                for b in panel.buttons
            )
            return match_verdict(match.score(position), game, session.seats).with_buttons(*buttons)
        is_first_move = session.takes_input and 0 <= cursor - game.setup_length < 2
        is_busy = panel.is_warning or position.any_symbol or self._page.board.state.tool.under_way
        if match.first and is_first_move and not is_busy:
            task = what_it_takes(match.first.swapped(), game, session.seats)
            return panel._replace(detail=sentences(tr("Sides are swapped."), task))
        return panel

    def _show_score(self) -> None:
        if match := self._match:
            self._page.sheet.show(
                view.SHOW_SCORE, tr("The match"), view.sheet_html(self._session, match)
            )

    def _draw(self) -> None:
        markup, winner = "", None
        if match := self._match:
            markup = view.score_html(self._session, match)
            if (score := match.score(self._session.position)).is_final:
                winner = str(score.leader or 0)
        elif self._can_make_match:
            markup = view.offer_html()
        self._slot.show_controls(markup)
        self._root.set("data-match", "" if match else None)
        self._root.set("data-match-winner", winner)
