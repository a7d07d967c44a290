"""The commands that steer the game on the table, in the full page and in an embed."""

from force_core.rules.position import SETUP_LENGTH, opponent
from force_page.browser.page import Page
from force_page.gestures.laying import Laying
from force_page.language import tr


class Playing:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._table = table = page.table
        table.watchers.append(self._prompt_computer)
        page.commands |= {
            "undo": table.undo,
            "redo": table.redo,
            "seek": lambda count: table.seek(int(count)),
            "play-on": lambda: table.seek(table.cursor, playing_on=True),
            "single": lambda index: table.single_out(int(index)),
            "clear-band": lambda: self._laying.keep(None),
            "unhook": lambda: self._laying.unhook(),
            "lay-band": lambda: table.play(self._laying.route),
            "rematch": self._rematch,
            "rules": self._show_rules,
        }

    @property
    def _laying(self) -> Laying:
        assert isinstance(self._table.tool, Laying)
        return self._table.tool

    def _prompt_computer(self) -> None:
        if self._table.computer:
            self._page.commands["answer" if self._table.computer_to_act else "wake"]()

    def _rematch(self) -> None:
        table, panel = self._table, self._page.panel
        setup = table.game.up_to(SETUP_LENGTH).named(*reversed(table.game.names))
        computer = table.computer and table.computer._replace(
            player=opponent(table.computer.player)
        )
        table.open(setup, guide=table.guide.afresh(), computer=computer)
        panel.near_player = opponent(panel.near_player)  # Nobody changes chairs.
        table.tell(tr("Same set-up, sides swapped: whoever played Blue is now Red."))

    def _show_rules(self) -> None:
        from force_page.rules_page import rules_html

        self._page.sheet.show(tr("How to play"), rules_html())
