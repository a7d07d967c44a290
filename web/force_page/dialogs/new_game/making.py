"""Making a quick start on the spot, while New game stays open behind its progress."""

from collections.abc import Callable

from force_core import Game
from force_core.rules.position import Phase
from force_core.rules.variant import Variant
from force_page.dialogs.new_game import view
from force_page.language import tr
from force_page.screen import Scope

_SEEDS = 2**31


class QuickStartMaker:
    def __init__(self, scope: Scope) -> None:
        self._page, self._task = scope.page, scope.new_task_slot()
        scope.commands.handle(view.CANCEL, self.stop)

    def start(self, variant: Variant, on_made: Callable[[Game], None]) -> None:
        self._show(view.making_html())
        self._task.start(self._make(variant, on_made))

    def stop(self, why: str = "") -> None:
        """Bring the buttons back, under the reason if there is one."""
        self.abandon()
        self._show(view.start_buttons_html(why))

    def abandon(self) -> None:
        self._task.cancel()

    async def _make(self, variant: Variant, on_made: Callable[[Game], None]) -> None:
        seed = int(self._page.platform.randomness.fraction() * _SEEDS)
        game = await self._page.engine.quick_start(variant, seed, self._show_progress)
        if game.position.phase is Phase.PLAY:
            on_made(game)
        else:
            why = tr("No quick start was found. Try fewer pegs, or choose Full set-up.")
            self._show(view.start_buttons_html(why))

    def _show_progress(self, percent: int) -> None:
        self._page.document.find("#start progress").set("value", str(percent))

    def _show(self, markup: str) -> None:
        self._page.document.find("#start").show_controls(markup)
