"""How much further the band being laid can stretch."""

from force_core.drawing.markup import escape
from force_core.rules.board import Edge
from force_page.board.gestures.laying import Laying
from force_page.language import decimal, tr
from force_page.platform.dom import Element


class Meter:
    """It changes with every move of the finger, so only its bar and its number are written."""

    def __init__(self, slot: Element) -> None:
        self._slot = slot
        self._parts: list[Element] = []

    def draw(self, laying: Laying | None) -> None:
        if laying is None:
            self._slot.show("")
            return
        position, board = laying.position, laying.board
        straight = board.height if position.next_band_edge is Edge.TOP else board.width
        most = position.next_band_limit - straight
        left = laying.draft.stretch_left if laying.draft else most
        if self._slot.show(_frame_html(position.next_band_index, most, left < 0)):
            self._parts = [self._slot.find(part) for part in (".meter", "b", ".amount")]
        meter, bar, number = self._parts
        meter.set("aria-valuenow", f"{max(left, 0):.1f}")
        bar.set("style", f"scale:{max(left, 0) / most:.3f} 1")
        number.show_text(decimal(left))


def _frame_html(band: int, most: int, is_spent: bool) -> str:
    label = escape(tr("Stretch left"))
    return (
        f"<div class='meter band-{band} {'spent' if is_spent else ''}' role='meter'"
        f" aria-label='{label}' aria-valuemin='0' aria-valuemax='{most}'>"
        f"<span>{label}</span><i><b></b></i><span><span class='amount'></span></span></div>"
    )
