"""The full page's ordinary game, at one board or by sending a link back and forth."""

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

    def afresh(self) -> Guide:
        return Friends()

    def buttons(self, table: Table, usual: list[Button]) -> list[Button]:
        if table.is_bare:
            return _first_screen()
        if table.computer or (isinstance(table.tool, Laying) and table.tool.draft):
            return usual
        replied = self.exchanged is not None and table.cursor == self.exchanged + 1
        if replied and table.position.phase is not Phase.OVER:
            return [*steps_among(usual), Button("share", tr("Send your move"), "share", "primary")]
        return [*usual, Button("share", tr("Share link"), "share", "round")]


def _first_screen() -> list[Button]:
    return [
        Button("play-computer", tr("Play the computer"), "robot", "primary"),
        Button("quick-start", tr("Quick start for two"), "bolt"),
        Button("learn", tr("Learn in a minute"), "bulb"),
        Button("puzzles", tr("Puzzles"), "puzzle"),
    ]
