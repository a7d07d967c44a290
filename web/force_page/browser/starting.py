"""The commands that start a game."""

from pyscript import window

from force_core import Game
from force_core.engine import LEVELS
from force_core.rules.position import opponent
from force_core.setups import ready_setup
from force_page.browser.page import Page
from force_page.friends import Friends
from force_page.language import tr
from force_page.table import Computer
from force_page.view.new_game import new_game_html

_FIRST_LEVEL = 2


class Starting:
    def __init__(self, page: Page) -> None:
        self._table, self._sheet, self._settings = page.table, page.sheet, page.settings
        page.commands |= {
            "home": lambda: self._start(Game(), None, begun=False),
            "new-game": self._ask,
            "full-game": lambda: self._start(Game(), self._chosen_computer()),
            "quick-start": lambda: self._start(self._ready_setup(), self._chosen_computer()),
            "play-computer": lambda: self._start(self._ready_setup(), Computer(2, self._level)),
        }

    @property
    def _level(self) -> int:
        level = self._settings["level"]
        return int(level) if level in map(str, LEVELS) else _FIRST_LEVEL

    def _ask(self) -> None:
        sheet = new_game_html(self._table.game.names, bool(self._table.computer), self._level)
        self._sheet.show(tr("New game"), sheet)

    def _ready_setup(self) -> Game:
        return ready_setup(window.Math.random(), self._sheet.value("length", "short"))

    def _chosen_computer(self) -> Computer | None:
        if self._sheet.value("opponent") != "computer":
            return None
        self._settings["level"] = self._sheet.value("level")
        return Computer(opponent(int(self._sheet.value("side"))), self._level)

    def _start(self, game: Game, computer: Computer | None, begun: bool = True) -> None:
        if not computer:
            game = game.named(self._sheet.value("player1"), self._sheet.value("player2"))
        self._sheet.close()
        self._table.open(game, guide=Friends(), computer=computer, begun=begun)
