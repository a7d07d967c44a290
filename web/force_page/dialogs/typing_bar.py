"""The field for typing actions. It takes the header's place, and stays for the next turn."""

from force_core import Placement, Position, Refusal, parse_action
from force_core.drawing.markup import escape
from force_core.rules.board import Edge
from force_core.rules.position import Phase
from force_page.language import tr
from force_page.page import Page
from force_page.platform.dom import KeyPress
from force_page.screen import Dialog, Screen, ScreenChanged
from force_page.state.commands import CONFIRM, PUT_BACK, Command
from force_page.ui.controls import Button

PLAY_TYPED = Command("play-typed")
STOP_TYPING = Command("stop-typing")

_FIELD = "typed"
_KEYS = {"Enter": PLAY_TYPED, "Escape": STOP_TYPING}


class TypingBar(Dialog):
    def __init__(self, page: Page) -> None:
        super().__init__(page)
        self._screen, self._messages = Screen(page), page.messages
        self._header, self._bar = map(page.document.find, ("#game > header", "#typing"))
        self._label, self._buttons = self._bar.find("label"), self._bar.find(".row")
        self._input, self._field = self._bar.find("input"), page.document.field(_FIELD)
        self.commands.handle(PLAY_TYPED, self._play)
        self.commands.handle(STOP_TYPING, self._close)

    def open(self, opener: Command, screen: Screen) -> None:
        self.page.sheet.close()
        self._screen = screen
        self._show_bar(True)
        self._messages.tell(_how_to_type(self.session.position))
        self._field.focus(select_all=True)

    def hear(self, event: object) -> None:
        if isinstance(event, ScreenChanged):
            self._screen = event.screen
            if not event.screen.has_board:
                self._show_bar(False)

    def edited(self, name: str) -> None:
        self._input.set("aria-invalid", None)

    def _close(self) -> None:
        view = self.page.board.view
        view.targets[view.tab_stop].focus()
        self._show_bar(False)

    def _show_bar(self, is_shown: bool) -> None:
        self._bar.set("hidden", None if is_shown else "")
        self.page.board.state.is_typed_on = is_shown
        self._header.set("data-typing", "" if is_shown else None)

    def draw(self) -> None:
        self._label.show(escape(tr("Type a move")))
        self._input.set("placeholder", _example(self.session.position))
        play = Button(PLAY_TYPED, tr("Play it"), "check", "round primary")
        self._buttons.show_controls(f"{play}{Button(STOP_TYPING, tr('Close'), 'close', 'round')}")

    def key(self, press: KeyPress) -> bool:
        """Once the field is empty, the same keys answer a move that waits to be confirmed."""
        if press.field != _FIELD or press.key not in _KEYS:
            return False
        if not self.page.board.state.waiting_move or self._field.value:
            self.page.run(_KEYS[press.key])
        elif not press.repeat:  # The key that entered the move may still be down.
            self.page.run(CONFIRM if press.key == "Enter" else PUT_BACK)
        return True

    def _play(self) -> None:
        field = self._field
        field.focus()
        if not field.value.strip():
            self._messages.tell(_how_to_type(self.session.position))
        elif self._take(field.value):
            field.value = ""
        self._input.set("aria-invalid", "true" if field.value.strip() else None)

    def _take(self, text: str) -> bool:
        """Returns whether `text` was taken. If not, a notice says why."""
        session, screen = self.session, self._screen
        try:
            action = parse_action(text)
        except Refusal as refusal:
            self._messages.explain(refusal)
            return False
        if (
            isinstance(action, Placement)
            and session.position.phase is Phase.PLAY
            and screen.takes_input
        ):
            before = session.history
            self.page.board.state.activate(action.hole)  # Half a move, as a tap is.
            return session.history != before or self._messages.notice is None
        return self.page.board.state.hold(action) or screen.submit(action)


def _how_to_type(position: Position) -> str:
    if position.phase is Phase.PEGS:
        return tr("Type a hole, such as d4, then press Enter.")
    if position.phase is Phase.BANDS:
        return tr("Type a notch, pegs and a notch, such as 3 d5- c3+ 23. Plus is anticlockwise.")
    return tr("Type the peg and its new hole, such as d5-b4, then press Enter.")


def _example(position: Position) -> str:
    if position.phase is Phase.BANDS:
        edge, notches_on = position.next_band_edge, position.board.notches_on
        pegs, end = ("d5- c3+", -2) if edge is Edge.TOP else ("c3- e2+", -3)
        return f"{notches_on(edge)[2]} {pegs} {notches_on(edge.opposite)[end]}"
    return "d4" if position.phase is Phase.PEGS else "d5-b4"
