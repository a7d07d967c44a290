"""Putting the page together."""

from pyscript import document, window

from force_core import Refusal, read_link
from force_page.browser.dom import by_id, listen
from force_page.browser.embed_sheet import EmbedSheet
from force_page.browser.embedding import Embedding
from force_page.browser.page import Page
from force_page.browser.playing import Playing
from force_page.language import explain


def start() -> None:
    page = Page()
    Playing(page)
    if document.documentElement.hasAttribute("data-embed"):
        Embedding(page)
    else:
        EmbedSheet(page)

    def open_link(_: object = None) -> None:
        if window.location.hash:
            try:
                page.table.open(read_link(window.location.hash))
            except Refusal as refusal:
                page.table.tell(explain(refusal), refused=True)
        page.redraw()

    listen(window, "hashchange", open_link)
    open_link()
    by_id("game").setAttribute("data-ready", "")
