"""The commands that start a game and steer it."""

from collections.abc import Callable

from pyscript import window

from force_core import Game
from force_core.position import SETUP_LENGTH, opponent
from force_core.setups import ready_setup
from force_page.browser.page import Page
from force_page.gestures.laying import Laying
from force_page.guide import Guide
from force_page.language import tr
from force_page.rules_page import rules_html
from force_page.view.new_game import new_game_html


class Playing:
    def __init__(self, page: Page, new_guide: Callable[[], Guide]) -> None:
        self._panel, self._new_guide = page.panel, new_guide
        self._table, self._sheet = table, sheet = page.table, page.sheet
        page.commands |= {
            "undo": table.undo,
            "redo": table.redo,
            "seek": lambda count: table.seek(int(count)),
            "single": lambda index: table.single_out(int(index)),
            "clear-band": lambda: self._laying.keep(None),
            "unhook": lambda: self._laying.unhook(),
            "lay-band": lambda: table.play(self._laying.route),
            "rules": lambda: sheet.show(tr("How to play"), rules_html()),
            "new-game": lambda: sheet.show(tr("New game"), new_game_html(table.game.names)),
            "full-game": lambda: self._start(Game()),
            "quick-start": lambda: self._start(ready_setup(window.Math.random())),
            "rematch": self._rematch,
        }

    @property
    def _laying(self) -> Laying:
        assert isinstance(self._table.tool, Laying)
        return self._table.tool

    def _start(self, game: Game) -> None:
        first, second = self._table.game.names
        names = self._sheet.value("player1", first), self._sheet.value("player2", second)
        self._sheet.close()
        self._table.open(game.named(*names), guide=self._new_guide())

    def _rematch(self) -> None:
        first, second = self._table.game.names
        setup = self._table.game.up_to(SETUP_LENGTH)
        self._table.open(setup.named(second, first), guide=self._new_guide())
        self._panel.near_player = opponent(self._panel.near_player)  # Nobody changes chairs.
        self._table.tell(tr("Same set-up, sides swapped: whoever played Blue is now Red."))
