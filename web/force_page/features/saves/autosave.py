"""Saving the game on the board after every change, and following what other tabs save."""

from force_core import Game, write_link, write_record
from force_page.features.saves.notices import tell_of_copy
from force_page.page import Page
from force_page.state.address import GAME_SCREEN, Address
from force_page.state.correspondence import TAKE_BACK, Correspondence
from force_page.state.events import Followed, Opened, Origin, Played, SessionChanged, StoreChanged
from force_page.state.history import shared_length
from force_page.state.mode import GAME
from force_page.state.seats import BOTH_HERE
from force_page.store.open_save import OpenSave
from force_page.store.preferences import Preference
from force_page.store.revision import digest
from force_page.store.saved_game import DamagedSave, SavedGame


class Autosave:
    def __init__(self, page: Page) -> None:
        self._page, self._session, self._store = page, page.session, page.store
        self._save: OpenSave | None = None
        self._old_link = ""
        """The link on the board, while it is only an earlier position of a saved game."""
        page.events.subscribe(SessionChanged, self._session_changed)
        page.events.subscribe(StoreChanged, self._store_changed)

    @property
    def key(self) -> str | None:
        """Where the game on the board is saved, or will be."""
        return self._save.key if self._save and self._session.mode is GAME else None

    def _session_changed(self, event: SessionChanged) -> None:
        if self._session.mode is not GAME:
            self._save = None
            return
        if isinstance(event, Opened):
            self._begin(event)
        elif self._save and not isinstance(event, Followed):
            if self._is_another_game(self._save, event):
                self._begin_another()
            else:
                self._follow(self._save, self._save.write(self._on_board(self._save.saved.title)))
        if save := self._save:
            self._show_address(save, is_last_played=not isinstance(event, Followed))

    def _store_changed(self, _: StoreChanged) -> None:
        if (save := self._save) and not self._old_link:
            # The computer waits here, or it would answer once in each tab.
            self._follow(save, save.refresh(), pauses=True)
            self._show_address(save)

    def _begin(self, event: Opened) -> None:
        session, game = self._session, event.after.game
        self._old_link = ""
        if stored := event.key and self._store.games.get(event.key):
            # A link has been matched to its save with care, and may replace its last moves.
            self._save = save = self._store.open(event.key, stored)
            self._follow(save, save.write(self._on_board(stored.title)))
            return
        correspondence = Correspondence.read(session.extras)
        if not correspondence.game_id and event.origin in (Origin.NEW, Origin.REMATCH):
            correspondence = self._give_identity()
        # A plain link gets its identity only when shared: the next link may bring one.
        identity = event.key or correspondence.game_id or digest(write_link(game))
        self._save = self._store.open_new(identity, self._on_board())
        if event.origin is Origin.OLD_LINK:
            self._old_link = "" if event.key else correspondence.received
        elif game != Game() or session.seats != BOTH_HERE:
            self._follow(self._save, self._save.store())

    def _is_another_game(self, save: OpenSave, event: SessionChanged) -> bool:
        """Whether the board has left what the save holds, further than a change of mind would."""
        if self._old_link:
            before, now = save.saved.parts, self._on_board().parts
            return any(now[part] != before[part] for part in now if part != "place")
        if not isinstance(event, Played):
            return False
        old, match = event.before.game, Correspondence.read(self._session.extras).match
        shared = shared_length(old, event.after.game)
        if match and match.first and shared < old.setup_length:
            return True  # The second game of a match is known by the first one's set-up.
        return len(old.actions) - shared > (0 if old.position.outcome else TAKE_BACK)

    def _begin_another(self) -> None:
        title = self._save.saved.title if self._save else ""
        identity, self._old_link = self._give_identity().game_id, ""
        self._save = self._store.open_new(identity, self._on_board(title))
        self._save.store()

    def _give_identity(self) -> Correspondence:
        game_id = self._page.platform.randomness.new_id()
        correspondence = Correspondence.read(self._session.extras)._replace(game_id=game_id)
        self._session.keep_extras(correspondence.extras)
        return correspondence

    def _on_board(self, title: str = "") -> SavedGame:
        session, (game, cursor) = self._session, self._session.history
        now = self._page.platform.clock.now()
        return SavedGame(write_record(game), cursor, now, title, session.seats, session.extras)

    def _follow(self, save: OpenSave, is_copy: bool, pauses: bool = False) -> None:
        saved = save.saved
        if save.is_stored and saved.parts != self._on_board(saved.title).parts:
            try:
                self._session.follow(saved.history, saved.seats, saved.extras, pauses)
            except DamagedSave:  # It is left alone, and the game goes on in a save of its own.
                self._begin_another()
        if is_copy:
            tell_of_copy(self._page)

    def _show_address(self, save: OpenSave, is_last_played: bool = False) -> None:
        session = self._session
        link = Correspondence.read(session.extras).link(session.history.shown, session.seats)
        self._page.navigator.show(Address(link, GAME_SCREEN + save.key, self._old_link))
        if is_last_played and save.is_stored:
            self._store.preferences[Preference.LAST_GAME] = save.key
