"""Learn from your mistakes: each turning point is set as a puzzle."""

from collections.abc import Sequence

from force_core import Move
from force_core.engine.coach.review import is_good_enough
from force_core.rules.actions import Action
from force_core.rules.board import hole_name
from force_page.board_screen.screen import BoardScreen
from force_page.language import tr
from force_page.page import Page
from force_page.screens.study.review import practice_view as view
from force_page.screens.study.review.findings import TurningPoint
from force_page.screens.study.review.practice_state import Practice, Stage
from force_page.state.address import TRYING, Address
from force_page.ui.panel import Panel


class PracticeScreen(BoardScreen):
    """It leaves the study, whose moves would give the answers away and collect every try."""

    can_step = has_move_list = False

    def __init__(self, page: Page, points: Sequence[TurningPoint], review: Address) -> None:
        super().__init__(page)
        self.address = review._replace(screen=TRYING + review.screen)
        self._practice, self._task = Practice(points), self.new_task_slot()
        handle = self.commands.handle
        handle(view.SHOW_SOLUTION, self._show_solution)
        handle(view.RETRY, self.enter)
        handle(view.NEXT, self._next)
        handle(view.AGAIN, lambda: page.go(PracticeScreen(page, points, review)))
        handle(view.LEAVE, lambda: page.go(review))

    def enter(self) -> None:
        self._task.cancel()
        self._practice.stage = Stage.TO_MOVE
        self.session.open(self._practice.point.before)

    def lets_play(self) -> bool:
        return self._practice.stage is Stage.TO_MOVE

    def _next(self) -> None:
        self._task.cancel()
        self.page.messages.clear()
        if self._practice.advance():
            self.enter()

    def hint(self) -> None:
        self.page.board.state.tool.deselect()
        peg = self._practice.point.judgement.best.source
        words = tr("Try lifting the peg in {hole}.", hole=hole_name(peg))
        self.page.messages.advise(words, holes=frozenset({peg}))

    def _show_solution(self) -> None:
        self.enter()
        self._practice.stage = Stage.SHOWN
        self.session.play(self._practice.point.judgement.best)

    def play(self, action: Action) -> None:
        super().play(action)
        practice, move = self._practice, action
        assert isinstance(move, Move)
        point = practice.point
        if move == point.judgement.best:
            practice.settle(move, point.judgement.best_chance, is_good=True)
        elif move == point.played:
            practice.settle(move, point.judgement.played_chance, is_good=False)
        else:
            practice.stage = Stage.JUDGING
            self._task.start(self._judge(practice, move))

    async def _judge(self, practice: Practice, move: Move) -> None:
        attempt = await self.page.engine.judge(practice.point.before, move)
        is_good = is_good_enough(attempt, practice.point.judgement)
        practice.settle(move, attempt.played_chance, is_good)

    def layers(self) -> dict[str, str]:
        return {"review": view.arrows_svg(self._practice)}

    def own_panel(self) -> Panel:
        own = view.practice_panel(self._practice)
        return own._replace(detail=self.prompt().detail) if self.board.tool.under_way else own
