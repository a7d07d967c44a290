"""What every step gives a child who cannot read: a pointing hand, and a voice."""

from force_core import Move, parse_action
from force_core.rules.actions import Action
from force_page.board.events import GestureRefused
from force_page.board_screen.screen import BoardScreen
from force_page.page import Page
from force_page.screens.learn.course import Step
from force_page.screens.learn.hand import STEPS_WITH_HAND, PointingHand, hand_svg, helpful_move
from force_page.screens.learn.reading import Reader
from force_page.state.events import PositionChanged
from force_page.state.seats import HERE, Seat
from force_page.ui.panel import Panel


class GuidedScreen(BoardScreen):
    names_variant = False

    def __init__(self, page: Page, step: Step) -> None:
        super().__init__(page)
        self._step, self._has_hand = step, step.place <= STEPS_WITH_HAND
        self._hand, self._reader = PointingHand(self), Reader(self)

    def hear(self, event: object) -> None:
        super().hear(event)
        if isinstance(event, GestureRefused):
            self._hand.show()
        elif isinstance(event, PositionChanged) and self._has_hand:
            if self._step.answer_shown:
                self._hand.show()
            else:
                self._hand.show_after_pause()

    def submit(self, action: Action, seat: Seat = HERE) -> bool:
        if not (is_accepted := super().submit(action, seat)):
            self._hand.show()
        return is_accepted

    def layers(self) -> dict[str, str]:
        move = self._move_to_show() if self._has_hand and self._hand.is_due else None
        return {"pointing": hand_svg(move)} if move else {}

    def _move_to_show(self) -> Move | None:
        if self._step.is_game:
            return helpful_move(self.session.position)
        answer = parse_action(self._step.answer)
        return answer if isinstance(answer, Move) else None

    def panel(self) -> Panel:
        panel = super().panel()
        return panel.with_buttons(*self._reader.offer(), *panel.buttons)

    def draw(self) -> None:
        super().draw()
        self._reader.read(self.panel)

    def leave(self) -> None:
        self._reader.stop()
        super().leave()
