"""The field for typing actions. It takes the header's place, and stays for the next turn."""

from force_core import Placement, Position, Refusal, parse_action
from force_core.drawing.markup import escape
from force_core.rules.board import Edge
from force_core.rules.position import Phase
from force_page.language import tr
from force_page.page import Page
from force_page.platform.dom import KeyPress
from force_page.state.commands import Command
from force_page.state.seats import HERE
from force_page.ui.controls import Button
from force_page.ui.names import seat_name

PLAY_TYPED = Command("play-typed")
STOP_TYPING = Command("stop-typing")

_FIELD = "typed"
_KEYS = {"Enter": PLAY_TYPED, "Escape": STOP_TYPING}


class TypingController:
    def __init__(self, page: Page) -> None:
        self._page, self._session, self._messages = page, page.session, page.messages
        self._header, self._bar = (
            page.document.find("#game > header"),
            page.document.find("#typing"),
        )
        self._label, self._buttons = self._bar.find("label"), self._bar.find(".row")
        self._input, self._field = self._bar.find("input"), page.document.field(_FIELD)
        page.commands.handle(PLAY_TYPED, self._play)
        page.commands.handle(STOP_TYPING, self._close)
        page.document.on_key(self._key)
        page.document.on_edit(lambda _: self._input.set("aria-invalid", None))
        page.add_view(self._draw)

    def open(self) -> None:
        self._page.sheet.close()
        self._show_bar(True)
        self._messages.tell(_how_to_type(self._session.position))
        self._field.focus(select_all=True)

    def _close(self) -> None:
        view = self._page.board.view
        view.targets[view.tab_stop].focus()
        self._show_bar(False)

    def _show_bar(self, is_shown: bool) -> None:
        self._bar.set("hidden", None if is_shown else "")
        self._header.set("data-typing", "" if is_shown else None)

    def _draw(self) -> None:
        self._label.show(escape(tr("Type a move")))
        self._input.set("placeholder", _example(self._session.position))
        play = Button(PLAY_TYPED, tr("Play it"), "check", "round primary")
        self._buttons.show_controls(f"{play}{Button(STOP_TYPING, tr('Close'), 'close', 'round')}")

    def _key(self, press: KeyPress) -> bool:
        if command := _KEYS.get(press.key) if press.field == _FIELD else None:
            self._page.run(command)
        return command is not None

    def _play(self) -> None:
        field = self._field
        field.focus()
        if not field.value.strip():
            self._messages.tell(_how_to_type(self._session.position))
        elif self._take(field.value):
            field.value = ""
        self._input.set("aria-invalid", "true" if field.value.strip() else None)

    def _take(self, text: str) -> bool:
        """Returns whether `text` was taken. If not, a notice says why."""
        session, seat = self._session, self._session.seat_to_act
        if seat and seat != HERE:
            name = seat_name(session, session.position.turn)
            self._messages.refuse(tr("It is {name}’s turn.", name=name))
            return False
        if seat and not session.takes_input:
            self._messages.refuse(tr("Nothing can be played just now."))
            return False
        try:
            action = parse_action(text)
        except Refusal as refusal:
            self._messages.explain(refusal)
            return False
        if isinstance(action, Placement) and session.position.phase is Phase.PLAY:
            before = session.history
            self._page.board.state.activate(action.hole)  # Half a move, as a tap is.
            return session.history != before or self._messages.notice is None
        return self._page.board.state.hold(action) or self._page.submit(action)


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
