"""Trying moves for both sides while waiting for a reply. Nothing of it is saved or sent."""

from force_page.language import tr
from force_page.page import Page
from force_page.state import commands
from force_page.state.address import TRY_OUT_SCREEN
from force_page.state.mode import Mode
from force_page.ui.controls import Button
from force_page.ui.panel import Panel

TRYING_OUT = Mode()


class TryOut:
    """Its address names only the real game, which Back or a reload brings back."""

    def __init__(self, page: Page) -> None:
        self._session, self._navigator = page.session, page.navigator
        page.panel.add(self._panel)

    def begin(self) -> None:
        game = self._session.history.shown
        self._session.open(game, mode=TRYING_OUT)
        self._session.lock(len(game.actions))
        if real := self._navigator.last_game:
            self._navigator.show(real._replace(screen=TRY_OUT_SCREEN + real.screen))

    def _panel(self, panel: Panel) -> Panel:
        if self._session.mode is not TRYING_OUT:
            return panel
        kept = panel.only(commands.UNDO, commands.REDO, commands.LAY_BAND)
        back = Button(commands.RETURN_TO_GAME, tr("Back to the game"), style="primary")
        title = tr("Try-out: {title}", title=panel.title)
        return Panel(title, tr("Move for both sides. Nothing is saved or sent."), (*kept, back))
