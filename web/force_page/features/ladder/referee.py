"""Deciding whether a game against a ladder opponent is rated, and keeping its result."""

from collections.abc import Callable
from contextlib import suppress

from force_core import Game, write_record
from force_core.rules.variant import CLASSIC
from force_page.page import Page
from force_page.state import commands
from force_page.state.commands import Command
from force_page.state.events import Jumped, Opened, Origin, Played, SeatsChanged
from force_page.state.history import shared_length
from force_page.state.mode import GAME
from force_page.store.results import DRAW, LOSS, RESULT_ID, UNRATED, WIN, Result, Unrated
from force_page.store.saved_game import DamagedSave, SavedGame

_HELP = {
    commands.HINT: Unrated.HINT,
    commands.PLACE_FOR_ME: Unrated.SET_UP,
    commands.LAY_FOR_ME: Unrated.SET_UP,
}
_ANALYSIS = commands.STUDY, commands.COMPOSE, commands.MAKE_PUZZLE
"""Each takes the position to a board with an engine. Analyse and Review go through Study."""


class MarkedUnrated:
    def __init__(self, reason: str) -> None:
        self.reason = reason


class Referee:
    """Create it before the autosave, so that it sees a save before a change is written over it."""

    def __init__(self, page: Page, open_key: Callable[[], str | None]) -> None:
        """`open_key` gives the key of the save of the game on the board."""
        self._page, self._session, self._open_key = page, page.session, open_key
        self._last_command: Command | None = None
        page.commands.intercept(self._note_command)
        page.events.subscribe(Opened, self._opened)
        page.events.subscribe(Played, self._played)
        page.events.subscribe(Jumped, self._jumped)
        page.events.subscribe(SeatsChanged, self._seats_changed)

    @property
    def _is_ladder_game(self) -> bool:
        return self._session.mode is GAME and RESULT_ID in self._session.extras

    @property
    def _is_undecided(self) -> bool:
        """Once a game has its result, nothing that the player does changes it."""
        results = self._page.store.results
        return self._is_ladder_game and results.text(self._session.extras[RESULT_ID]) is None

    def _note_command(self, command: Command) -> bool:
        self._last_command = command
        if command in _HELP and self._is_undecided:
            self._mark(_HELP[command])
        elif command in _ANALYSIS and self._is_undecided:
            game = self._session.history.game
            if len(game.actions) >= game.setup_length:
                self._mark(Unrated.ANALYSIS)
        return False

    def _opened(self, event: Opened) -> None:
        game = event.after.game
        if not self._is_ladder_game:
            is_rematch = event.origin is Origin.REMATCH
            is_handed_out = is_rematch or self._session.has_ready_setup
            is_start = len(game.actions) == (game.setup_length if is_handed_out else 0)
            is_fresh = is_start and (is_rematch or event.origin is Origin.NEW)
            self._begin("" if is_fresh else Unrated.PARTLY_PLAYED)
        elif self._is_undecided:
            # A link may bring moves that were made elsewhere. Matching it has replayed the save.
            saved = self._saved(event.key) if event.origin is Origin.LINK else None
            if saved and shared_length(saved.game, game) < len(game.actions):
                self._mark(Unrated.PARTLY_PLAYED)
            self._keep_result()

    def _seats_changed(self, _: SeatsChanged) -> None:
        has_begun = bool(self._session.history.game.actions)
        if not self._is_ladder_game:
            self._begin(Unrated.SEATS if has_begun else "")
        elif self._is_undecided and has_begun:
            self._mark(Unrated.SEATS)

    def _jumped(self, _: Jumped) -> None:
        """Looking back through the moves is free, until another move is played there."""
        is_undo = self._last_command == commands.UNDO
        if is_undo and self._is_undecided and not self._is_opening(self._session.history.game):
            self._mark(Unrated.UNDO)

    def _is_opening(self, game: Game) -> bool:
        """Only the opponent has acted. Taking that back gains no more than a new game would."""
        start = game.setup_length if self._session.has_ready_setup else 0
        is_one_action = len(game.actions) == start + 1
        return is_one_action and game.positions[start].turn != self._session.seats.lone_player

    def _played(self, event: Played) -> None:
        if not self._is_ladder_game:
            return
        before, after = event.before.game, event.after.game
        known = [before]
        if saved := self._saved(self._open_key()):  # Another tab may have had this game.
            if UNRATED in saved.extras:
                self._mark(saved.extras[UNRATED])
            if saved.record != write_record(before):
                with suppress(DamagedSave):
                    known.append(saved.game)
        left = (game for game in known if shared_length(game, after) < len(game.actions))
        if not all(map(self._is_opening, left)):
            self._mark(Unrated.UNDO if self._is_undecided else Unrated.COUNTED)
        if self._is_undecided:
            self._keep_result()

    def _saved(self, key: str | None) -> SavedGame | None:
        return self._page.store.games.get(key) if key else None

    def _begin(self, reason: str) -> None:
        session, game = self._session, self._session.history.game
        if session.mode is GAME and session.seats.ladder_opponent and not game.position.outcome:
            session.keep_extras({RESULT_ID: self._page.platform.randomness.new_id()})
            if game.variant != CLASSIC:
                reason = Unrated.PARTLY_PLAYED if game.variant.composed_turn else Unrated.RULES
            if reason:
                self._mark(reason)

    def _mark(self, reason: str) -> None:
        if UNRATED not in self._session.extras:
            self._session.keep_extras({UNRATED: reason})
            self._page.events.publish(MarkedUnrated(reason))

    def _keep_result(self) -> None:
        session = self._session
        outcome, opponent = session.history.game.position.outcome, session.seats.ladder_opponent
        if outcome and opponent:
            score = {None: DRAW, session.seats.lone_player: WIN}.get(outcome.winner, LOSS)
            now, reason = self._page.platform.clock.now(), session.extras.get(UNRATED, "")
            result = Result(now, opponent.key, opponent.rating, score, reason)
            self._page.store.results.add(session.extras[RESULT_ID], result)
