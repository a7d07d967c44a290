"""Keeping the board, and everything round it, in step with the active screen."""

from collections.abc import Callable, Iterable

from force_core import Move
from force_core.rules.position import opponent
from force_page.board.events import ActionMade, GestureBegan, GestureMoved, GestureRefused
from force_page.board.state import BoardData, Marks
from force_page.board_screen.cards import card_html, card_state
from force_page.board_screen.console import ConsoleView
from force_page.board_screen.drafts import DraftKeeper
from force_page.board_screen.junior import message_without_notation, panel_without_notation
from force_page.board_screen.move_list import moves_html
from force_page.board_screen.prompts import headline, waiting_prompt
from force_page.board_screen.race import RaceAids
from force_page.language import in_use
from force_page.page import Page
from force_page.screen import Screen
from force_page.state.commands import GAME_RULES, REDO, UNDO
from force_page.state.events import (
    Ended,
    Opened,
    Played,
    PositionChanged,
    SessionChanged,
    TurnChanged,
)
from force_page.ui.controls import Button
from force_page.ui.panel import Panel
from force_page.ui.switches import CONFIRM_MOVES
from force_page.ui.text import text_html
from force_page.ui.variants import variant_name


class BoardArea:
    """It outlasts the screens, so that the keyboard's focus does too."""

    def __init__(self, page: Page, screen: Callable[[], Screen]) -> None:
        self._page, self._session, self._clock = page, page.session, page.platform.clock
        self._screen = screen
        find = page.document.find
        self._root, self._headline, self._moves = find("#game"), find("#headline"), find("#moves")
        self._variant = find("#variant")
        self._cards = {player: find(f"#seat-{player}") for player in (1, 2)}
        self._card_faces = {player: card.find(".card") for player, card in self._cards.items()}
        self._near = ConsoleView(find("#console"), self._names)
        self._far = ConsoleView(find("#far-console"), self._names)
        self._race, self._drafts = RaceAids(page), DraftKeeper(page)
        self._panels_are_due = False
        self._listed: object = None
        page.board.view.paint = lambda: self._race.layers() | screen().layers()
        page.board.state.confirm_moves_if(lambda: CONFIRM_MOVES.is_on(page.preferences))
        page.document.on_any_press(self._skip_celebration)

    def _skip_celebration(self) -> None:
        page = self._page
        if page.celebration.is_running:
            page.celebration.stop()
            page.board.view.animate(None)
            page.render()

    def tint(self, player: int) -> None:
        self._race.tint(player)

    def hear(self, event: object) -> None:
        page = self._page
        if isinstance(event, SessionChanged):
            self._session_changed(event)
        elif isinstance(event, GestureMoved):
            self._near.draw_meter()
            self._far.draw_meter()
            self._race.follow()
        elif isinstance(event, GestureBegan):
            page.messages.clear_notice()
        elif isinstance(event, GestureRefused):
            page.messages.explain(event.refusal)
            page.render()  # A drag can be refused in mid-air, when nothing else redraws.
        elif isinstance(event, ActionMade):
            self._screen().submit(event.action)

    def _session_changed(self, event: SessionChanged) -> None:
        is_opened = isinstance(event, Opened)
        is_animated = isinstance(event, PositionChanged) and event.is_step_forward
        if isinstance(event, Opened):
            is_animated = event.acts_out_last_move
            self._race.reset()
        if isinstance(event, TurnChanged):
            self._page.messages.clear()
        came_from = self._session.history.previous_position if is_animated else None
        self._page.board.show(self._data(), came_from, afresh=is_opened)
        if isinstance(event, TurnChanged):
            self._drafts.turn_changed(event)
        if isinstance(event, PositionChanged):
            self._position_changed(event)

    def _data(self) -> BoardData:
        history, screen = self._session.history, self._screen()
        return BoardData(
            history.position, history.last_action, screen.takes_input, screen.is_editable
        )

    def _marks(self) -> Marks:
        marks, messages = self._screen().marks(), self._page.messages
        for message in filter(None, (messages.advice, messages.notice)):
            holes = marks.highlighted_holes | message.highlighted_holes
            marks = Marks(holes, message.arrow or marks.arrow, message.ghost or marks.ghost)
        return marks

    def _names(self) -> Iterable[str]:
        return self._session.history.game.names

    def _position_changed(self, event: PositionChanged) -> None:
        self._headline.show("")  # A new element is what restarts its CSS animation.
        if not isinstance(event, Played | Ended):
            self._page.celebration.stop()
        if not event.is_step_forward:
            return
        if news := headline(self._session):
            self._headline.show(f"<span>{text_html(news, self._names())}</span>")
        if isinstance(event.after.last_action, Move) and not self._panels_are_due:
            # The board answers first. Its bands rest for a moment, which leaves time for the rest.
            self._panels_are_due = True
            self._clock.next_frame(self._draw_panels)

    def draw(self) -> None:
        board, screen = self._page.board, self._screen()
        board.show(self._data())
        self._drafts.save()
        self._race.draw(screen)
        board.view.draw(self._marks())
        self._root.set("data-junior", "" if screen.is_junior else None)
        self._root.set("data-phase", self._session.history.phase)
        self._root.set("data-near", str(screen.near_player) if screen.near_player else None)
        if self._panels_are_due:
            return
        if self._page.board.state.tool.carried:  # A lifted peg must not wait for its words.
            self._page.draw_after_board(self._draw_panels)
        else:
            self._draw_panels()

    def _draw_panels(self, _: float = 0) -> None:
        self._panels_are_due = False
        session, screen = self._session, self._screen()
        near = screen.near_player
        variant = variant_name(session.position.variant) if screen.names_variant else ""
        self._variant.show_controls(str(Button(GAME_RULES, variant)) if variant else "")
        outcome = session.history.outcome
        leader = outcome.winner if outcome else session.position.turn
        self._root.set("data-turn", str(leader or ""))
        for player, card in self._cards.items():
            self._card_faces[player].show_controls(
                card_html(session, self._page.board.state, player, screen.face(player))
            )
            card.set("data-state", card_state(session.history, player))
        panel = screen.panel()
        if screen.is_junior:
            panel = panel_without_notation(panel, self._page.board.state)
        self._draw_console(self._near, panel, near)
        if near:
            self._draw_console(self._far, panel, opponent(near))
        else:
            self._far.draw(Panel())
        if self._listed != (listed := (session.history, screen, in_use().code)):
            self._listed = listed
            self._clock.next_frame(self._draw_moves)  # Nobody waits for the list.

    def _draw_console(self, console: ConsoleView, panel: Panel, viewer: int | None) -> None:
        page, position = self._page, self._session.position
        laying = page.board.state.laying
        message = page.messages.in_words(page.board.state.tool.under_way)
        if viewer == opponent(position.turn) and not self._session.history.outcome:
            console.draw(waiting_prompt(self._session).with_buttons(*panel.only(UNDO, REDO)))
        elif message and page.engine.progress is None:  # A notice would cover the progress.
            text = message_without_notation(message) if self._screen().is_junior else message.text
            panel = panel._replace(detail=text, is_warning=message.is_refusal)
            # A ghost's reasons need the room of the draft's meter.
            console.draw(panel, None if message.ghost else laying)
        else:
            console.draw(panel, laying)

    def _draw_moves(self, _: float) -> None:
        session, screen = self._session, self._screen()
        is_listed = screen.has_move_list and not screen.is_junior
        if self._moves.show_controls(moves_html(*session.history) if is_listed else ""):
            self._moves.scroll_to("[aria-current]")
