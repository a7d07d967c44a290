"""Giving a game out as a record."""

from force_core import write_study
from force_page.features.files.view import EXPORT_RECORD, export_html
from force_page.language import tr
from force_page.page import Page
from force_page.state.commands import EXPORT
from force_page.state.studying import study_on_board


class Exporting:
    def __init__(self, page: Page) -> None:
        self._page, self._files = page, page.platform.files
        page.commands.handle(EXPORT_RECORD, self._download_record)

    def open(self) -> None:
        markup = export_html(study_on_board(self._page.session))
        self._page.sheet.show(EXPORT, tr("Export"), markup)

    def _download_record(self) -> None:
        self._files.download("game.force", write_study(study_on_board(self._page.session)))
