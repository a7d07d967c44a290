"""The one dialog, in which every sheet is shown."""

from pyscript import document

from force_page.browser.dom import Controls, Element, Event, by_id, focus_board, listen
from force_page.language import tr
from force_page.view.controls import Button


class _Body(Controls):
    def _focus_elsewhere(self, by_keyboard: bool) -> None:
        by_id("sheet-title").focus()  # A screen reader then says which sheet this is.


class Sheet:
    def __init__(self) -> None:
        self._dialog = by_id("sheet")
        self._pressed_outside = False
        self._opener = document.body
        self._close_button = Controls(by_id("sheet-close"))
        listen(self._dialog, "keydown", self._key)
        listen(self._dialog, "close", self._closed)
        listen(self._dialog, "pointerdown", self._press)
        listen(self._dialog, "click", self._click)

    @property
    def is_open(self) -> bool:
        return bool(self._dialog.open)

    def show(self, title: str, markup: str) -> None:
        heading, body = by_id("sheet-title"), by_id("sheet-body")
        another = not self.is_open or heading.textContent != title
        heading.textContent = title
        self._close_button.show(str(Button("close", tr("Close"), "close", "round")))
        _Body(body).show(markup)
        if not self.is_open:
            self._opener = document.activeElement
            self._dialog.showModal()
        if another:
            body.scrollTop = 0

    def close(self) -> None:
        self._dialog.close()

    def field(self, name: str) -> Element:
        """The field of that name. Among radio buttons, it is the chosen one."""
        return self._dialog.querySelector(f"[name='{name}']:is(:checked, :not([type=radio]))")

    def value(self, name: str, otherwise: str = "") -> str:
        """What the open sheet's field of that name holds."""
        field = self.is_open and self.field(name)
        return str(field.value) if field else otherwise

    def _key(self, event: Event) -> None:
        """Enter in a field presses the main button. Where it breaks the line, Ctrl+Enter does."""
        if not event.target.matches("input, textarea") or event.key != "Enter" or event.isComposing:
            return
        if event.target.matches("input") or event.ctrlKey or event.metaKey:
            event.preventDefault()
            if button := self._dialog.querySelector(".primary"):
                button.click()

    def _closed(self, _: Event) -> None:
        """The browser gives the focus back to what opened the sheet, unless that has gone."""
        adrift = not self.is_open and document.activeElement.matches("body, #sheet *")
        if adrift and not self._opener.isConnected:
            focus_board()

    def _press(self, event: Event) -> None:
        self._pressed_outside = event.target == self._dialog

    def _click(self, event: Event) -> None:
        # A selection dragged out of a field also ends in a click on the backdrop.
        if self._pressed_outside and event.target == self._dialog:
            self.close()
