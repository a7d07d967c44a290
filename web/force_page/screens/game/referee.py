"""Deciding whether a game against a ladder opponent is rated, and keeping its result."""

from force_core import Game, write_record
from force_core.rules.junior import JUNIOR_BOARD
from force_page.page import Page
from force_page.screens.game.rating_view import unrated_sentence
from force_page.screens.game.start import Start
from force_page.state.destinations import NewGame
from force_page.state.events import Played
from force_page.state.history import shared_length
from force_page.store.games import is_sound
from force_page.store.rated_games import keep_result
from force_page.store.results import Unrated, why_unrated


def would_be_rated(new: NewGame) -> bool:
    game = new.game
    is_given = new.details.has_ready_setup or (new.rematch_after and not game.variant.is_full_game)
    is_start = len(game.actions) == (game.setup_length if is_given else 0)
    return bool(new.seats.ladder_opponent) and game.variant.is_classic and is_start


class Referee:
    def __init__(self, page: Page) -> None:
        self._page, self._session, self._store = page, page.session, page.store

    @property
    def _is_undecided(self) -> bool:
        """Once a game has its result, nothing that the player does changes it."""
        result_id = self._session.details.result_id
        return bool(result_id) and self._store.results.text(result_id) is None

    def helped(self, reason: Unrated) -> None:
        if self._is_undecided:
            self._mark(reason)

    def took_back(self) -> None:
        """Only looking back through the moves is free, until another move is played there."""
        if not self._is_opening(self._session.history.game):
            self.helped(Unrated.UNDO)

    def say_why_unrated(self) -> None:
        """In a note of its own, since the prompt is needed for the hint that caused it."""
        self._page.toast.show(unrated_sentence(why_unrated(self._session.details)))

    def opened(self, start: Start) -> None:
        game = start.history.game
        if not self._session.details.result_id:
            is_replayed = start.rematch_after and not game.variant.is_full_game
            is_handed_out = is_replayed or self._session.has_ready_setup
            is_start = len(game.actions) == (game.setup_length if is_handed_out else 0)
            self._begin("" if is_start and start.is_new else Unrated.PARTLY_PLAYED)
        elif self._is_undecided:
            # A link may bring moves that were made elsewhere. Matching it has replayed the save.
            saved = self._store.games.get(start.key) if start.is_from_link else None
            if saved and shared_length(saved.game, game) < len(game.actions):
                self._mark(Unrated.PARTLY_PLAYED)
            self._keep_result()

    def seats_changed(self) -> None:
        has_begun = bool(self._session.history.game.actions)
        if not self._session.details.result_id:
            self._begin(Unrated.SEATS if has_begun else "")
        elif has_begun:
            self.helped(Unrated.SEATS)

    def played(self, event: Played, key: str) -> None:
        if not self._session.details.result_id:
            return
        before, after = event.before.game, event.after.game
        known = [before]
        if saved := self._store.games.get(key):  # Another tab may have had this game.
            if saved.details.unrated:
                self._mark(saved.details.unrated)
            if saved.record != write_record(before) and is_sound(saved):
                known.append(saved.game)
        left = (game for game in known if shared_length(game, after) < len(game.actions))
        if before.declared or not all(map(self._is_opening, left)):
            self._mark(Unrated.UNDO if self._is_undecided else Unrated.COUNTED)
        if self._is_undecided:
            self._keep_result()

    def ended(self) -> None:
        if self._is_undecided:
            self._keep_result()

    def _is_opening(self, game: Game) -> bool:
        """Only the opponent has acted. Taking that back gains no more than a new game would."""
        start = game.setup_length if self._session.has_ready_setup else 0
        is_one_action = len(game.actions) == start + 1
        return is_one_action and game.positions[start].turn != self._session.seats.lone_player

    def _begin(self, reason: str) -> None:
        session, game = self._session, self._session.history.game
        is_counted = session.seats.ladder_opponent and game.variant.board != JUNIOR_BOARD
        if is_counted and not game.outcome:
            result_id = self._page.platform.randomness.new_id()
            session.change_details(session.details._replace(result_id=result_id))
            if not game.variant.is_classic:
                reason = Unrated.PARTLY_PLAYED if game.variant.composed_turn else Unrated.RULES
            if reason:
                self._mark(reason)

    def _mark(self, reason: str) -> None:
        if not self._session.details.unrated:
            self._session.change_details(self._session.details._replace(unrated=reason))
            self.say_why_unrated()

    def _keep_result(self) -> None:
        session, now = self._session, self._page.platform.clock.now()
        keep_result(self._store, session.history.game, session.seats, session.details, now)
