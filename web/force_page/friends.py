"""The full page's ordinary game, at one board or by sending a link back and forth."""

from force_core.position import Phase
from force_page.gestures.laying import Laying
from force_page.guide import Guide, Prompt
from force_page.language import tr
from force_page.saves.store import Settings
from force_page.table import Table
from force_page.view.controls import Button, steps_among


class Friends(Guide):
    def __init__(self, exchanged: int | None = None) -> None:
        self.exchanged = exchanged

    def afresh(self) -> Guide:
        return Friends()

    def prompt(self, table: Table, usual: Prompt) -> Prompt:
        if table.is_bare and table.newcomer:
            offer = tr("New here? Learn in a minute, or tap any hole to place the first peg.")
            return usual._replace(detail=offer)
        return usual

    def buttons(self, table: Table, usual: list[Button]) -> list[Button]:
        if table.is_bare:
            return _first_screen(table.newcomer)
        if table.game.position.outcome and table.position.phase is Phase.PLAY:
            return [*usual, Button("review", tr("Review"), "graph", "round")]
        if table.computer or (isinstance(table.tool, Laying) and table.tool.draft):
            return usual
        replied = self.exchanged is not None and table.cursor == self.exchanged + 1
        if replied and table.position.phase is not Phase.OVER:
            return [*steps_among(usual), Button("share", tr("Send your move"), "share", "primary")]
        return [*usual, Button("share", tr("Share link"), "share", "round")]


def watch_for_newcomer(table: Table, settings: Settings) -> None:
    """Keep `table.newcomer` true until a game begins, or `welcome` is called."""

    def look() -> None:
        if table.newcomer and not table.is_bare and not table.guide.fragment:
            welcome(table, settings)

    table.newcomer = not settings["welcomed"]
    table.watchers.append(look)


def welcome(table: Table, settings: Settings) -> None:
    """From now on the first screen leads with a game, not with the lessons."""
    table.newcomer = False
    settings["welcomed"] = "yes"


def _first_screen(newcomer: bool) -> list[Button]:
    play = Button("play-computer", tr("Play the computer"), "robot")
    learn = Button("learn", tr("Learn in a minute"), "bulb")
    main, other = (learn, play) if newcomer else (play, learn)
    return [
        main._replace(style="primary"),
        Button("quick-start", tr("Quick start for two"), "bolt"),
        other,
        Button("puzzles", tr("Puzzles"), "puzzle"),
    ]
