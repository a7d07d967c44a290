"""Saving the game on the board after every change, and never over anything that would be lost."""

import json
from typing import TypeVar

from force_core import Game, write_record
from force_page.language import tr
from force_page.page import Page
from force_page.platform.storage import StorageError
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
from force_page.state.library import PREFIX
from force_page.state.mode import GAME
from force_page.state.saved_game import DamagedSave, SavedGame
from force_page.state.seats import BOTH_HERE

T = TypeVar("T")


class Autosave:
    """A game that is not in storage is kept in its address, so that a reload still finds it."""

    def __init__(self, page: Page) -> None:
        self._page, self._session, self._library = page, page.session, page.library
        self._key = ""
        self._stored: tuple[SavedGame, Game] | None = None
        """What this tab last found or put under its key, and the game that it had then."""
        self._is_only_looking = False
        self._has_warned = False
        page.events.subscribe(SessionChanged, self._session_changed)

    @property
    def key(self) -> str | None:
        """Where the game on the board is saved, or will be."""
        return self._key if self._session.mode is GAME else None

    def unstored(self) -> dict[str, str]:
        """The entry of the game on the board, if storage has refused it."""
        if not (self.key and self._library.is_failing):
            return {}
        title = self._stored[0].title if self._stored else ""
        return {PREFIX + self._key: str(self._as_save(title))}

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
            self._stored = saved, game

    def _save(self) -> None:
        session = self._session
        is_blank = session.history.game == Game() and session.seats == BOTH_HERE
        is_stored = not (self._is_only_looking or is_blank) and self._store()
        link = Correspondence.read(session.extras).link(session.history.game, session.seats)
        detail = "" if is_stored else json.dumps([str(self._as_save()), self._is_only_looking])
        self._page.navigator.show(Address(link, GAME_SCREEN + self._key, detail))

    def _as_save(self, title: str = "") -> SavedGame:
        session, (game, cursor) = self._session, self._session.history
        now = self._page.platform.clock.now()
        return SavedGame(write_record(game), cursor, now, title, session.seats, session.extras)

    def _store(self) -> bool:
        saved, game = self._own_save(), self._session.history.game
        if saved and self._stored:
            last, before = self._stored
            has_parted = saved.record != last.record and saved.game.actions not in (
                before.actions,
                game.actions,
            )
            if has_parted and game.actions == before.actions:
                return self._store_only_names(saved, last, before)
            if has_parted or _would_lose_play(before, game):
                self._key = self._new_key()
            elif saved != last:
                self._take_up_changes(saved, last, before)
        fresh = self._as_save(saved.title if saved else "")
        if not self._put(fresh):
            return False
        self._stored = fresh, self._session.history.game
        self._page.settings["last-game"] = self._key
        return True

    def _store_only_names(self, saved: SavedGame, last: SavedGame, before: Game) -> bool:
        """Another tab has played on, and this one is only looking."""
        game = self._session.history.game
        if game.names != before.names:
            names = map(_merged, before.names, game.names, saved.game.names)
            if not self._put(saved._replace(record=write_record(saved.game.named(*names)))):
                return False
            self._stored = last, game
        return True

    def _take_up_changes(self, saved: SavedGame, last: SavedGame, before: Game) -> None:
        """Another tab has changed something other than the moves."""
        session = self._session
        session.rename(*map(_merged, before.names, session.history.game.names, saved.game.names))
        session.change_seats(_merged(last.seats, session.seats, saved.seats))
        versions = last.extras, session.extras, saved.extras
        session.keep_extras(
            {
                name: _merged(*(extras.get(name, "") for extras in versions))
                for name in {*last.extras, *saved.extras}
            }
        )

    def _put(self, saved: SavedGame) -> bool:
        try:
            self._library.put(self._key, saved)
        except StorageError:
            self._warn()
            return False
        self._has_warned = False
        return True

    def _own_save(self) -> SavedGame | None:
        """A damaged save is left alone, and the game goes on under another key."""
        try:
            saved = self._library.get(self._key)
            if saved and not (self._stored and saved.record == self._stored[0].record):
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


def _merged(before: T, ours: T, theirs: T) -> T:
    return theirs if ours == before else ours


def _would_lose_play(old: Game, new: Game) -> bool:
    replaced = len(old.actions) - shared_length(old, new)
    return replaced > (0 if old.position.outcome else TAKE_BACK)
