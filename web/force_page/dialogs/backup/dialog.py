"""Backing up and restoring."""

import re
from collections import Counter
from time import gmtime

from force_page.dialogs.backup import view
from force_page.language import tr
from force_page.page import Page
from force_page.screen import Dialog, Screen
from force_page.state.commands import BACKUP, Command
from force_page.state.events import StoreChanged
from force_page.store.backup import Restored, back_up, restore_entries
from force_page.store.backup_file import WITH_PROFILES, BadBackup, is_backup, read_backup
from force_page.store.profile_backup import back_up_profiles, restore_as_new, restore_profiles
from force_page.ui.controls import paragraph
from force_page.ui.news import refusal_sentence

_DAY_IN_SECONDS = 24 * 60 * 60


class Backup(Dialog):
    def __init__(self, page: Page) -> None:
        super().__init__(page)
        self.commands.handle(view.DOWNLOAD, self._download)
        self.commands.handle(view.DOWNLOAD_ALL, self._download_all)
        self.commands.handle_with(view.RESTORE_FOR, self._restore_for)
        self.commands.handle(view.RESTORE_AS_NEW, self._restore_as_new)
        self._unclaimed: dict[str, str] = {}
        """The entries of a backup that names nobody, until the player says whose it is."""
        self.commands.handle(view.CHOOSE, page.platform.files.choose)

    def open(self, opener: Command, screen: Screen) -> None:
        self._show()

    def _show(self, report: str = "") -> None:
        page = self.page
        warning = paragraph(refusal_sentence(), "refusal") if page.store.entries.refused else ""
        owner = page.profiles.active if len(page.profiles.all()) > 1 else None
        markup = f"{warning}{view.backup_html(report, owner)}<div id='backup-note'></div>"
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
        profiles = self.page.profiles
        try:
            version, entries = read_backup(data)
            if version == WITH_PROFILES:
                return self._restored(restore_profiles(profiles, entries))
        except BadBackup as fault:
            return view.refusal_html(fault)
        if profiles.is_anonymous:
            return self._restored(restore_entries(self.page.store, entries))
        self._unclaimed = entries
        return view.whose_html(profiles.all())

    def _restore_for(self, profile_id: str) -> None:
        store = self.page.profiles.store_of(profile_id)
        self._show(self._restored(restore_entries(store, self._unclaimed)))

    def _restore_as_new(self) -> None:
        report = restore_as_new(self.page.profiles, tr("New player"), self._unclaimed)
        self._show(self._restored(report))

    def _restored(self, report: Counter[Restored]) -> str:
        self.page.events.publish(StoreChanged())
        return view.changes_html(report)

    def _download(self) -> None:
        profiles = self.page.profiles
        if profiles.is_anonymous:
            self._hand_over(back_up(self.page.store))
        else:
            self._hand_over(back_up_profiles(profiles, [profiles.active]), profiles.active.name)

    def _download_all(self) -> None:
        self._hand_over(back_up_profiles(self.page.profiles, self.page.profiles.all()))

    def _hand_over(self, text: str, owner: str = "") -> None:
        platform = self.page.platform
        year, month, day, *_ = gmtime(platform.clock.today() * _DAY_IN_SECONDS)
        words = "-".join(["force-backup", *re.findall(r"\w+", owner)])
        name = f"{words}-{year}-{month:02}-{day:02}.json"
        platform.files.download(name, text)
        self._show(view.downloaded_html(name))
