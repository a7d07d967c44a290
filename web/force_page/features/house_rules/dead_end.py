"""The way out of a set-up in which the next band cannot be laid."""

from force_core import Game
from force_page.language import tr
from force_page.page import Page
from force_page.state.commands import NEW_GAME, UNDO, Command
from force_page.state.events import PositionChanged
from force_page.thinking.dead_end import is_dead_end, may_be_dead_end
from force_page.ui.controls import Button
from force_page.ui.panel import Panel

START_AGAIN = Command("start-again")


class DeadEnd:
    def __init__(self, page: Page) -> None:
        self._page, self._session = page, page.session
        self._task = page.new_task_slot()
        self._is_stuck = False
        page.commands.handle(START_AGAIN, self._start_again)
        page.events.subscribe(PositionChanged, self._position_changed)
        page.panel.add_last(self._panel)

    def _position_changed(self, _: PositionChanged) -> None:
        self._task.cancel()
        self._is_stuck = False
        if may_be_dead_end(game := self._session.history.shown):
            self._task.start(self._check(game))

    async def _check(self, game: Game) -> None:
        self._is_stuck = await is_dead_end(self._page.engine, game)

    def _start_again(self) -> None:
        """Undo is not enough: what has been sent is final, and the computer may repeat itself."""
        session, game = self._session, self._session.history.game
        session.open(game.up_to(0), seats=session.seats, mode=session.mode)

    def _panel(self, panel: Panel) -> Panel:
        if not self._is_stuck:
            return panel
        buttons = [*panel.only(UNDO), Button(START_AGAIN, tr("Start again"), style="primary")]
        if self._page.commands.can_run(NEW_GAME):
            buttons.insert(-1, Button(NEW_GAME, tr("New game")))
        detail = tr("Go back and place the pegs elsewhere, or allow more stretch in a new game.")
        return Panel(tr("No band can be laid here"), detail, tuple(buttons), is_warning=True)
