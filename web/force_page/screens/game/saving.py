"""Saving the game on the board after every change, and following what other tabs save."""

import json

from force_core import write_link, write_record
from force_page.page import Page
from force_page.screens.game.start import Start
from force_page.state.address import GAME, Address
from force_page.state.correspondence import TAKE_BACK
from force_page.state.events import Followed, Opened, Played, SessionChanged
from force_page.state.history import shared_length, turns_after
from force_page.state.seats import SeatKind
from force_page.store.preferences import Preference
from force_page.store.revision import digest
from force_page.store.saved_game import DamagedSave, SavedGame
from force_page.ui.news import copy_sentence


class GameSaving:
    """Make it once the game is on the board."""

    def __init__(self, page: Page, start: Start) -> None:
        self._page, self._session, self._store = page, page.session, page.store
        self._old_link = start.old_link
        stored = self._store.games.get(start.key) if start.key and not start.old_link else None
        self._is_due = not (stored or start.old_link) and (not start.key or self._is_unstarted)
        """Whether it is to be stored as soon as anything has been done in it."""
        if stored:
            self._save = self._store.open(start.key, stored)
            return
        if start.is_new and not self._session.correspondence.game_id:
            self.give_identity()
        # A plain link gets its identity only when shared: the next link may bring one.
        identity = start.key or self._session.correspondence.game_id
        identity = identity or digest(write_link(start.history.game))
        self._save = self._store.open_new(identity, self._on_board())

    @property
    def key(self) -> str:
        return self._save.key

    def address(self) -> Address:
        """Until there is a save to point to, it holds the seats too."""
        session, detail = self._session, ""
        if self._is_due or self._old_link:
            fields = {"seats": [*map(str, session.seats)], "old-link": self._old_link}
            detail = json.dumps(fields | session.details.write())
        link = session.correspondence.link(session.history.shown, session.seats)
        return Address(link, f"{GAME}:{self.key}", detail)

    def give_identity(self) -> None:
        session, game_id = self._session, self._page.platform.randomness.new_id()
        session.change_correspondence(session.correspondence._replace(game_id=game_id))

    def save(self, event: SessionChanged) -> None:
        if isinstance(event, Followed):
            return
        if not isinstance(event, Opened) and self._is_another_game(event):
            self._begin_another()
        elif self._is_due and not self._save.is_stored:
            if not self._is_unstarted:
                self._store_as(self.key)
        elif not self._old_link:
            # A link has been matched to its save with care, and may replace its last moves.
            self._is_due = False
            self._follow(self._save.write(self._on_board(self._save.saved.title)))
        if self._save.is_stored:
            self._store.preferences[Preference.LAST_GAME] = self.key

    def follow_store(self) -> None:
        if not self._old_link:
            # The computer waits here, or it would answer once in each tab.
            self._follow(self._save.refresh(), pauses=True)

    @property
    def _is_unstarted(self) -> bool:
        """A game in which nobody has done anything is not worth listing."""
        session, count = self._session, len(self._session.history.game.actions)
        if session.history.game.declared:
            return False
        has_travelled = session.correspondence.sent or session.correspondence.received
        if has_travelled and session.seats.has(SeatKind.AWAY):
            return False  # The friend may be the one to begin.
        is_as_given = session.has_ready_setup and count <= session.history.game.setup_length
        return not count or (is_as_given and not (has_travelled or session.details.drafts))

    def _is_another_game(self, event: SessionChanged) -> bool:
        """Whether the board has left what the save holds, further than a change of mind would."""
        if self._old_link:
            before, now = self._save.saved.parts, self._on_board().parts
            return any(now[part] != before[part] for part in now if part != "place")
        if not isinstance(event, Played):
            return False
        old, match = event.before.game, self._session.correspondence.match
        shared = shared_length(old, event.after.game)
        if match and match.first and shared < old.setup_length and not old.variant.is_full_game:
            return True  # This second game is known by the first one's set-up.
        return bool(old.declared) or turns_after(old, shared) > (0 if old.outcome else TAKE_BACK)

    def _begin_another(self) -> None:
        self.give_identity()
        self._store_as(self._session.correspondence.game_id)

    def _store_as(self, identity: str) -> None:
        self._old_link, self._is_due = "", False
        self._save = self._store.open_new(identity, self._on_board(self._save.saved.title))
        self._follow(self._save.store())

    def _on_board(self, title: str = "") -> SavedGame:
        session, (game, cursor) = self._session, self._session.history
        now = self._page.platform.clock.now()
        return SavedGame(write_record(game), cursor, now, title, session.seats, session.details)

    def _follow(self, is_copy: bool, pauses: bool = False) -> None:
        saved = self._save.saved
        if self._save.is_stored and saved.parts != self._on_board(saved.title).parts:
            try:
                self._session.follow(saved.history, saved.seats, saved.details, pauses)
            except DamagedSave:  # It is left alone, and the game goes on in a save of its own.
                self._begin_another()
        if is_copy:
            self._page.messages.refuse(copy_sentence())
