"""Saying that a write was refused, or that two versions had to be kept."""

from force_page.language import tr
from force_page.page import Page
from force_page.state.commands import BACKUP
from force_page.ui.controls import Button, paragraph


class RefusalNotice:
    """The prompt says it once. A sheet covers the prompt and the header, so it has its own line."""

    def __init__(self, page: Page) -> None:
        self._page, self._entries = page, page.store.entries
        self._slot = page.document.find("#sheet-unsaved")
        self._has_warned = False
        self._entries.on_change(self._entry_changed)
        page.add_view(self._draw)

    def _entry_changed(self, _: str | None) -> None:
        is_refusing = bool(self._entries.refused)
        if is_refusing and not self._has_warned:
            self._page.messages.refuse(_warning())
        self._has_warned = is_refusing
        self._draw()

    def _draw(self) -> None:
        self._has_warned = bool(self._entries.refused)
        opener, markup = self._page.sheet.opener, ""
        if opener and self._entries.refused:
            button = "" if opener == BACKUP else Button(BACKUP, tr("Back up"), "download")
            markup = f"{paragraph(_warning(), 'refusal')}{button}"
        self._slot.show_controls(markup)


def tell_of_copy(page: Page) -> None:
    page.messages.refuse(copy_sentence())


def copy_sentence() -> str:
    return tr("This was also changed elsewhere. Both versions are kept.")


def _warning() -> str:
    return tr("Your changes are not being saved: storage is blocked or full. Back them up.")
