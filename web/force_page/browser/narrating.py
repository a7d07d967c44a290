"""What a screen reader hears: the names on the board, the position in words, and the news."""

from pyscript import document

from force_page.browser.dom import Region, by_id, later
from force_page.browser.page import Page
from force_page.gestures.laying import Laying
from force_page.language import tr
from force_page.view.descriptions import labels, position_html
from force_page.view.narrator import Moment, Narrator

_PAUSE_MS = 120  # Lets the board be drawn first, and makes one piece of news of a burst of changes.
_NEWS_KEPT = 6


class Narrating:
    def __init__(self, page: Page) -> None:
        self._page, self._table = page, page.table
        self._narrator = Narrator(page.table)
        self._targets = {spot: Region(target) for spot, target in page.keyboard.targets.items()}
        self._position = Region(by_id("position"))
        self._labelled: tuple[str, Moment] | None = None
        self._waiting = False
        page.views.append(self._catch_up_soon)
        # The news takes in the prompt, in its proper order and without its repetitions.
        by_id("prompt").setAttribute("aria-live", "off")

    def _catch_up_soon(self) -> None:
        if not self._waiting:
            self._waiting = True
            later(self._catch_up, _PAUSE_MS)

    def _catch_up(self) -> None:
        self._waiting = False
        tool = self._table.tool
        if tool.carried or (isinstance(tool, Laying) and tool.grip):
            return  # Letting go will redraw.
        news = self._narrator.news()
        if self._labelled != (wanted := (document.documentElement.lang, self._narrator.moment)):
            self._labelled = wanted
            self._relabel()
        if news:
            _say(news)

    def _relabel(self) -> None:
        for spot, label in labels(self._table).items():
            self._targets[spot].set("aria-label", label)
            self._targets[spot].set("role", "button")
        self._position.show(position_html(self._table))
        by_id("board").setAttribute("aria-label", tr("Board"))
        by_id("board").setAttribute("aria-describedby", "board-keys")
        by_id("moves").setAttribute("aria-label", tr("Moves"))


def _say(news: str) -> None:
    log, line = by_id("news"), document.createElement("p")
    line.textContent = news
    log.append(line)
    if log.childElementCount > _NEWS_KEPT:
        log.firstElementChild.remove()
