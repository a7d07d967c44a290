"""Putting the page together."""

from pyscript import document, window

from force_core import Refusal, read_link
from force_page.browser.dom import by_id, listen
from force_page.browser.embed_sheet import EmbedSheet
from force_page.browser.embedding import Embedding
from force_page.browser.header import Header
from force_page.browser.importing import Importing
from force_page.browser.my_games import MyGames
from force_page.browser.page import Page
from force_page.browser.playing import Playing
from force_page.browser.saving import Saving
from force_page.browser.sharing import Sharing
from force_page.friends import Friends
from force_page.language import explain


def start() -> None:
    page = Page()
    if document.documentElement.hasAttribute("data-embed"):
        _start_embed(page)
    else:
        _start_full_game(page)
    page.redraw()
    by_id("game").setAttribute("data-ready", "")


def _start_full_game(page: Page) -> None:
    saving = Saving(page)
    Playing(page, Friends)
    Header(page, saving.keeper)
    MyGames(page, saving)
    Importing(page, saving)
    Sharing(page, saving.keeper)
    EmbedSheet(page)
    saving.restore()


def _start_embed(page: Page) -> None:
    """An embed shows its link and saves nothing."""
    Playing(page, lambda: page.table.guide)
    Embedding(page)

    def open_link(_: object = None) -> None:
        if window.location.hash:
            try:
                page.table.open(read_link(window.location.hash))
            except Refusal as refusal:
                page.table.tell(explain(refusal), refused=True)
        page.redraw()

    listen(window, "hashchange", open_link)
    open_link()
