"""The one table from command to dialog. A dialog is imported when it is first opened."""

from collections.abc import Callable

from force_page.page import Page
from force_page.screen import Dialog
from force_page.state import commands


def _menu(page: Page) -> Dialog:
    from force_page.dialogs.menu import Menu

    return Menu(page)


def _rules(page: Page) -> Dialog:
    from force_page.dialogs.rules import Rules

    return Rules(page)


def _game_rules(page: Page) -> Dialog:
    from force_page.dialogs.game_rules import GameRules

    return GameRules(page)


def _new_game(page: Page) -> Dialog:
    from force_page.dialogs.new_game.dialog import NewGameDialog

    return NewGameDialog(page)


def _players(page: Page) -> Dialog:
    from force_page.dialogs.players import Players

    return Players(page)


def _link(page: Page) -> Dialog:
    from force_page.dialogs.share.link import LinkAndRecord

    return LinkAndRecord(page)


def _pictures(page: Page) -> Dialog:
    from force_page.dialogs.share.pictures import Pictures

    return Pictures(page)


def _blog(page: Page) -> Dialog:
    from force_page.dialogs.share.blog import Blog

    return Blog(page)


def _importing(page: Page) -> Dialog:
    from force_page.dialogs.importing import Importing

    return Importing(page)


def _backup(page: Page) -> Dialog:
    from force_page.dialogs.backup.dialog import Backup

    return Backup(page)


def _my_boards(page: Page) -> Dialog:
    from force_page.dialogs.boards.my_boards import MyBoards

    return MyBoards(page)


def _board_editor(page: Page) -> Dialog:
    from force_page.dialogs.boards.editor import BoardEditor

    return BoardEditor(page)


def _printing(page: Page) -> Dialog:
    from force_page.dialogs.printing.dialog import Printing

    return Printing(page)


def _calendar(page: Page) -> Dialog:
    from force_page.screens.puzzles.daily.calendar import Calendar

    return Calendar(page)


def typing_bar(page: Page) -> Dialog:
    from force_page.dialogs.typing_bar import TypingBar

    return TypingBar(page)


DIALOGS: dict[str, Callable[[Page], Dialog]] = {
    commands.MENU.name: _menu,
    commands.MORE.name: _menu,
    commands.RULES.name: _rules,
    commands.GAME_RULES.name: _game_rules,
    commands.NEW_GAME.name: _new_game,
    commands.NEW_GAME_ON.name: _new_game,
    commands.PLAYERS.name: _players,
    commands.SHARE.name: _link,
    commands.EXPORT.name: _link,
    commands.PICTURES.name: _pictures,
    commands.EMBED.name: _blog,
    commands.IMPORT.name: _importing,
    commands.BACKUP.name: _backup,
    commands.BOARDS.name: _my_boards,
    commands.SHOW_BOARDS.name: _my_boards,
    commands.BOARD_EDITOR.name: _board_editor,
    commands.PRINT_BOARD.name: _printing,
    commands.CALENDAR.name: _calendar,
}
