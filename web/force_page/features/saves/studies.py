"""Saving the study on the board, and putting a saved one back. docs/saving.md has the rules."""

import json
from contextlib import suppress

from force_core import Refusal, Study, write_link, write_study, write_study_link
from force_core.formats.link import read_study_link
from force_core.rules.study import Path
from force_page.features.saves.notices import tell_of_copy
from force_page.language import tr
from force_page.page import Page
from force_page.state.address import STUDY_SCREEN, Address
from force_page.state.events import Followed, Opened, Origin, SessionChanged, StoreChanged
from force_page.state.studying import (
    StudyChanged,
    Studying,
    line_through,
    open_study,
    path_on_board,
)
from force_page.store.collection import UNREADABLE
from force_page.store.games import is_sound
from force_page.store.open_save import OpenSave
from force_page.store.preferences import Preference
from force_page.store.revision import digest
from force_page.store.saved_game import STUDY_AT, STUDY_OF, SavedGame

_LINK_DELAY_MS = 1500  # Writing a long study's link is slow, so it waits for a pause in the typing.


class StudySaves:
    """A game that is only looked over is not stored again: its address is enough."""

    def __init__(self, page: Page) -> None:
        self._page, self._session, self._store = page, page.session, page.store
        self._save: OpenSave | None = None
        self._is_too_long = False
        self._address_task = page.new_task_slot()
        page.events.subscribe(SessionChanged, self._session_changed)
        page.events.subscribe(StoreChanged, self._store_changed)

    @property
    def key(self) -> str | None:
        return self._save.key if self._save else None

    def _session_changed(self, event: SessionChanged) -> None:
        self._address_task.cancel()
        mode, save = self._session.mode, self._save
        if not isinstance(mode, Studying):
            self._save = None
            return
        if isinstance(event, Opened) or save is None:
            save = self._save = self._begin(mode, event if isinstance(event, Opened) else None)
        elif not isinstance(event, Followed):
            self._follow(mode, save, save.write(self._on_board(mode, save.saved.title)))
        if save.is_stored and not isinstance(event, Followed):
            self._store.preferences[Preference.LAST_GAME] = save.key
        is_same_screen = self._page.navigator.address.screen == STUDY_SCREEN + save.key
        if isinstance(event, StudyChanged) and is_same_screen:
            self._address_task.start(self._show_address_later(mode, save))
        else:
            self._show_address(mode, save)

    def _store_changed(self, _: StoreChanged) -> None:
        mode, save = self._session.mode, self._save
        if save and isinstance(mode, Studying):
            is_copy = save.refresh()
            self._follow(mode, save, is_copy)
            if is_copy:
                self._show_address(mode, save)

    def _begin(self, mode: Studying, event: Opened | None) -> OpenSave:
        key, self._is_too_long = event.key if event else "", False
        stored = self._store.games.get(key) if key else None
        if stored and stored.is_study and is_sound(stored):
            save = self._store.open(key, stored)
            self._follow(mode, save, False)  # The store is the truth, whoever opens it.
            return save
        source = self._session.extras.get(STUDY_OF, "")
        identity = key or digest(f"study of {source}" if source else mode.record)
        save = self._store.open_new(identity, self._on_board(mode))
        # A link whose study has been changed here since is only looked at.
        is_news = event is not None and event.origin is not Origin.SAVE and save.key == identity
        if is_news and not mode.study.is_plain:
            save.store()
        return save

    def _follow(self, mode: Studying, save: OpenSave, is_copy: bool) -> None:
        """Each tab keeps its own place in the study."""
        session, saved = self._session, save.saved
        if saved.record != mode.record and is_sound(saved) and saved.study != mode.study:
            mode.start_over(saved.study)
            extras = {name: value for name, value in saved.extras.items() if name != STUDY_AT}
            session.follow(line_through(saved.study, path_on_board(session)), session.seats, extras)
        if is_copy:
            tell_of_copy(self._page)

    def _on_board(self, mode: Studying, title: str = "") -> SavedGame:
        study, now = mode.study, self._page.platform.clock.now()
        length = len(study.setup.actions) + len(study.end_of_line(()))
        return SavedGame(mode.record, length, now, title, extras=self._extras())

    def _extras(self) -> dict[str, str]:
        return {**self._session.extras, STUDY_AT: _spelled(path_on_board(self._session))}

    async def _show_address_later(self, mode: Studying, save: OpenSave) -> None:
        await self._page.platform.clock.sleep(_LINK_DELAY_MS)
        self._show_address(mode, save)

    def _show_address(self, mode: Studying, save: OpenSave) -> None:
        link, detail = self._link(mode.study), json.dumps(self._extras())
        self._page.navigator.show(Address(link, STUDY_SCREEN + save.key, detail))

    def _link(self, study: Study) -> str:
        """A link is full before a record is. A reload then finds the rest in the store."""
        try:
            link, self._is_too_long = write_study_link(study), False
        except Refusal:
            if not self._is_too_long:
                warning = tr("This study is too long for a link. To pass it on, export it.")
                self._page.messages.refuse(warning)
            link, self._is_too_long = write_link(study.main_line), True
        return link


def open_saved_study(page: Page, key: str, saved: SavedGame, place: str = "") -> None:
    """Raises `DamagedSave`."""
    key, saved = page.store.catch_up_study(key, saved)
    _open(page, key, saved.study, {**saved.extras, STUDY_AT: place or saved.extras[STUDY_AT]})


def open_study_address(page: Page, address: Address) -> None:
    """As after Back, Forward or a reload. Raises `DamagedSave` or a `Refusal`."""
    key, extras = address.screen.removeprefix(STUDY_SCREEN), {}
    with suppress(*UNREADABLE):
        extras = {name: str(value) for name, value in json.loads(address.detail).items()}
    saved = page.store.games.get(key)
    if saved and saved.is_study:
        open_saved_study(page, key, saved, extras.get(STUDY_AT, ""))
    else:  # It was never changed, or has been deleted.
        _open(page, key, read_study_link(address.fragment), extras)


def receive_study(page: Page, study: Study) -> None:
    """From a link or a record. One that is already saved, word for word, is not saved twice."""
    games = page.store.games
    key = games.study_with_record(write_study(study)) or ""
    extras = saved.extras if (saved := games.get(key)) else {}
    open_study(page.session, study, origin=Origin.LINK, key=key, extras=extras)


def _open(page: Page, key: str, study: Study, extras: dict[str, str]) -> None:
    path: Path | None = None
    if place := extras.pop(STUDY_AT, ""):
        path = ()
        for name in place.split()[1:]:
            moves = tuple(move for move in study.nodes[path].moves if str(move) == name)
            if not moves:
                break
            path += moves
    open_study(page.session, study, path, Origin.SAVE, key, extras)


def _spelled(path: Path) -> str:
    return " ".join(("start", *map(str, path)))
