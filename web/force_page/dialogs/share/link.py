"""Share's first and last tabs: the link, and the record."""

from force_core import Refusal, write_study
from force_page.dialogs.share.tabs import show_tab
from force_page.language import tr
from force_page.page import Page
from force_page.screen import Dialog, Screen
from force_page.state.commands import EXPORT, SEND_LINK, Command
from force_page.ui.controls import Button, paragraph, row, text_area

DOWNLOAD = Command("export-record")


class LinkAndRecord(Dialog):
    def __init__(self, page: Page) -> None:
        super().__init__(page)
        self._record = ""
        self.commands.handle(
            DOWNLOAD, lambda: page.platform.files.download("game.force", self._record)
        )

    def open(self, opener: Command, screen: Screen) -> None:
        show_tab(
            self.page,
            opener,
            self._record_html(screen) if opener == EXPORT else self._link_html(screen),
        )

    def _link_html(self, screen: Screen) -> str:
        try:
            url = self.page.shared_url(screen.link())
        except Refusal:
            return paragraph(
                tr("This study is too long for a link. To pass it on, export it."), "refusal"
            )
        box = text_area(
            "link", tr("Anybody can open this link, with no account."), url, readonly=True
        )
        return box + row(Button(SEND_LINK, tr("Share link"), "share", "primary"))

    def _record_html(self, screen: Screen) -> str:
        self._record = write_study(screen.study())
        box = text_area("record", tr("The record of this game"), self._record, readonly=True)
        return box + row(Button(DOWNLOAD, tr("Download it"), "download", "primary"))
