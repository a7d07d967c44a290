"""The page's language. web/boot/language.js has chosen the first one before Python starts."""

import json
from contextlib import suppress

from pyodide.ffi import JsException
from pyscript import document, window

from force_core.language import Language
from force_page import language
from force_page.browser.dom import by_id
from force_page.browser.page import Page


class Translating:
    def __init__(self, page: Page) -> None:
        self._page = page
        page.commands["language"] = self._switch
        self._use(document.documentElement.lang)

    def _use(self, code: str) -> None:
        language.use(languages()[code])
        document.documentElement.lang = code

    def _switch(self, code: str) -> None:
        page = self._page
        page.settings["language"] = code
        self._use(code)
        # The parameter outranks the setting, so it must not bring the old language back.
        address = window.URL.new(window.location.href)
        if address.searchParams.has("lang"):
            address.searchParams.set("lang", code)
            with suppress(JsException):
                window.history.replaceState(window.history.state, "", address.href)
        if page.sheet.is_open:
            page.commands["menu"]()


def languages() -> dict[str, Language]:
    catalogues = json.loads(by_id("catalogues").textContent)
    return {code: Language(**fields) for code, fields in catalogues.items()}
