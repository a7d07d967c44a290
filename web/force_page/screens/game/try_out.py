"""Trying moves for both sides while waiting for a reply. Nothing of it is saved or sent."""

from force_page.board_screen.screen import BoardScreen
from force_page.language import tr
from force_page.page import Page
from force_page.state import commands
from force_page.state.address import TRYING, Address
from force_page.ui.controls import Button
from force_page.ui.panel import Panel


class TryOutScreen(BoardScreen):
    def __init__(self, page: Page, real_game: Address) -> None:
        super().__init__(page)
        self.address = real_game._replace(screen=TRYING + real_game.screen)
        self.commands.handle(commands.RETURN_TO_GAME, lambda: page.go(real_game))

    def enter(self) -> None:
        game = self.session.history.shown
        self.session.open(game)
        self.session.lock(len(game.actions))

    def menu(self) -> list[Button]:
        return []

    def own_panel(self) -> Panel:
        usual = super().own_panel()
        kept = usual.only(commands.UNDO, commands.REDO, commands.UNWIND, commands.LAY_BAND)
        back = Button(commands.RETURN_TO_GAME, tr("Back to the game"), style="primary")
        title = tr("Try-out: {title}", title=usual.title)
        return Panel(title, tr("Move for both sides. Nothing is saved or sent."), (*kept, back))
