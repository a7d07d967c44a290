"""Backing up and restoring."""

from collections.abc import Callable, Container, Mapping
from time import gmtime

from force_page.features.backup import view
from force_page.features.backup.file import BadBackup, is_backup, read_backup, write_backup
from force_page.features.backup.merging import Merge
from force_page.language import tr
from force_page.page import Page
from force_page.state.commands import BACKUP

_DAY_IN_SECONDS = 24 * 60 * 60


class BackupController:
    def __init__(
        self,
        page: Page,
        unstored: Callable[[], Mapping[str, str]],
        on_restored: Callable[[Container[str]], None],
    ) -> None:
        """`unstored` gives the entries that storage refused. `on_restored` gets those written."""
        self._page, self._storage = page, page.platform.storage
        self._unstored, self._on_restored = unstored, on_restored
        page.commands.handle(view.DOWNLOAD, self._download)
        page.commands.handle(view.CHOOSE, page.platform.files.choose)

    def open(self, report: str = "") -> None:
        self._page.sheet.show(BACKUP, tr("Backup"), view.backup_html(report))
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
            entries = read_backup(data)
        except BadBackup as fault:
            return view.refusal_html(fault)
        merge = Merge(self._storage)
        merge.add(entries)
        if merge.written:
            self._on_restored(merge.written)
        return view.changes_html(merge.changes)

    def _download(self) -> None:
        platform = self._page.platform
        stored = {name: self._storage.read(name) or "" for name in self._storage.names()}
        year, month, day, *_ = gmtime(platform.clock.today() * _DAY_IN_SECONDS)
        name = f"force-backup-{year}-{month:02}-{day:02}.json"
        platform.files.download(name, write_backup({**stored, **self._unstored()}))
        self.open(view.downloaded_html(name))
