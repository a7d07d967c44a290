"""Learn from your mistakes: each turning point is set as a puzzle."""

from collections.abc import Callable, Sequence
from functools import partial

from force_core import Move
from force_core.engine.coach.review import is_good_enough
from force_core.rules.board import hole_name
from force_page.features.review import practice_view as view
from force_page.features.review.findings import TurningPoint
from force_page.features.review.practice_mode import Practice, Stage
from force_page.language import tr
from force_page.page import Page
from force_page.state.address import STUDY_SCREEN, TRY_OUT_SCREEN
from force_page.state.events import Opened, Origin, Played
from force_page.ui.panel import Panel


class PracticeController:
    """It leaves the study, whose moves would give the answers away, and which tries would litter.

    Its address names only the study, which Back or a reload brings back.
    """

    def __init__(self, page: Page, dock_tab: str) -> None:
        self._page, self._session, self._dock_tab = page, page.session, dock_tab
        self._task = page.new_task_slot()
        self._reopen_study: Callable[[], None] = lambda: None
        handle = page.commands.handle
        handle(view.HINT, self._hint)
        handle(view.SHOW_SOLUTION, self._show_solution)
        handle(view.RETRY, self._set_puzzle)
        handle(view.NEXT, self._next)
        handle(view.AGAIN, lambda: self._start(self._practice.points))
        handle(view.LEAVE, self._leave)
        page.events.subscribe(Opened, lambda _: self._task.cancel())
        page.events.subscribe(Played, self._played)
        page.panel.add(self._panel)

    def begin(self, points: Sequence[TurningPoint]) -> None:
        session, address = self._session, self._page.navigator.address
        game, cursor = session.history
        self._reopen_study = partial(
            session.open,
            game,
            cursor=cursor,
            mode=session.mode,
            extras=session.extras,
            origin=Origin.SAVE,
            key=address.screen.removeprefix(STUDY_SCREEN),
        )
        self._start(points)
        if address.screen:
            self._page.navigator.show(address._replace(screen=TRY_OUT_SCREEN + address.screen))

    def arrows(self) -> str:
        mode = self._session.mode
        return view.arrows_svg(mode) if isinstance(mode, Practice) else ""

    @property
    def _practice(self) -> Practice:
        assert isinstance(self._session.mode, Practice)
        return self._session.mode

    def _start(self, points: Sequence[TurningPoint]) -> None:
        self._session.open(points[0].before, mode=Practice(points))

    def _set_puzzle(self) -> None:
        practice = self._practice
        practice.stage = Stage.TO_MOVE
        self._session.open(practice.point.before, mode=practice)

    def _next(self) -> None:
        self._task.cancel()
        self._page.messages.clear()
        if self._practice.advance():
            self._set_puzzle()

    def _hint(self) -> None:
        peg = self._practice.point.judgement.best.source
        words = tr("Try lifting the peg in {hole}.", hole=hole_name(peg))
        self._page.messages.advise(words, holes=frozenset({peg}))

    def _show_solution(self) -> None:
        self._set_puzzle()
        self._practice.stage = Stage.SHOWN
        self._session.play(self._practice.point.judgement.best)

    def _played(self, event: Played) -> None:
        practice, move = self._session.mode, event.after.last_action
        if not isinstance(practice, Practice) or practice.stage is not Stage.TO_MOVE:
            return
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
        attempt = await self._page.engine.judge(practice.point.before, move)
        is_good = is_good_enough(attempt, practice.point.judgement)
        practice.settle(move, attempt.played_chance, is_good)

    def _leave(self) -> None:
        self._reopen_study()
        self._page.dock.reveal(self._dock_tab)

    def _panel(self, panel: Panel) -> Panel:
        mode = self._session.mode
        if not isinstance(mode, Practice):
            return panel
        own = view.practice_panel(mode)
        return own._replace(detail=panel.detail) if self._page.board.state.tool.under_way else own
