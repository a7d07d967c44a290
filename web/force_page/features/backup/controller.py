"""Backing up and restoring."""

from collections.abc import Callable
from time import gmtime

from force_page.features.backup import view
from force_page.language import tr
from force_page.page import Page
from force_page.state.commands import BACKUP
from force_page.state.events import StoreChanged
from force_page.store.backup import back_up, restore
from force_page.store.backup_file import BadBackup, is_backup

_DAY_IN_SECONDS = 24 * 60 * 60


class BackupController:
    def __init__(self, page: Page, storage_note: Callable[[], str]) -> None:
        self._page, self._storage_note = page, storage_note
        page.commands.handle(view.DOWNLOAD, self._download)
        page.commands.handle(view.CHOOSE, page.platform.files.choose)

    def open(self, report: str = "") -> None:
        self._page.sheet.show(BACKUP, tr("Backup"), view.backup_html(report) + self._storage_note())
        if report:
            self._page.document.find("#backup-report").focus()

    def take(self, data: str | bytes | None) -> bool:
        """Restore `data`, if it is meant as a backup. `None` is a file that could not be read."""
        if self._page.sheet.opener != BACKUP and not (data and is_backup(data)):
            return False
        self.open(view.refusal_html(None) if data is None else self._restore(data))
        return True

    def _restore(self, data: str | bytes) -> str:
        try:
            report = restore(self._page.store, data)
        except BadBackup as fault:
            return view.refusal_html(fault)
        self._page.events.publish(StoreChanged())
        return view.changes_html(report)

    def _download(self) -> None:
        platform = self._page.platform
        year, month, day, *_ = gmtime(platform.clock.today() * _DAY_IN_SECONDS)
        name = f"force-backup-{year}-{month:02}-{day:02}.json"
        platform.files.download(name, back_up(self._page.store))
        self.open(view.downloaded_html(name))
