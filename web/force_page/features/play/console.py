"""A prompt, a meter and buttons. In table mode each player has one."""

from force_core.drawing.markup import escape
from force_core.rules.band import MAX_LENGTH
from force_core.rules.board import SIZE
from force_page.board.gestures.laying import Laying
from force_page.language import decimal, tr
from force_page.platform.dom import Element
from force_page.ui.controls import paragraph
from force_page.ui.panel import Panel
from force_page.ui.text import text_html


class ConsoleView:
    def __init__(self, root: Element) -> None:
        self._prompt = root.find(".prompt")
        self._meter = root.find(".meter-slot")
        self._actions = root.find(".actions")
        self._laying: Laying | None = None

    def draw(self, panel: Panel, laying: Laying | None = None) -> None:
        self._laying = laying
        self.draw_meter()
        self._actions.show_controls("".join(map(str, panel.buttons)))
        words = paragraph(panel.detail, "refusal" if panel.is_warning else "")
        self._prompt.show_fitted(f"<h2>{text_html(panel.title)}</h2>{words}")  # Last: it measures.

    def draw_meter(self) -> None:
        self._meter.show(_meter_html(self._laying) if self._laying else "")


def _meter_html(laying: Laying) -> str:
    """How much further the band being laid can stretch."""
    most = MAX_LENGTH - SIZE
    left = laying.draft.stretch_left if laying.draft else most
    label = escape(tr("Stretch left"))
    share = max(left, 0) / most
    return (
        f"<div class='meter band-{len(laying.position.bands)} {'spent' if left < 0 else ''}'"
        f" role='meter' aria-label='{label}' aria-valuemin='0' aria-valuemax='{most}'"
        f" aria-valuenow='{max(left, 0):.1f}'><span>{label}</span>"
        f"<i><b style='width:{share:.1%}'></b></i><span>{decimal(left)}</span></div>"
    )
