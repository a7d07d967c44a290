"""Giving a game out as a record or a picture."""

from force_core import write_study
from force_core.drawing import position_svg
from force_core.drawing.pictures import HEIGHT_TO_WIDTH
from force_core.drawing.theme import Theme
from force_page.features.files.view import EXPORT_PNG, EXPORT_RECORD, EXPORT_SVG, export_html
from force_page.language import tr
from force_page.page import Page
from force_page.state.aids import shows_race
from force_page.state.commands import EXPORT
from force_page.state.studying import study_on_board
from force_page.ui.names import colour_names


class Exporting:
    def __init__(self, page: Page) -> None:
        self._page, self._files = page, page.platform.files
        self._task = page.new_task_slot()
        page.commands.handle(EXPORT_RECORD, self._download_record)
        page.commands.handle(EXPORT_SVG, self._download_svg)
        page.commands.handle(EXPORT_PNG, lambda: self._task.start(self._download_png()))

    def open(self) -> None:
        markup = export_html(study_on_board(self._page.session), self._page.library.is_failing)
        self._page.sheet.show(EXPORT, tr("Export"), markup)

    def _picture(self) -> str:
        """The board as the player sees it."""
        page = self._page
        theme = Theme.DARK if page.document.is_dark() else Theme.LIGHT
        label = tr("to clear") if shows_race(page.session, page.settings) else ""
        return position_svg(page.session.history.shown, colour_names(), theme, label)

    def _download_record(self) -> None:
        self._files.download("game.force", write_study(study_on_board(self._page.session)))

    def _download_svg(self) -> None:
        self._files.download("force.svg", self._picture(), "image/svg+xml")

    async def _download_png(self) -> None:
        await self._files.download_png("force.png", self._picture(), HEIGHT_TO_WIDTH)
