"""Keeping the header and the open menu up to date."""

from collections.abc import Callable, Sequence

from force_page.features.menu.view import header_html, menu_html, status_html
from force_page.language import tr
from force_page.page import Page
from force_page.state.commands import BACKUP, EXPORT, MENU
from force_page.state.mode import GAME
from force_page.ui.controls import Button


class MenuController:
    def __init__(
        self,
        page: Page,
        switches: Sequence[Callable[[], Button]],
        themes: Callable[[], str],
        languages: Callable[[], str],
    ) -> None:
        """Other features own the `switches` and the choices of theme and language."""
        self._page, self._switches = page, switches
        self._themes, self._languages = themes, languages
        self._root = page.document.find("html")
        self._nav, self._status = page.document.find("header nav"), page.document.find("#status")
        self._offline = self._root.get("data-offline") or ""
        self._shown = ""
        page.commands.handle(MENU, self._show_menu)
        page.document.on_offline_change(self._offline_changed)
        page.add_view(self._draw)

    def _offline_changed(self) -> None:
        self._offline = self._root.get("data-offline") or ""
        self._draw()

    def _draw(self) -> None:
        page = self._page
        self._nav.show_controls(header_html())
        self._status.show_controls(status_html(self._storage_button(), self._offline))
        if page.sheet.opener == MENU and self._menu() != self._shown:
            self._show_menu()

    def _storage_button(self) -> Button | None:
        page = self._page
        if not page.store.entries.refused:
            return None
        if page.session.mode is GAME or page.dock.shown:
            return Button(EXPORT, tr("Not saved: export"), style="unsaved")
        return Button(BACKUP, tr("Not saved: back up"), style="unsaved")

    def _menu(self) -> str:
        switches = (switch() for switch in self._switches)
        is_game = self._page.session.mode is GAME
        return menu_html(is_game, switches, self._themes(), self._languages(), self._offline)

    def _show_menu(self) -> None:
        self._shown = self._menu()
        self._page.sheet.show(MENU, tr("Menu"), self._shown)
