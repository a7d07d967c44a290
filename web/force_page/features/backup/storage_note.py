"""Asking the browser to keep the storage, and saying so in My games if it will not."""

from collections.abc import Awaitable

from force_page.features.backup import view
from force_page.page import Page


class StorageNote:
    """Firefox puts the question to the player, so it waits until they look at their games."""

    def __init__(self, page: Page) -> None:
        self._page, self._persistence = page, page.platform.persistence
        self._task = page.new_task_slot()
        self._has_asked = False
        self._is_at_risk = False
        page.commands.handle(view.INSTALL, self._install)

    def html(self) -> str:
        if not self._has_asked:
            self._has_asked = True
            self._task.start(self._ask())
        return f"<div id='storage-note'>{self._content()}</div>"

    def _content(self) -> str:
        return view.storage_note_html(self._persistence.installing()) if self._is_at_risk else ""

    def _install(self) -> None:
        self._task.start(self._ask(after=self._persistence.install()))

    async def _ask(self, after: Awaitable[None] | None = None) -> None:
        if after:
            await after
        self._is_at_risk = not await self._persistence.request()
        for note in self._page.document.find("#sheet").find_all("#storage-note"):
            note.show(self._content())
