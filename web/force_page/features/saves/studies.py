"""Saving the study on the board, and putting a saved one back. docs/saving.md has the rules."""

import json

from force_core import Refusal, Study, write_link, write_study, write_study_link
from force_core.formats.link import read_study_link
from force_core.rules.study import Path
from force_page.language import tr
from force_page.page import Page
from force_page.platform.storage import StorageError
from force_page.state.address import STUDY_SCREEN, Address
from force_page.state.events import Opened, Origin, SessionChanged
from force_page.state.library import PREFIX
from force_page.state.saved_game import STUDY_AT, DamagedSave, SavedGame
from force_page.state.studying import StudyChanged, Studying, open_study, path_on_board

_LINK_DELAY_MS = 500  # Browsers refuse a page that rewrites its address at every letter typed.


class StudySaves:
    """A game that is only looked over is not stored again: its address is enough."""

    def __init__(self, page: Page) -> None:
        self._page, self._session, self._library = page, page.session, page.library
        self._key = ""
        self._record = ""
        """What this tab last found or put under its key."""
        self._untouched: Study | None = None
        self._is_failing = self._is_too_long = False
        self._address_task = page.new_task_slot()
        page.events.subscribe(SessionChanged, self._session_changed)

    @property
    def key(self) -> str | None:
        return self._key if isinstance(self._session.mode, Studying) else None

    def unstored(self) -> dict[str, str]:
        """The entry of the study on the board, if storage has refused it."""
        mode = self._session.mode
        if isinstance(mode, Studying) and self._is_failing:
            return {PREFIX + self._key: str(self._as_save(mode.study))}
        return {}

    def _session_changed(self, event: SessionChanged) -> None:
        self._address_task.cancel()
        mode = self._session.mode
        if not isinstance(mode, Studying):
            return
        if isinstance(event, Opened):
            self._begin(mode.study, event.key)
        is_stored = mode.study != self._untouched and self._store(mode.study)
        if is_stored and isinstance(event, StudyChanged) and self._has_its_address:
            self._address_task.start(self._show_address_later(mode.study))
        else:
            self._show_address(mode.study, is_stored)

    @property
    def _has_its_address(self) -> bool:
        """Whether a reload would look in storage."""
        address = self._page.navigator.latest(STUDY_SCREEN + self._key)
        return address is not None and json.loads(address.detail)[0] is True

    def _begin(self, study: Study, key: str) -> None:
        self._key, self._is_failing = key or self._page.platform.randomness.new_id(), False
        self._is_too_long = False
        saved = self._own_save()
        self._record = saved.record if saved else ""
        self._untouched = study if study.is_plain and not saved else None

    def _store(self, study: Study) -> bool:
        self._untouched, saved = None, self._own_save()
        fresh = self._as_save(study)
        if saved and saved.record not in (self._record, fresh.record):  # Another tab has written.
            if fresh.record == self._record:
                return True
            self._key = self._page.platform.randomness.new_id()
        try:
            self._library.put(self._key, fresh._replace(title=saved.title if saved else ""))
        except StorageError:
            if not self._is_failing:
                warning = tr("This game is not being saved: storage is blocked or full. Export it.")
                self._page.messages.refuse(warning)
            self._is_failing = True
            return False
        self._record, self._is_failing = fresh.record, False
        self._page.settings["last-game"] = self._key
        return True

    def _own_save(self) -> SavedGame | None:
        """A damaged save is left alone, and the study goes on under another key."""
        try:
            return self._library.get(self._key)
        except DamagedSave:
            self._key = self._page.platform.randomness.new_id()
            return None

    def _as_save(self, study: Study) -> SavedGame:
        length, now = len(study.main_line.actions), self._page.platform.clock.now()
        return SavedGame(write_study(study), length, now, extras=self._extras())

    def _extras(self) -> dict[str, str]:
        return {**self._session.extras, STUDY_AT: _spelled(path_on_board(self._session))}

    async def _show_address_later(self, study: Study) -> None:
        await self._page.platform.clock.sleep(_LINK_DELAY_MS)
        self._show_address(study, True)

    def _show_address(self, study: Study, is_stored: bool) -> None:
        detail = json.dumps([is_stored, self._extras()])
        self._page.navigator.show(Address(self._link(study), STUDY_SCREEN + self._key, detail))

    def _link(self, study: Study) -> str:
        """A link is full before a record is. A reload then finds the rest in storage."""
        try:
            link, self._is_too_long = write_study_link(study), False
        except Refusal:
            if not self._is_too_long:
                warning = tr("This study is too long for a link. To pass it on, export it.")
                self._page.messages.refuse(warning)
            link, self._is_too_long = write_link(study.main_line), True
        return link


def open_saved_study(page: Page, key: str, saved: SavedGame) -> None:
    """Raises `DamagedSave`."""
    _open(page, key, saved.study, dict(saved.extras))


def open_study_address(page: Page, address: Address) -> None:
    """As after Back, Forward or a reload. Raises `DamagedSave` or a `Refusal`."""
    key, (is_stored, extras) = address.screen.removeprefix(STUDY_SCREEN), json.loads(address.detail)
    saved = page.library.get(key) if is_stored else None
    _open(page, key, saved.study if saved else read_study_link(address.fragment), extras)


def receive_study(page: Page, study: Study) -> None:
    """From a link or a record. One that is already saved, word for word, is not saved twice."""
    record, saves = write_study(study), page.library.readable()
    key = next((key for key, saved in saves.items() if saved.record == record), "")
    extras = saves[key].extras if key else {}
    open_study(page.session, study, origin=Origin.LINK, key=key, extras=extras)


def _open(page: Page, key: str, study: Study, extras: dict[str, str]) -> None:
    place = extras.pop(STUDY_AT, "")
    path = next((path for path in study.paths() if _spelled(path) == place), None)
    open_study(page.session, study, path, Origin.SAVE, key, extras)


def _spelled(path: Path) -> str:
    return " ".join(("start", *map(str, path)))
