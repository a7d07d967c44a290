"""Switching the theme. web/boot/theme.js has applied the remembered one before the first paint."""

from force_core.drawing.theme import Theme
from force_page.language import tr
from force_page.page import Page
from force_page.state.commands import CommandWith
from force_page.store.preferences import Preference
from force_page.ui.controls import Button

USE_THEME = CommandWith("theme", str)
_SYSTEM = "system"


class ThemeController:
    def __init__(self, page: Page) -> None:
        self._preferences, self._root = page.preferences, page.document.find("html")
        self._chosen = self._root.get("data-theme") or _SYSTEM
        page.commands.handle_with(USE_THEME, self._switch)

    def buttons_html(self) -> str:
        names = {_SYSTEM: tr("System"), Theme.DARK: tr("Dark"), Theme.LIGHT: tr("Light")}
        return "".join(
            str(Button(USE_THEME(theme), name, pressed=theme == self._chosen))
            for theme, name in names.items()
        )

    def _switch(self, choice: str) -> None:
        theme = choice if choice in tuple(Theme) else None
        self._chosen = theme or _SYSTEM
        self._preferences[Preference.THEME] = theme or ""
        self._root.set("data-theme", theme)
