"""One profile's collections, and what concerns them all."""

from collections.abc import Callable
from typing import Any

from force_page.platform import Platform
from force_page.store.boards import Boards
from force_page.store.collection import Added, Collection, Texts
from force_page.store.daily import DailySteps, DailyTimes
from force_page.store.drafts import BoardDrafts, PositionDrafts
from force_page.store.entries import Entries
from force_page.store.migrations.drafts import convert_drafts
from force_page.store.preferences import Preferences
from force_page.store.progress import PassedLessons
from force_page.store.puzzles import Attempts, SolvedPuzzles
from force_page.store.training import TrainingResults


class _Unknown(Texts):
    """What a later release has stored is carried along in backups."""

    prefix = ""


class Store:
    def __init__(self, platform: Platform, profile: str = "") -> None:
        self._storage = platform.storage
        self.entries = entries = Entries(platform.storage, platform.tab_storage, profile)
        self.tab_id = platform.randomness.new_id()[-8:]
        """What this tab's changes are counted under in a revision."""

        self.preferences = Preferences(entries)
        self.boards = Boards(entries)
        self.board_drafts = BoardDrafts(entries, self.tab_id)
        self.position_drafts = PositionDrafts(entries, self.tab_id)

        self.passed_lessons = PassedLessons(entries)
        self.solved_puzzles = SolvedPuzzles(entries)
        self.attempts = Attempts(entries, self.solved_puzzles)
        self.daily_steps, self.daily_times = DailySteps(entries), DailyTimes(entries)
        self.training_results = TrainingResults(entries)

        self._unknown = _Unknown(entries)

    def start(self, on_change_elsewhere: Callable[[], None]) -> None:
        """An embed, which saves nothing, never calls this."""

        def changed_elsewhere(full_name: str | None) -> None:
            self.entries.changed_elsewhere(full_name)
            convert_drafts(self, by_other_tab=True)
            on_change_elsewhere()

        self.entries.start(self.add_entry)
        convert_drafts(self)
        self._storage.on_change(changed_elsewhere)

    def collection_of(self, name: str) -> Collection[Any]:
        collections = (each for each in vars(self).values() if isinstance(each, Collection))
        owners = (each for each in collections if name.startswith(each.prefix))
        return max(owners, key=lambda each: len(each.prefix))

    def add_entry(self, name: str, text: str) -> Added:
        collection = self.collection_of(name)
        return collection.add_text(name[len(collection.prefix) :], text)
