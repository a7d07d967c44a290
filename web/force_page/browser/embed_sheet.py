"""The sheet that gives a blog snippet for the game or the puzzle on the table."""

from pyscript import window

from force_core.drawing.snippet import Kind, snippet
from force_page.browser.clipboard import copy
from force_page.browser.dom import Event, by_id, listen
from force_page.browser.page import Page
from force_page.language import tr
from force_page.puzzles.solving import Solving
from force_page.view.embed_form import embed_form_html
from force_page.view.embed_words import poster_words

_THIS_COMPUTER = "localhost", "127.0.0.1", "[::1]"


class EmbedSheet:
    def __init__(self, page: Page) -> None:
        self._table, self._sheet = page.table, page.sheet
        self._game = page.table.shown
        self._solving: Solving | None = None
        page.commands |= {"embed": self._open, "copy-embed": self._copy}
        listen(by_id("sheet"), "input", self._edit)

    def _open(self) -> None:
        guide = self._table.guide
        self._solving = guide if isinstance(guide, Solving) else None
        self._game = self._solving.puzzle.game if self._solving else self._table.shown
        only_here = window.location.hostname in _THIS_COMPUTER
        self._sheet.show(tr("Embed in a blog"), embed_form_html(only_here, bool(self._solving)))
        self._refresh()

    def _edit(self, event: Event) -> None:
        if event.target.matches("[name^='embed-']"):
            self._refresh()

    def _refresh(self) -> None:
        kind = Kind(self._sheet.value("embed-kind", Kind.PLAY))
        base = window.URL.new(".", window.location.href).href
        title = self._sheet.value("embed-title")
        words, fragment = poster_words(self._game, kind), None
        if self._solving:
            words = words._replace(standing=self._solving.task(), activate=tr("Solve the puzzle"))
            fragment = self._solving.fragment
        html = snippet(self._game, base, kind, title, fragment=fragment, words=words)
        self._sheet.field("snippet").value = html
        by_id("embed-preview").innerHTML = html
        by_id("embed-copied").textContent = ""

    async def _copy(self) -> None:
        field, status = self._sheet.field("snippet"), by_id("embed-copied")
        if await copy(field.value):
            status.textContent = tr("Copied.")
        else:
            field.focus()
            field.select()
            status.textContent = tr("The snippet is selected: copy it from the box.")
