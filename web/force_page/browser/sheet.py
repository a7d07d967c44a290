"""The one dialog, in which every sheet is shown."""

from force_page.browser.dom import Controls, Event, by_id, listen
from force_page.language import tr
from force_page.view.controls import Button


class Sheet:
    def __init__(self) -> None:
        self._dialog = by_id("sheet")
        self._pressed_outside = False
        listen(self._dialog, "pointerdown", self._press)
        listen(self._dialog, "click", self._click)

    @property
    def is_open(self) -> bool:
        return bool(self._dialog.open)

    def show(self, title: str, markup: str) -> None:
        by_id("sheet-title").textContent = title
        by_id("sheet-close").innerHTML = str(Button("close", tr("Close"), "close", "round"))
        Controls(by_id("sheet-body")).show(markup)
        if not self.is_open:
            self._dialog.showModal()
            by_id("sheet-body").scrollTop = 0

    def close(self) -> None:
        self._dialog.close()

    def value(self, name: str, otherwise: str = "") -> str:
        """What the open sheet's field of that name holds."""
        selector = f"[name='{name}']:is(:checked, :not([type=radio]))"
        field = self.is_open and self._dialog.querySelector(selector)
        return str(field.value) if field else otherwise

    def _press(self, event: Event) -> None:
        self._pressed_outside = event.target == self._dialog

    def _click(self, event: Event) -> None:
        # A selection dragged out of a field also ends in a click on the backdrop.
        if self._pressed_outside and event.target == self._dialog:
            self.close()
