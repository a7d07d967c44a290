"""The score of a match, what the panel says of it, and the way from one game to the next."""

from force_core import Game
from force_core.rules.match import Match, Result, allows_match
from force_page.language import tr
from force_page.screen import Scope
from force_page.screens.game import match_view as view
from force_page.state.correspondence import Correspondence
from force_page.state.destinations import NewGame
from force_page.state.events import Played, Renamed, SeatsChanged
from force_page.state.history import shared_length
from force_page.state.seats import BOTH_HERE, HERE, SeatKind
from force_page.ui.match_news import match_verdict, what_it_takes
from force_page.ui.news import sentences
from force_page.ui.panel import Panel


def _given_length(game: Game) -> int:
    """How many actions a second game takes over from the first."""
    return 0 if game.variant.is_full_game else game.setup_length


class MatchKeeper:
    """Only a game's place in its match is kept. The score follows from the position shown."""

    def __init__(self, scope: Scope, before_rematch: Result | None) -> None:
        self._scope, self._page, self._session = scope, scope.page, scope.session
        self._before_rematch = before_rematch
        scope.commands.handle(view.SHOW_SCORE, self._show_score)
        scope.commands.handle(view.MAKE_MATCH, self._make_match)

    @property
    def match(self) -> Match | None:
        session = self._session
        return session.correspondence.match if allows_match(session.position.variant) else None

    def hear(self, event: object) -> None:
        if isinstance(event, Played):
            self._played(event)
        elif isinstance(event, Renamed | SeatsChanged):
            self.name_players()

    def name_players(self) -> None:
        """Two people who swap sides at one screen cannot go by their colours."""
        session, match = self._session, self.match
        if match and session.seats == BOTH_HERE:
            names, unused = session.history.game.names, [tr("Player A"), tr("Player B")]
            if match.first:
                unused.reverse()
            if names[0] == unused[1] or names[1] == unused[0]:
                unused.reverse()
            session.rename(names[0] or unused[0], names[1] or unused[1])

    def _played(self, event: Played) -> None:
        match, game = self.match, event.after.game
        if shared_length(event.before.game, game) >= _given_length(game):
            return
        self._before_rematch = None
        if match and match.first:
            # The identity goes too, so that the first game still leads to a real second one.
            game_id = self._page.platform.randomness.new_id()
            self._session.change_correspondence(Correspondence(game_id))
            self._page.messages.tell(tr("With another set-up, this game is not part of the match."))

    # A rematch is a second game in all but name, so it can become one until both have acted.

    @property
    def _can_make_match(self) -> bool:
        game = self._session.history.game
        is_early = (
            len(game.actions) < _given_length(game) + 2 and not self._session.correspondence.sent
        )
        return bool(
            self._before_rematch and is_early and allows_match(game.variant) and not self.match
        )

    def _make_match(self) -> None:
        if self._can_make_match:
            match = Match(self._before_rematch)
            self._session.change_correspondence(self._session.correspondence._replace(match=match))
            self.name_players()
            self._show_score()

    def second_game(self, rematch: NewGame) -> NewGame:
        """The first game's end is on the board."""
        session = self._session
        game_id = session.correspondence.second_game_id(session.history.shown)
        second = Correspondence(game_id, match=Match(rematch.rematch_after))
        if rematch.seats.has(SeatKind.AWAY):  # The other device can work it out, unsent.
            second = second._replace(sent=second.link(rematch.game, rematch.seats))
        is_given = bool(rematch.game.actions)
        details = rematch.details._replace(correspondence=second, has_ready_setup=is_given)
        return rematch._replace(details=details, message=None)

    def panel(self, panel: Panel) -> Panel:
        session, match = self._session, self.match
        if not match:
            return panel
        (game, cursor), position = session.history, session.position
        if session.history.outcome:
            verdict = match_verdict(match.score(session.history.shown), game, session.seats)
            if game.declared:  # The board does not show why it is over.
                verdict = verdict._replace(detail=sentences(panel.detail, verdict.detail))
            return verdict.with_buttons(*panel.buttons)
        is_first_move = session.seat_to_act == HERE and 0 <= cursor - _given_length(game) < 2
        is_busy = panel.is_warning or position.any_symbol or self._page.board.state.tool.under_way
        if match.first and is_first_move and not is_busy:
            task = what_it_takes(match.first.swapped(), game, session.seats)
            return panel._replace(detail=sentences(tr("Sides are swapped."), task))
        return panel

    def _show_score(self) -> None:
        if match := self.match:
            self._page.sheet.show(
                view.SHOW_SCORE, tr("The match"), view.sheet_html(self._session, match)
            )

    def draw(self) -> None:
        markup, winner = "", None
        if match := self.match:
            markup = view.score_html(self._session, match)
            if (score := match.score(self._session.history.shown)).is_final:
                winner = str(score.leader or 0)
        elif self._can_make_match:
            markup = view.offer_html()
        self._scope.slot("#match").show_controls(markup)
        self._scope.flag("data-match", "" if match else None)
        self._scope.flag("data-match-winner", winner)
