"""The engine's switch, and its thinking about the position on the board."""

from force_core import Position
from force_core.engine.findings import PrincipalVariation
from force_page.screen import Screen
from force_page.screens.study.analysis import view
from force_page.screens.study.analysis.evaluation import EFFORTS, USUAL_LOOKS, Evaluation
from force_page.thinking.protocol import as_move

_MOST_REMEMBERED = 200
_PAUSE_MS = 120  # Somebody who steps quickly through a game starts no search.


class EngineTab:
    """It looks again and again, each time for longer, and then rests."""

    def __init__(self, screen: Screen) -> None:
        self._page, self._session = screen.page, screen.session
        self._task = screen.new_task_slot()
        self._is_on = False
        self._known: dict[Position, Evaluation] = {}
        """The oldest comes first."""
        self._evaluation = Evaluation()
        self.arrows = ""
        self._red_share = 0.5
        """The bar stays where it was until there is an answer."""
        screen.commands.handle(view.SWITCH, lambda: self._switch(not self._is_on))
        screen.commands.handle(view.THINK_LONGER, lambda: self._start(len(EFFORTS)))
        screen.commands.handle_with(view.PLAY_MOVE, lambda move: screen.submit(as_move(move)))

    def start(self) -> bool:
        """Returns whether it was off."""
        if was_off := not self._is_on:
            self._switch(True)
        return was_off

    def html(self) -> str:
        evaluation = self._evaluation if self._is_on else None
        return view.tab_html(self._session.history.shown, evaluation, self._task.is_running)

    def _switch(self, is_on: bool) -> None:
        self._is_on = is_on
        self._start()

    def position_changed(self) -> None:
        self._start()

    def _start(self, looks: int = USUAL_LOOKS) -> None:
        self._task.cancel()
        if not self._is_on:
            self._show(Evaluation())
            return
        position = self._session.position
        self._show(self._known.get(position, Evaluation()))
        if position.legal_moves and self._evaluation.can_deepen(looks):
            self._task.start(self._deepen(looks))

    async def _deepen(self, looks: int) -> None:
        game = self._session.history.shown
        await self._page.platform.clock.sleep(_PAUSE_MS)
        while self._evaluation.can_deepen(looks):
            lines = await self._page.engine.best_lines(game, EFFORTS[self._evaluation.looks])
            self._remember(game.position, lines)
            self._page.render()

    def _remember(self, position: Position, lines: list[PrincipalVariation]) -> None:
        self._show(Evaluation(tuple(lines), self._evaluation.looks + 1))
        self._known[position] = self._evaluation
        if len(self._known) > _MOST_REMEMBERED:
            del self._known[next(iter(self._known))]

    def _show(self, evaluation: Evaluation) -> None:
        self._evaluation, self.arrows = evaluation, view.arrows_svg(evaluation.lines)
        share = evaluation.red_share(self._session.position)
        self._red_share = self._red_share if share is None else share

    def bar_html(self) -> str:
        game = self._session.history.shown
        return view.bar_html(game, self._evaluation, self._red_share) if self._is_on else ""
