"""Backing up and restoring."""

from time import gmtime

from force_page.dialogs.backup import view
from force_page.language import tr
from force_page.page import Page
from force_page.screen import Dialog, Screen
from force_page.state.commands import BACKUP, Command
from force_page.state.events import StoreChanged
from force_page.store.backup import back_up, restore
from force_page.store.backup_file import BadBackup, is_backup
from force_page.ui.controls import paragraph
from force_page.ui.news import refusal_sentence

_DAY_IN_SECONDS = 24 * 60 * 60


class Backup(Dialog):
    def __init__(self, page: Page) -> None:
        super().__init__(page)
        self.commands.handle(view.DOWNLOAD, self._download)
        self.commands.handle(view.CHOOSE, page.platform.files.choose)

    def open(self, opener: Command, screen: Screen) -> None:
        self._show()

    def _show(self, report: str = "") -> None:
        page = self.page
        warning = paragraph(refusal_sentence(), "refusal") if page.store.entries.refused else ""
        markup = f"{warning}{view.backup_html(report)}<div id='backup-note'></div>"
        page.sheet.show(BACKUP, tr("Backup"), markup)
        self._note = page.document.find("#backup-note")
        if report:
            page.document.find("#backup-report").focus()

    def draw(self) -> None:
        self._note.show_controls(self.page.storage_note.html())

    def take(self, data: str | bytes | None) -> bool:
        """Restore `data`, if it is meant as a backup. `None` is a file that could not be read."""
        if self.page.sheet.opener != BACKUP and not (data and is_backup(data)):
            return False
        self._show(view.refusal_html(None) if data is None else self._restore(data))
        return True

    def _restore(self, data: str | bytes) -> str:
        try:
            report = restore(self.page.store, data)
        except BadBackup as fault:
            return view.refusal_html(fault)
        self.page.events.publish(StoreChanged())
        return view.changes_html(report)

    def _download(self) -> None:
        platform = self.page.platform
        year, month, day, *_ = gmtime(platform.clock.today() * _DAY_IN_SECONDS)
        name = f"force-backup-{year}-{month:02}-{day:02}.json"
        platform.files.download(name, back_up(self.page.store))
        self._show(view.downloaded_html(name))
