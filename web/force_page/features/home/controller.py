"""The first screen: an empty board, and the ways into a game."""

from force_core import Game
from force_page.features.home.view import QUICK_START_FOR_TWO
from force_page.language import tr
from force_page.page import Page
from force_page.state import commands
from force_page.state.address import HOME_SCREEN, Address
from force_page.state.events import Opened, Played
from force_page.state.mode import GAME, Mode
from force_page.ui.controls import Button
from force_page.ui.panel import Panel

_AT_HOME = Mode()


class HomeController:
    def __init__(self, page: Page) -> None:
        self._page, self._session = page, page.session
        self._root = page.document.find("#game")
        page.commands.handle(commands.HOME, self.open)
        page.events.subscribe(Opened, self._opened)
        page.events.subscribe(Played, self._played)
        page.panel.add(self._panel)

    def open(self) -> None:
        if self._page.sheet.opener == commands.MENU:
            self._page.sheet.close()
        self._session.open(Game(), mode=_AT_HOME)
        self._page.navigator.show(Address("", HOME_SCREEN))

    def _opened(self, _: Opened) -> None:
        self._root.set("data-bare", "" if self._session.mode is _AT_HOME else None)
        if self._session.mode is GAME:
            self._page.settings["welcomed"] = "yes"

    def _played(self, event: Played) -> None:
        if self._session.mode is _AT_HOME:
            self._session.open(event.after.game)

    def _panel(self, panel: Panel) -> Panel:
        if self._session.mode is not _AT_HOME:
            return panel
        play = Button(commands.PLAY_COMPUTER, tr("Play the computer"), "robot")
        learn = Button(commands.LEARN, tr("Learn in a minute"), "bulb")
        # The lessons lead until the visitor has played a game, or finished or skipped them.
        if self._page.settings["welcomed"]:
            main, other = play, learn
            detail = tr("Start with a ready tangle, or tap any hole to place the first peg.")
        else:
            main, other = learn, play
            detail = tr("New here? Learn in a minute, or tap any hole to place the first peg.")
        return Panel(tr("Free your two bands first!"), detail).with_buttons(
            main._replace(style="primary"),
            Button(QUICK_START_FOR_TWO, tr("Quick start for two"), "bolt"),
            other,
            Button(commands.PUZZLES, tr("Puzzles"), "puzzle"),
        )
