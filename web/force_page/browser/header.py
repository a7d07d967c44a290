"""The header of the full game: its buttons, its menu, and word of saving and offline use."""

from pyscript import document, window

from force_page.browser.dom import Controls, by_id, listen
from force_page.browser.page import Page
from force_page.browser.translating import languages
from force_page.friends import welcome
from force_page.language import tr
from force_page.saves.keeper import Keeper
from force_page.view.menu import header_html, menu_html, status_html


class Header:
    def __init__(self, page: Page, keeper: Keeper) -> None:
        self._page, self._keeper = page, keeper
        self._nav = Controls(document.querySelector("header nav"))
        self._status = Controls(by_id("status"))
        self._offline = ""
        self._read_offline_state()
        page.panel.facing = page.settings["table-mode"] == "on"
        page.views.append(self.draw)
        page.commands |= {"menu": self._show_menu, "table-mode": self._toggle_table_mode}
        listen(window, "force:offline", self._read_offline_state)

    def draw(self) -> None:
        self._nav.show(header_html())
        self._status.show(status_html(self._keeper.failing, self._offline))

    def _read_offline_state(self, _: object = None) -> None:
        self._offline = document.documentElement.getAttribute("data-offline") or ""
        self.draw()

    def _show_menu(self) -> None:
        page = self._page
        sound = page.settings["sound"] != "off"
        menu = menu_html(page.panel.facing, sound, self._offline, languages().values())
        page.sheet.show(tr("Menu"), menu)

    def _toggle_table_mode(self) -> None:
        panel = self._page.panel
        panel.facing = not panel.facing
        self._page.settings["table-mode"] = "on" if panel.facing else ""
        welcome(self._page.table, self._page.settings)  # Its first screen has no room for lessons.
        self._page.sheet.close()
