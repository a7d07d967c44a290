"""Saving the study on the board, and following other tabs."""

from typing import NamedTuple

from force_core import Game, Study
from force_core.rules.study import Path
from force_page.page import Page
from force_page.screens.study.editor import StudyEditor
from force_page.screens.study.versions import line_through
from force_page.state.address import Address
from force_page.state.details import Details
from force_page.state.seats import BOTH_HERE, Seats
from force_page.store.games import is_sound
from force_page.store.preferences import Preference
from force_page.store.revision import digest
from force_page.store.saved_game import SavedGame
from force_page.ui.news import copy_sentence


class StudyStart(NamedTuple):
    study: Study
    path: Path
    details: Details
    key: str = ""
    came_from: Address | None = None
    line: Game | None = None
    """The line to show, if not the one that `path` is on."""
    seats: Seats = BOTH_HERE
    names: tuple[str, str] = ("", "")
    """These two are of the game that was played, for playing on from its review."""
    starts_review: bool = False
    is_received: bool = False
    setup_cursor: int | None = None
    """How many actions to show, if it was left during the set-up."""
    has_ready_setup: bool = False
    """Whether the game's players were given their bands."""

    @property
    def first_own_action(self) -> int:
        """The index at which the review and the list of moves begin."""
        setup = self.study.setup
        is_given = self.has_ready_setup or setup.variant.composed_turn is not None
        return setup.setup_length if is_given else setup.variant.pegs


class StudySaving:
    """A game that is only looked over is not stored again: its address is enough."""

    def __init__(self, page: Page, editor: StudyEditor, start: StudyStart) -> None:
        self._page, self._store, self._editor = page, page.store, editor
        stored = self._store.games.get(start.key) if start.key else None
        if stored and stored.is_study and is_sound(stored):
            self._save = self._store.open(start.key, stored)
            return
        source = start.details.study_of
        identity = start.key or digest(f"study of {source}" if source else editor.versions.record)
        self._save = self._store.open_new(identity, self._on_board())
        # A link whose study has been changed here since is only looked at.
        if not start.key and self.key == identity and not editor.study.is_plain:
            self._save.store()

    @property
    def key(self) -> str:
        return self._save.key

    def save(self) -> None:
        self._follow(self._save.write(self._on_board(self._save.saved.title)))
        if self._save.is_stored:
            self._store.preferences[Preference.LAST_GAME] = self.key

    def follow_store(self) -> None:
        self._follow(self._save.refresh())

    def _follow(self, is_copy: bool) -> None:
        """Each tab keeps its own place in the study."""
        session, saved, versions = self._page.session, self._save.saved, self._editor.versions
        if saved.record != versions.record and is_sound(saved) and saved.study != versions.study:
            versions.start_over(saved.study)
            session.follow(line_through(saved.study, self._editor.path), BOTH_HERE, saved.details)
        if is_copy:
            self._page.messages.refuse(copy_sentence())

    def _on_board(self, title: str = "") -> SavedGame:
        study, now = self._editor.study, self._page.platform.clock.now()
        length = len(study.setup.actions) + len(study.end_of_line(()))
        return SavedGame(
            self._editor.versions.record, length, now, title, details=self._editor.details
        )
