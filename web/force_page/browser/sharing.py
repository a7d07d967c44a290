"""Giving a game out: as a link, a record or a picture."""

from collections.abc import Awaitable, Coroutine

from pyodide.ffi import JsException
from pyscript import window

from force_core import write_link, write_record
from force_core.drawing import position_svg
from force_core.drawing.pictures import HEIGHT_TO_WIDTH
from force_page.browser.clipboard import copy
from force_page.browser.dom import js_object
from force_page.browser.downloads import download_png, download_text
from force_page.browser.page import Page
from force_page.language import tr
from force_page.saves.keeper import Keeper
from force_page.table import Table
from force_page.view.exchange import export_html, link_html
from force_page.view.words import colour_names


class Sharing:
    def __init__(self, page: Page, keeper: Keeper) -> None:
        self._table, self._sheet = table, sheet = page.table, page.sheet
        self._keeper = keeper
        page.commands |= {
            "share": self._share,
            "export": lambda: sheet.show(tr("Export"), export_html(table.game, keeper.failing)),
            "export-record": lambda: download_text("game.force", write_record(table.game)),
            "export-svg": lambda: download_text("force.svg", self._picture(), "image/svg+xml"),
            "export-png": lambda: download_png("force.png", self._picture(), HEIGHT_TO_WIDTH),
        }

    def _picture(self) -> str:
        return position_svg(self._table.shown, colour_names())

    def _share(self) -> Coroutine[object, object, None]:
        """A touch screen has a share sheet worth using. Elsewhere the link is copied."""
        fragment = self._table.guide.fragment or write_link(self._table.shown)
        url = _url(fragment)
        self._sheet.close()
        if hasattr(window.navigator, "share") and window.matchMedia("(pointer: coarse)").matches:
            return self._after_sharing(window.navigator.share(js_object(url=url)), fragment)
        return self._after_copying(copy(url), fragment)

    async def _after_sharing(self, sharing: Awaitable[None], fragment: str) -> None:
        try:
            await sharing
        except JsException as error:
            if error.name != "AbortError":
                await self._after_copying(copy(_url(fragment)), fragment)
        else:
            self._note_as_sent(fragment)

    async def _after_copying(self, copying: Awaitable[bool], fragment: str) -> None:
        copied = await copying
        self._note_as_sent(fragment)
        if copied:
            self._table.tell(_copied_notice(self._table))
        else:
            self._sheet.show(tr("Share link"), link_html(_url(fragment)))

    def _note_as_sent(self, fragment: str) -> None:
        """A link that stops before the reply, or is to a game since left, sends nobody's move."""
        table, guide = self._table, self._table.guide
        if table.cursor >= guide.post.reply and fragment == write_link(table.shown):
            guide.post = guide.post._replace(sent=fragment)
            self._keeper.save()


def _url(fragment: str) -> str:
    return f"{window.location.origin}{window.location.pathname}{fragment}"


def _copied_notice(table: Table) -> str:
    if table.guide.fragment:
        return tr("Link copied. Whoever opens it starts from the beginning.")
    if table.cursor < len(table.game.actions):
        return tr("Link copied. It stops at the position shown, without the later moves.")
    if table.position.outcome or table.computer:
        return tr("Link copied. It holds the whole game.")
    return tr("Link copied. Send it to your opponent, and open their reply.")
