"""Asking the browser to keep the storage, and telling the player if it will not."""

from collections.abc import Awaitable

from force_page.language import tr
from force_page.platform.services import Installing, Persistence
from force_page.state.commands import BACKUP, Command
from force_page.state.tasks import TaskSlot
from force_page.store.preferences import Preference
from force_page.store.store import Store
from force_page.ui.controls import Button, paragraph, row

INSTALL = Command("install")


class StorageNote:
    """Firefox puts the question to the player, so it waits until there is something to lose."""

    def __init__(self, store: Store, persistence: Persistence, task: TaskSlot) -> None:
        self._store, self._persistence, self._task = store, persistence, task
        self._has_asked = self.is_at_risk = False

    def start(self) -> None:
        self._store.entries.on_change(self._entry_changed)
        self._entry_changed(None)

    def html(self) -> str:
        """Once it has been shown, Home stops pointing to it."""
        if not self.is_at_risk:
            return ""
        self._store.preferences[Preference.STORAGE_NOTE_SEEN] = "yes"
        return f"<div id='storage-note'>{_note_html(self._persistence.installing())}</div>"

    def button(self) -> Button | None:
        if self.is_at_risk and not self._store.preferences[Preference.STORAGE_NOTE_SEEN]:
            return Button(BACKUP, tr("Keep your progress"), "archive")
        return None

    def _entry_changed(self, name: str | None) -> None:
        if self._has_asked:
            return
        store = self._store
        names = store.entries.names() if name is None else [name]
        if any(store.collection_of(each) is not store.preferences for each in names):
            self._has_asked = True
            self._task.start(self._ask())

    def install(self) -> None:
        self._task.start(self._ask(after=self._persistence.install()))

    async def _ask(self, after: Awaitable[None] | None = None) -> None:
        if after:
            await after
        self.is_at_risk = not await self._persistence.request()


def _note_html(way: Installing) -> str:
    """For a browser that has not promised to keep the storage."""
    risk = tr(
        "This browser may clear your games and progress if you stay away or space runs low. "
        "Keep a backup."
    )
    match way:
        case Installing.PROMPT:
            advice = paragraph(tr("Installing FORCE helps to keep them."))
            advice += row(Button(INSTALL, tr("Install FORCE"), "plus"))
        case Installing.HOME_SCREEN:
            advice = _with_move(tr("To keep them, install FORCE: Share, then Add to Home Screen."))
        case Installing.DOCK:
            advice = _with_move(tr("To keep them, install FORCE: File, then Add to Dock."))
        case Installing.UNAVAILABLE:
            advice = ""
    return paragraph(risk) + advice


def _with_move(steps: str) -> str:
    """Safari gives an installed app a storage of its own."""
    return paragraph(f"{steps} {tr('The app starts empty: back up here, and restore there.')}")
