"""The menu. It holds what the active screen offers, and the way to the other places."""

from force_page.language import tr
from force_page.page import Page
from force_page.screen import Dialog, Screen
from force_page.state import commands
from force_page.state.commands import Command
from force_page.ui.controls import Button, tiles


class Menu(Dialog):
    def __init__(self, page: Page) -> None:
        super().__init__(page)
        self.commands.handle(commands.UNDO, self._undo)

    def open(self, opener: Command, screen: Screen) -> None:
        home = Button(commands.HOME, tr("Home"), "home")
        if opener == commands.MORE:
            self.page.sheet.show(opener, tr("More"), tiles(*screen.more()))
        elif screen.has_board:
            places = (
                Button(commands.MY_GAMES, tr("My games"), "shelf"),
                Button(commands.SETTINGS, tr("Settings"), "sliders"),
            )
            own = tiles(*screen.menu(), Button(commands.MORE, tr("More"), "dots"))
            self.page.sheet.show(opener, tr("Menu"), f"{own}<hr>{tiles(home, *places)}")
        else:
            self.page.sheet.show(opener, tr("Menu"), tiles(home, *screen.menu()))

    def _undo(self) -> None:
        self.page.sheet.close()
        self.page.run(commands.UNDO)
