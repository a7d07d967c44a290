"""The full page's ordinary game, at one board or by sending a link back and forth."""

from force_core import write_link
from force_core.rules.position import Phase
from force_page.guide import Guide, Post, Prompt
from force_page.language import tr
from force_page.saves.store import Settings
from force_page.table import Table
from force_page.view.controls import Button, steps_among
from force_page.view.prompts import freed_news


class Friends(Guide):
    def __init__(self, post: Post = Guide.post) -> None:
        self.post = post

    def afresh(self) -> Guide:
        return Friends()

    def prompt(self, table: Table, usual: Prompt) -> Prompt:
        if table.is_bare and table.newcomer:
            offer = tr("New here? Learn in a minute, or tap any hole to place the first peg.")
            return usual._replace(detail=offer)
        position = table.position
        if table.tool.under_way or position.outcome or position.any_symbol or table.computer:
            return usual
        # The board stays open, since a link may as well have brought two people to one table.
        if self._has_sent(table):
            step = tr("Open the reply when it comes, or play on here.")
        elif self._owes_reply(table):
            step = tr("Now send your move, or play on here.")
        else:
            return usual
        return usual._replace(detail=f"{freed_news(table)} {step}".strip())

    def buttons(self, table: Table, usual: list[Button]) -> list[Button]:
        if table.is_bare:
            return _first_screen(table.newcomer)
        if self._owes_reply(table):
            beside = _after_the_end(usual) if table.position.outcome else steps_among(usual)
            return [*beside, Button("share", tr("Send your move"), "share", "primary")]
        if table.game.position.outcome and table.position.phase is Phase.PLAY:
            return [*usual, _small_review()]
        if table.computer or table.is_drafting:
            return usual
        return [*usual, Button("share", tr("Share link"), "share", "round")]

    def _has_sent(self, table: Table) -> bool:
        return bool(self.post.sent) and self.post.sent == write_link(table.shown)

    def _owes_reply(self, table: Table) -> bool:
        # The opponent's move may have been made by mistake, and undone.
        replied = 0 < table.cursor == self.post.reply >= len(table.game.actions) - 1
        return replied and not (table.computer or table.is_drafting or self._has_sent(table))


def _small_review() -> Button:
    return Button("review", tr("Review"), "graph", "round")


def _after_the_end(usual: list[Button]) -> list[Button]:
    """A finished game's buttons, made small enough to stand beside a wide one."""
    return [
        *(button for button in usual if button.command == "undo"),
        _small_review(),
        Button("rematch", tr("Rematch"), "again", "round"),
    ]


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
