"""The switch, and the question that is asked while a move waits on the board."""

from force_core.rules.board import hole_name
from force_page.language import tr
from force_page.page import Page
from force_page.platform.dom import KeyPress
from force_page.state.commands import PUT_BACK, Command
from force_page.store.preferences import Preference
from force_page.ui.controls import Button
from force_page.ui.panel import Panel

SWITCH_CONFIRMATION = Command("confirm-moves")
CONFIRM = Command("confirm-move")

_TYPING_KEYS = {"Enter": CONFIRM, "Escape": PUT_BACK}


class MoveConfirmation:
    def __init__(self, page: Page) -> None:
        self._page, self._board = page, page.board.state
        self._board.confirm_moves_if(self._is_on)
        page.commands.handle(SWITCH_CONFIRMATION, self._switch)
        page.commands.handle(CONFIRM, self._board.confirm)
        page.document.on_key(self._key)
        page.panel.add_last(self._panel)

    def button(self) -> Button:
        return Button(SWITCH_CONFIRMATION, tr("Confirm moves"), "check", pressed=self._is_on())

    def _is_on(self) -> bool:
        return self._page.preferences[Preference.CONFIRM_MOVES] == "on"

    def _switch(self) -> None:
        self._page.preferences[Preference.CONFIRM_MOVES] = "" if self._is_on() else "on"
        self._board.tool.deselect()

    def _key(self, press: KeyPress) -> bool:
        """A typed move is answered from its field, once that is empty. The board has its keys."""
        page, command = self._page, _TYPING_KEYS.get(press.key)
        if not (command and press.field and self._board.waiting_move) or page.sheet.opener:
            return False
        if page.document.field(press.field).value:
            return False
        if not press.repeat:  # The key that entered the move may still be down.
            page.run(command)
        return True

    def _panel(self, panel: Panel) -> Panel:
        if not (move := self._board.waiting_move):
            return panel
        source, target = map(hole_name, move)
        return Panel(
            tr("Move {source} to {target}?", source=source, target=target),
            tr("To confirm, you can also tap {target} again or press Enter.", target=target),
            (Button(PUT_BACK, tr("Cancel")), Button(CONFIRM, tr("Confirm"), "check", "primary")),
        )
