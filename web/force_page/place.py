"""A screen with no board: one of the five places."""

from force_core.drawing.markup import escape
from force_page.language import in_use, tr
from force_page.page import Page
from force_page.screen import Screen
from force_page.state.address import Address
from force_page.state.commands import LAST_BOARD, Command
from force_page.state.events import StoreChanged
from force_page.ui.controls import Button, paragraph
from force_page.ui.header import place_buttons


class Place(Screen):
    def __init__(self, page: Page, command: Command) -> None:
        super().__init__(page)
        self.address, self._command = Address(f"#/{command.name}", command.name), command
        self._drawn_for: object = None

    def html(self) -> str:
        raise NotImplementedError

    def enter(self) -> None:
        super().enter()
        self.flag("data-place", self._command.name)

    def redraw(self) -> None:
        """Have `html` called again at the next draw."""
        self._drawn_for = None

    def hear(self, event: object) -> None:
        if isinstance(event, StoreChanged):
            self.redraw()

    def draw(self) -> None:
        page, buttons = self.page, place_buttons(self._command)
        self.slot("#places").show_controls("".join(map(str, buttons)))
        title = next(button.label for button in buttons if button.command == self._command)
        back = (
            Button(LAST_BOARD, tr("Back to the board"), "undo") if page.navigator.last_board else ""
        )
        self.slot("#place-head").show_controls(f"<h2 tabindex='-1'>{escape(title)}</h2>{back}")
        notice = page.messages.notice
        style = "refusal" if notice and notice.is_refusal else ""
        self.slot("#place-notice").show(paragraph(notice.text, style) if notice else "")
        if self._drawn_for != (state := (in_use().code, page.storage_note.is_at_risk)):
            is_arrival, self._drawn_for = "#place-body" not in self._slots, state
            self.slot("#place-body").show_controls(self.html())
            if is_arrival:  # A screen reader then says where the player is.
                page.document.find("#place-head h2").focus()
