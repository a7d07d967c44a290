"""The commands of the list of saved games."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from pyodide.ffi import JsException
from pyscript import document, window

from force_core import Game, write_record
from force_page.browser.dom import js_object
from force_page.browser.downloads import download_text
from force_page.browser.page import Page
from force_page.browser.saving import Saving
from force_page.friends import Friends
from force_page.language import tr
from force_page.saves.saved_game import DamagedSave
from force_page.saves.store import StorageError
from force_page.view.controls import paragraph
from force_page.view.game_list import game_list_html, rename_html

_PAGE_LENGTH = 10  # Each picture costs a replay of its game.


class MyGames:
    def __init__(self, page: Page, saving: Saving) -> None:
        self._table, self._sheet = page.table, page.sheet
        self._saving, self._shelf = saving, saving.shelf
        self._order: list[str] = []
        self._count = _PAGE_LENGTH
        self._deleted: dict[str, str] = {}
        page.commands |= {
            "games": self._open,
            "more-games": self._show_more,
            "resume": self._resume,
            "rename": self._ask_name,
            "save-name": self._rename,
            "delete": self._delete,
            "undelete": self._undelete,
            "rescue": lambda key: download_text(f"force-{key}.json", self._shelf.text(key) or ""),
        }

    def _open(self) -> None:
        self._order, self._count = self._shelf.keys(), _PAGE_LENGTH
        self._deleted.clear()
        self._show()

    def _show(self, warning: str = "") -> None:
        games = game_list_html(self._shelf, self._count, set(self._deleted), self._order, _date)
        self._sheet.show(tr("My games"), (paragraph(warning, "refusal") if warning else "") + games)

    def _show_more(self) -> None:
        self._count += _PAGE_LENGTH
        self._show()

    def _resume(self, key: str) -> None:
        self._sheet.close()
        self._saving.resume(key)

    def _ask_name(self, key: str) -> None:
        try:
            if saved := self._shelf.get(key):
                self._sheet.show(tr("Rename"), rename_html(key, saved))
                self._sheet.field("title").focus()
        except DamagedSave:
            self._show()

    @contextmanager
    def _changing(self) -> Iterator[None]:
        """Show the list afterwards, with a warning if the change could not be stored."""
        try:
            yield
        except (StorageError, DamagedSave):
            self._show(tr("That could not be stored. Storage may be blocked or full."))
        else:
            self._show()

    def _rename(self, key: str) -> None:
        with self._changing():
            if saved := self._shelf.get(key):
                game = saved.game.named(self._sheet.value("player1"), self._sheet.value("player2"))
                title = self._sheet.value("title").strip()
                self._shelf.put(key, replace(saved, title=title, record=write_record(game)))
                if key == self._saving.keeper.key and game != saved.game:
                    self._saving.resume(key)

    def _delete(self, key: str) -> None:
        with self._changing():
            text = self._shelf.text(key) or ""
            self._shelf.remove(key)
            self._deleted[key] = text
            if key == self._saving.keeper.key:
                self._table.open(Game(), guide=Friends())

    def _undelete(self, key: str) -> None:
        with self._changing():
            self._shelf.put(key, self._deleted[key])
            del self._deleted[key]


def _date(milliseconds: int) -> str:
    style = js_object(dateStyle="medium", timeStyle="short")
    try:
        dates = window.Intl.DateTimeFormat.new(document.documentElement.lang, style)
        return str(dates.format(float(milliseconds)))
    except (JsException, OverflowError):
        return ""  # A nonsensical date is no reason to hide a game.
