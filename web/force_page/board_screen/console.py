"""A prompt, a meter and buttons. In table mode each player has one."""

from collections.abc import Callable, Iterable

from force_page.board.gestures.laying import Laying
from force_page.board_screen.meter import Meter
from force_page.platform.dom import Element
from force_page.ui.controls import paragraph
from force_page.ui.panel import Panel
from force_page.ui.stars import stars_html
from force_page.ui.text import text_html


class ConsoleView:
    def __init__(self, root: Element, names: Callable[[], Iterable[str]]) -> None:
        self._names = names
        self._prompt = root.find(".prompt")
        self._meter = Meter(root.find(".meter-slot"))
        self._actions = root.find(".actions")
        self._laying: Laying | None = None

    def draw(self, panel: Panel, laying: Laying | None = None) -> None:
        self._laying = laying
        self.draw_meter()
        self._actions.show_controls("".join(map(str, panel.buttons)))
        words = paragraph(panel.detail, "refusal" if panel.is_warning else "", self._names())
        title = text_html(panel.title, self._names())
        if panel.stars:
            title += stars_html(panel.stars, arriving=True)
        self._prompt.show_fitted(f"<h2>{title}</h2>{words}")  # Last: it measures.

    def draw_meter(self) -> None:
        self._meter.draw(self._laying)
