"""The `<dialog>` in which every sheet is shown."""

from collections.abc import Callable

from pyscript import document, window

from force_page.platform.browser.element import BrowserElement
from force_page.platform.browser.focus import focus_board, write_keeping_focus
from force_page.platform.browser.interop import Event, Node, listen


class ModalDialog:
    def __init__(self) -> None:
        self._dialog = document.getElementById("sheet")
        self._pressed_outside = False
        self._opener: Node = None
        self._close_button = BrowserElement(document.getElementById("sheet-close"))
        listen(self._dialog, "keydown", self._key)
        listen(self._dialog, "close", self._closed)
        listen(self._dialog, "pointerdown", self._press)
        listen(self._dialog, "click", self._click)
        listen(window, "beforeprint", self._unfold)

    def show(self, title: str, markup: str, close_button: str) -> None:
        heading, body = map(document.getElementById, ("sheet-title", "sheet-body"))
        is_another = not self._dialog.open or heading.textContent != title
        heading.textContent = title
        self._close_button.show_controls(close_button)
        # With the focus on the heading, a screen reader says which sheet this is.
        write_keeping_focus(body, markup, fallback=heading)
        if not self._dialog.open:
            self._opener = document.activeElement
            self._dialog.showModal()
        if is_another:
            body.scrollTop = 0

    def close(self) -> None:
        self._dialog.close()

    def on_dismiss(self, handler: Callable[[], None]) -> None:
        # The event comes late, so another sheet may be open by then.
        listen(self._dialog, "close", lambda _: None if self._dialog.open else handler())

    def _key(self, event: Event) -> None:
        """Enter in a field presses the main button. Where it breaks the line, Ctrl+Enter does."""
        if not event.target.matches("input, textarea") or getattr(event, "key", "") != "Enter":
            return
        if not event.isComposing and (
            event.target.matches("input") or event.ctrlKey or event.metaKey
        ):
            event.preventDefault()
            if button := self._dialog.querySelector(".primary"):
                button.click()

    def _closed(self, _: Event) -> None:
        """The browser gives the focus back to what opened the sheet, unless that has gone."""
        focus_is_lost = not self._dialog.open and document.activeElement.matches("body, #sheet *")
        if focus_is_lost and not (self._opener and self._opener.isConnected):
            focus_board()

    def _unfold(self, _: Event) -> None:
        """Older browsers cannot do this from print.css."""
        for details in self._dialog.querySelectorAll("details"):
            details.open = True

    def _press(self, event: Event) -> None:
        self._pressed_outside = event.target == self._dialog

    def _click(self, event: Event) -> None:
        # A selection dragged out of a field also ends in a click on the backdrop.
        if self._pressed_outside and event.target == self._dialog:
            self.close()
