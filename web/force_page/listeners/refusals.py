"""Saying that storage has refused a write."""

from force_page.language import tr
from force_page.page import Page
from force_page.state.commands import BACKUP
from force_page.ui.controls import Button
from force_page.ui.news import refusal_sentence


class RefusalNotice:
    """The prompt says it once, and the header until it is over. A sheet has a header of its own."""

    def __init__(self, page: Page) -> None:
        self._page, self._entries = page, page.store.entries
        self._status, self._in_sheet = map(page.document.find, ("#status", "#sheet-unsaved"))
        self._has_warned = False
        self._entries.on_change(self._entry_changed)

    def _entry_changed(self, _: str | None) -> None:
        messages = self._page.messages
        if self._entries.refused and not self._has_warned:
            messages.refuse(refusal_sentence())
        elif self._has_warned and not self._entries.refused:
            messages.withdraw(refusal_sentence())
        self.draw()

    def draw(self) -> None:
        self._has_warned = bool(self._entries.refused)
        button = str(Button(BACKUP, tr("Not saved"), style="unsaved")) if self._has_warned else ""
        self._status.show_controls(button)
        self._in_sheet.show_controls(
            button if self._page.sheet.opener not in (None, BACKUP) else ""
        )
