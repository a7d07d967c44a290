"""Keeping everything round the board in step with the session."""

from collections.abc import Iterable

from force_core import Move
from force_core.drawing.pictures import leading_player
from force_core.rules.position import opponent
from force_page.board.events import GestureMoved
from force_page.features.play.cards import card_html, card_state
from force_page.features.play.console import ConsoleView
from force_page.features.play.move_list import moves_html
from force_page.features.play.prompts import headline, waiting_prompt
from force_page.language import in_use
from force_page.page import Page
from force_page.state.commands import REDO, UNDO
from force_page.state.events import PositionChanged, TableTurned
from force_page.ui.panel import Panel
from force_page.ui.text import text_html


class PlayView:
    def __init__(self, page: Page) -> None:
        self._page, self._session, self._clock = page, page.session, page.platform.clock
        find = page.document.find
        self._root, self._headline, self._moves = find("#game"), find("#headline"), find("#moves")
        self._cards = {player: find(f"#seat-{player}") for player in (1, 2)}
        self._card_faces = {player: card.find(".card") for player, card in self._cards.items()}
        self._near = ConsoleView(find("#console"), self._names)
        self._far = ConsoleView(find("#far-console"), self._names)
        self._near_player: int | None = None
        self._panels_are_due = False
        self._listed: object = None
        page.events.subscribe(PositionChanged, self._position_changed)
        page.events.subscribe(TableTurned, self._table_turned)
        page.events.subscribe(GestureMoved, self._draw_meters)
        page.add_view(self._draw)

    def _names(self) -> Iterable[str]:
        return self._session.history.game.names

    def _table_turned(self, event: TableTurned) -> None:
        self._near_player = event.near_player

    def _position_changed(self, event: PositionChanged) -> None:
        self._headline.show("")  # A new element is what restarts its CSS animation.
        if not event.is_step_forward:
            return
        if news := headline(self._session):
            self._headline.show(f"<span>{text_html(news, self._names())}</span>")
        if isinstance(event.after.last_action, Move) and not self._panels_are_due:
            # The board answers first. Its bands rest for a moment, which leaves time for the rest.
            self._panels_are_due = True
            self._clock.next_frame(self._draw_panels)

    def _draw(self) -> None:
        self._root.set("data-phase", self._session.position.phase)
        if self._panels_are_due:
            return
        if self._page.board.state.tool.carried:  # A lifted peg must not wait for its words.
            self._page.draw_after_board(self._draw_panels)
        else:
            self._draw_panels()

    def _draw_panels(self, _: float = 0) -> None:
        self._panels_are_due = False
        session, near = self._session, self._near_player
        self._root.set("data-turn", str(leading_player(session.position) or ""))
        for player, card in self._cards.items():
            self._card_faces[player].show_controls(
                card_html(session, self._page.board.state, player)
            )
            card.set("data-state", card_state(session.position, player))
        panel = self._page.panel.build()
        self._draw_console(self._near, panel, near)
        if near:
            self._draw_console(self._far, panel, opponent(near))
        else:
            self._far.draw(Panel())
        if self._listed != (listed := (session.history, session.mode, in_use().code)):
            self._listed = listed
            self._clock.next_frame(self._draw_moves)  # Nobody waits for the list.

    def _draw_console(self, console: ConsoleView, panel: Panel, viewer: int | None) -> None:
        page, position = self._page, self._session.position
        laying = page.board.state.laying
        if viewer == opponent(position.turn) and not position.outcome:
            console.draw(waiting_prompt(self._session).with_buttons(*panel.only(UNDO, REDO)))
        elif message := page.messages.notice or page.messages.advice:
            console.draw(panel._replace(detail=message.text, is_warning=message.is_refusal), laying)
        else:
            console.draw(panel, laying)

    def _draw_meters(self, _: GestureMoved) -> None:
        self._near.draw_meter()
        self._far.draw_meter()

    def _draw_moves(self, _: float) -> None:
        session = self._session
        is_listed = session.mode.can_step and not session.mode.has_dock
        if self._moves.show_controls(moves_html(*session.history) if is_listed else ""):
            self._moves.scroll_to("[aria-current]")
