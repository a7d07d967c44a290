"""Switching the language. web/boot/language.js has chosen the first one before Python starts."""

import json

from force_core.language import Language
from force_page import language
from force_page.page import Page
from force_page.state.commands import CommandWith
from force_page.store.preferences import Preference
from force_page.ui.controls import Button

USE_LANGUAGE = CommandWith("language", str)


class LanguageController:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._root = page.document.find("html")
        catalogues = json.loads(page.document.data("catalogues"))
        self._languages = {code: Language(**fields) for code, fields in catalogues.items()}
        page.commands.handle_with(USE_LANGUAGE, self._switch)
        language.use(self._languages[self._root.get("lang") or "en"])

    def buttons_html(self) -> str:
        def button(each: Language) -> Button:
            is_in_use = each.code == language.in_use().code
            return Button(USE_LANGUAGE(each.code), each.name, "globe", pressed=is_in_use)

        return "".join(
            f"<span lang='{code}' style='display:grid'>{button(each)}</span>"
            for code, each in self._languages.items()
        )

    def _switch(self, code: str) -> None:
        self._page.preferences[Preference.LANGUAGE] = code
        language.use(self._languages[code])
        self._root.set("lang", code)
        self._page.messages.clear()  # They are already worded, in the old language.
        # The parameter outranks the setting, so it must not bring the old language back.
        self._page.platform.history.replace_parameter("lang", code)
