"""One profile's collections, and what concerns them all."""

from collections.abc import Callable
from functools import partial
from typing import Any

from force_core.engine.ladder import Opponent
from force_page.platform import Platform
from force_page.state.address import Entry
from force_page.store.boards import Boards
from force_page.store.collection import Added, Change, Collection, Texts
from force_page.store.daily import DailySteps, DailyTimes
from force_page.store.drafts import BoardDrafts, PositionDrafts
from force_page.store.entries import Entries
from force_page.store.games import Games, is_sound
from force_page.store.head_to_head import PairResults
from force_page.store.junior import JuniorProgress
from force_page.store.live_games import LiveSaves
from force_page.store.migrations.drafts import convert_drafts, convert_editor_detail
from force_page.store.migrations.games import join_old_tabs_saves, move_band_draft, upgrade_save
from force_page.store.open_save import OpenSave
from force_page.store.picture import keep_picture
from force_page.store.preferences import Preference, Preferences
from force_page.store.progress import PassedLessons, StepStars
from force_page.store.puzzles import Attempts, SolvedPuzzles
from force_page.store.results import Results, next_opponent
from force_page.store.saved_game import SavedGame
from force_page.store.studies import caught_up
from force_page.store.tangles import TangleResults
from force_page.store.training import TrainingResults


class _Unknown(Texts):
    """What a later release has stored is carried along in backups."""

    prefix = ""


class Store:
    def __init__(self, platform: Platform, profile: str = "") -> None:
        self._storage, self._new_id = platform.storage, platform.randomness.new_id
        self.entries = entries = Entries(platform.storage, platform.tab_storage, profile)
        self.tab_id = platform.randomness.new_id()[-8:]
        """What this tab's changes are counted under in a revision."""

        self.games = Games(entries, upgrade_save)
        self.live = LiveSaves(entries)
        self.results = Results(entries)
        self.pair_results = PairResults(entries)
        self.preferences = Preferences(entries)
        self.boards = Boards(entries)
        self.board_drafts = BoardDrafts(entries, self.tab_id)
        self.position_drafts = PositionDrafts(entries, self.tab_id)

        self.passed_lessons = PassedLessons(entries)
        self.step_stars = StepStars(entries)
        self.solved_puzzles = SolvedPuzzles(entries)
        self.attempts = Attempts(entries, self.solved_puzzles)
        self.daily_steps, self.daily_times = DailySteps(entries), DailyTimes(entries)
        self.training_results = TrainingResults(entries)
        self.junior = JuniorProgress(entries)
        self.tangle_results = TangleResults(entries)

        self._unknown = _Unknown(entries)

    def start(self, on_change_elsewhere: Callable[[], None], on_copy: Callable[[], None]) -> None:
        """An embed, which saves nothing, never calls this.

        `on_copy` is called when a refused write finds room at last, but has to become a copy.
        """

        def merge_refused(name: str, text: str) -> None:
            if self.add_entry(name, text).change is Change.COPIED:
                on_copy()

        def changed_elsewhere(full_name: str | None) -> None:
            self.entries.changed_elsewhere(full_name)
            self.migrate(by_other_tab=True)
            on_change_elsewhere()

        self.entries.start(merge_refused)
        self.migrate()
        self._storage.on_change(changed_elsewhere)

    def start_beside(self, active: "Store") -> None:
        """Start the store of a profile other than the tab's own."""
        self.entries.start_beside(active.entries, self.add_entry)
        self._storage.on_change(self.entries.changed_elsewhere)

    def migrate(self, by_other_tab: bool = False) -> None:
        """It is run again and again, since a tab of an earlier release may still be writing."""
        join_old_tabs_saves(self.games, self.preferences)
        move_band_draft(self.games, self.preferences, self._new_id)
        convert_drafts(self, by_other_tab)

    def upgrade_entry(self, fragment: str, state: str, number: int) -> Entry:
        from force_page.store.migrations.history import upgrade_entry  # Few visits need it.

        convert = partial(convert_editor_detail, self)
        return upgrade_entry(self.games, convert, fragment, state, number)

    def open(self, key: str, saved: SavedGame) -> OpenSave:
        return OpenSave(self.games, self._new_id, key, saved)

    def open_new(self, identity: str, saved: SavedGame) -> OpenSave:
        """It is not stored yet. Its key is its identity, unless another save has that."""
        if self.games.with_identity(identity) or self.games.text(identity) is not None:
            key = self._new_id()
            return self.open(key, saved._replace(revisions={"play": {key: 1}}))
        return self.open(identity, saved.as_first_version())

    def catch_up_study(self, key: str, study: SavedGame) -> tuple[str, SavedGame]:
        """Bring it up to date with its game. Returns its key and its version afterwards."""
        game, save = self.games.get(study.details.study_of), self.open(key, study)
        if game and is_sound(game) and is_sound(study):
            save.write(caught_up(study, game.game))
        return save.key, save.saved

    def keep_picture(self) -> None:
        keep_picture(self._storage, self.games, self.preferences[Preference.LAST_GAME])

    def suggested_opponent(self) -> Opponent:
        return next_opponent(self.results.all(), self.preferences[Preference.LEVEL])

    def collection_of(self, name: str) -> Collection[Any]:
        collections = (each for each in vars(self).values() if isinstance(each, Collection))
        owners = (each for each in collections if name.startswith(each.prefix))
        return max(owners, key=lambda each: len(each.prefix))

    def add_entry(self, name: str, text: str) -> Added:
        collection = self.collection_of(name)
        return collection.add_text(name[len(collection.prefix) :], text)
