"""Two people, at one board or sending a link back and forth."""

from force_core.position import Phase
from force_page.gestures.laying import Laying
from force_page.guide import Guide
from force_page.language import tr
from force_page.table import Table
from force_page.view.controls import Button, steps_among


class Friends(Guide):
    def __init__(self, exchanged: int | None = None) -> None:
        self.exchanged = exchanged
        """How many actions the last link sent or received held, if there was one."""

    def buttons(self, table: Table, usual: list[Button]) -> list[Button]:
        if table.position.outcome:
            return [*usual, Button("share", tr("Share link"), "share", "round")]
        drafting = isinstance(table.tool, Laying) and table.tool.draft
        if self.exchanged is not None and table.cursor == self.exchanged + 1 and not drafting:
            return [*steps_among(usual), Button("share", tr("Send your move"), "share", "primary")]
        if table.game.actions and table.position.phase in (Phase.PEGS, Phase.PLAY):
            return [*usual, Button("share", tr("Share link"), "share", "quiet")]
        return usual
