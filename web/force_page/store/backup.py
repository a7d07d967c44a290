"""Backing up a profile, and restoring one. Nothing is removed, and no work is written over."""

from collections import Counter
from collections.abc import Mapping
from enum import Enum, auto

from force_page.store.backup_file import write_backup
from force_page.store.collection import Change
from force_page.store.drafts import Drafts
from force_page.store.live_games import LiveSaves
from force_page.store.preferences import Preference, Preferences
from force_page.store.progress import Progress
from force_page.store.store import Store


class Restored(Enum):
    PROFILE_ADDED = auto()
    GAME_ADDED = auto()
    GAME_UPDATED = auto()
    GAME_COPIED = auto()
    """It differs from the game here, and is kept beside it."""
    BOARD_ADDED = auto()
    DRAFT = auto()
    RESULT_ADDED = auto()
    PROGRESS = auto()
    SETTING = auto()
    NOT_STORED = auto()


_OF_A_GAME = {
    Change.ADDED: Restored.GAME_ADDED,
    Change.UPDATED: Restored.GAME_UPDATED,
    Change.COPIED: Restored.GAME_COPIED,
}


def entries_of(store: Store) -> dict[str, str]:
    """With what storage has refused, too."""
    names = filter(_may_travel, store.entries.names())
    return {name: store.entries.read(name) or "" for name in names}


def _may_travel(name: str) -> bool:
    """A file must neither give away a live game's keys, nor choose where the page connects."""
    return not name.startswith((LiveSaves.prefix, Preferences.prefix + Preference.RELAY))


def back_up(store: Store) -> str:
    """The text of a file that names nobody."""
    return write_backup(entries_of(store))


def restore_entries(store: Store, texts: Mapping[str, str]) -> Counter[Restored]:
    """Each entry is one write, so a restore can stop anywhere."""
    entries, games = store.entries, store.games.prefix
    report: Counter[Restored] = Counter()
    entries.retry()
    refused_before = set(entries.refused)
    # If room is short, the small entries should not be the ones left out.
    names = filter(_may_travel, filter(entries.can_hold, texts))
    for name in sorted(names, key=lambda name: name.startswith(games)):
        change = store.add_entry(name, texts[name]).change
        if refused := set(entries.refused) - refused_before:
            # The file still has it, and the tab's own room is needed for the player's new work.
            entries.give_up(refused.pop())
            report[Restored.NOT_STORED] += 1
        elif change is not Change.NONE:
            report[_kind(store, name, change)] += 1
    store.migrate()
    return report


def _kind(store: Store, name: str, change: Change) -> Restored:
    collection = store.collection_of(name)
    if collection is store.games:
        return _OF_A_GAME[change]
    if collection is store.boards:
        return Restored.BOARD_ADDED
    if collection is store.results:
        return Restored.RESULT_ADDED
    if isinstance(collection, Drafts):
        return Restored.DRAFT
    return Restored.PROGRESS if isinstance(collection, Progress) else Restored.SETTING
