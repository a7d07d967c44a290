"""Saving the game on the board after every change, and never over anything that would be lost."""

import json

from force_core import Game, write_record
from force_page.language import tr
from force_page.page import Page
from force_page.platform.services import StorageError
from force_page.state.address import GAME_SCREEN, Address
from force_page.state.correspondence import TAKE_BACK, Correspondence
from force_page.state.events import (
    Opened,
    Origin,
    Played,
    Renamed,
    SeatsChanged,
    SessionChanged,
)
from force_page.state.history import shared_length
from force_page.state.mode import GAME
from force_page.state.saved_game import DamagedSave, SavedGame
from force_page.state.seats import BOTH_HERE


class Autosave:
    """A game that is not in storage is kept in its address, so that a reload still finds it."""

    def __init__(self, page: Page) -> None:
        self._page, self._session, self._library = page, page.session, page.library
        self._key = ""
        self._stored: tuple[str, Game] | None = None
        """The record that this tab last found or put under its key, and its game."""
        self._is_only_looking = False
        self._has_warned = False
        page.events.subscribe(SessionChanged, self._session_changed)

    @property
    def key(self) -> str | None:
        """Where the game on the board is saved, or will be."""
        return self._key if self._session.mode is GAME else None

    def _session_changed(self, event: SessionChanged) -> None:
        if self._session.mode is not GAME:
            return
        if isinstance(event, Opened):
            self._begin(event)
        elif isinstance(event, Played | SeatsChanged | Renamed):
            self._is_only_looking = False
        self._save()

    def _begin(self, event: Opened) -> None:
        self._key, self._stored = event.key or self._new_key(), None
        self._is_only_looking = event.origin is Origin.OLD_LINK
        if saved := self._own_save():
            # A link has been matched to its save with care, and may replace its last moves.
            game = event.after.game if event.origin is Origin.LINK else saved.game
            self._stored = saved.record, game

    def _save(self) -> None:
        session, (game, cursor) = self._session, self._session.history
        is_blank = game == Game() and session.seats == BOTH_HERE
        now = self._page.platform.clock.now()
        fresh = SavedGame(write_record(game), cursor, now, "", session.seats, session.extras)
        is_stored = not (self._is_only_looking or is_blank) and self._store(fresh)
        link = Correspondence.read(session.extras).link(session.history.game, session.seats)
        detail = "" if is_stored else json.dumps([str(fresh), self._is_only_looking])
        self._page.navigator.show(Address(link, GAME_SCREEN + self._key, detail))

    def _store(self, fresh: SavedGame) -> bool:
        saved, game = self._own_save(), self._session.history.game
        if saved and self._stored:
            record, stored = self._stored
            if saved.record != record:  # Another tab has written.
                if game == stored and saved.game.actions != game.actions:
                    return True  # It has played on, and this one is only looking.
                if game.names == stored.names:
                    game = game.named(*saved.game.names)
                    fresh = fresh._replace(record=write_record(game))
                    self._session.rename(*game.names)
                if saved.game.actions not in (stored.actions, game.actions):
                    self._key = self._new_key()
            if _would_lose_play(stored, game):
                self._key = self._new_key()
        try:
            self._library.put(self._key, fresh._replace(title=saved.title if saved else ""))
        except StorageError:
            self._warn()
            return False
        self._stored, self._has_warned = (fresh.record, game), False
        self._page.settings["last-game"] = self._key
        return True

    def _own_save(self) -> SavedGame | None:
        """A damaged save is left alone, and the game goes on under another key."""
        try:
            saved = self._library.get(self._key)
            if saved and not (self._stored and saved.record == self._stored[0]):
                _ = saved.game  # Replaying is what finds a damaged record.
        except DamagedSave:
            self._key = self._new_key()
            return None
        return saved

    def _new_key(self) -> str:
        return self._page.platform.randomness.new_id()

    def _warn(self) -> None:
        if not self._has_warned:
            self._has_warned = True
            warning = tr("This game is not being saved: storage is blocked or full. Export it.")
            self._page.messages.refuse(warning)


def _would_lose_play(old: Game, new: Game) -> bool:
    replaced = len(old.actions) - shared_length(old, new)
    return replaced > (0 if old.position.outcome else TAKE_BACK)
