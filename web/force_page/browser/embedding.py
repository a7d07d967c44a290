"""The page inside somebody's blog. web/embed.js has prepared it by the time that this runs."""

from pyscript import document, window

from force_core import Game, Refusal, read_link, write_link
from force_core.drawing.snippet import Kind
from force_core.rules.position import opponent
from force_page.browser.dom import by_id, listen
from force_page.browser.page import Page
from force_page.embed_guides import DiagramGuide, PlayGuide, ReplayGuide
from force_page.language import explain, tr
from force_page.table import Computer
from force_page.view.controls import Button

_LEVEL = 3


class Embedding:
    """An embed shows its link and saves nothing."""

    def __init__(self, page: Page) -> None:
        self._page = page
        self._table = table = page.table
        kind = Kind(document.documentElement.getAttribute("data-embed") or Kind.PLAY)
        guides = {
            Kind.PLAY: PlayGuide(self._strayed),
            Kind.REPLAY: ReplayGuide(),
            Kind.DIAGRAM: DiagramGuide(),
        }
        self._guide = guides[kind]
        table.open(table.game, guide=self._guide)
        listen(window, "hashchange", self.open_link)
        table.watchers.append(self._follow_position)
        page.commands |= {"reset": self._reset, "oppose": self._toggle_computer}
        if kind is Kind.DIAGRAM:
            # Keys run these too, and a diagram stays still.
            page.commands |= dict.fromkeys(("undo", "redo"), lambda: None)
        rules = Button("rules", tr("Rules"), "help", "round")
        document.querySelector("header nav").innerHTML = str(rules)
        by_id("full-game").textContent = tr("Full game")

    def open_link(self, _: object = None) -> None:
        table = self._table
        if table.guide.fragment:  # The new link must not inherit a puzzle's guide.
            table.open(Game(), guide=self._guide)
        if window.location.hash:
            try:
                self._page.open_link(window.location.hash, table.open)
            except Refusal as refusal:
                table.tell(explain(refusal), refused=True)
        self._page.redraw()

    def _follow_position(self) -> None:
        by_id("full-game").hash = self._table.guide.fragment or write_link(self._table.shown)

    def _strayed(self) -> bool:
        posted = window.location.hash or write_link(Game())
        return bool(by_id("full-game").hash not in ("", posted))

    def _toggle_computer(self) -> None:
        """The reader keeps the side that is to move."""
        table = self._table
        computer = None if table.computer else Computer(opponent(table.position.turn), _LEVEL)
        table.open(table.shown, computer=computer)

    def _reset(self) -> None:
        with self._table.explaining():
            self._table.open(read_link(window.location.hash) if window.location.hash else Game())
