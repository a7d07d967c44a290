"""Which dialog a command opens. A dialog is imported when it is first opened."""

from force_page.page import Page
from force_page.screen import Dialog
from force_page.state import commands


def dialog_class(name: str) -> type[Dialog] | None:
    match name:
        case commands.MENU.name | commands.MORE.name:
            from force_page.dialogs.menu import Menu

            return Menu
        case commands.RULES.name:
            from force_page.dialogs.rules import Rules

            return Rules
        case commands.GAME_RULES.name:
            from force_page.dialogs.game_rules import GameRules

            return GameRules
        case commands.NEW_GAME.name | commands.NEW_GAME_ON.name:
            from force_page.dialogs.new_game.dialog import NewGameDialog

            return NewGameDialog
        case commands.PROGRESS.name:
            from force_page.app.progress import EveryonesProgress

            return EveryonesProgress
        case commands.PLAYERS.name:
            from force_page.dialogs.players import Players

            return Players
        case commands.BOARDS.name | commands.SHOW_BOARDS.name:
            from force_page.dialogs.boards.my_boards import MyBoards

            return MyBoards
        case commands.BOARD_EDITOR.name:
            from force_page.dialogs.boards.editor import BoardEditor

            return BoardEditor
        case commands.PRINT_BOARD.name:
            from force_page.dialogs.printing.dialog import Printing

            return Printing
        case commands.CALENDAR.name:
            from force_page.screens.puzzles.daily.calendar import Calendar

            return Calendar
    return _transfer_class(name)


def _transfer_class(name: str) -> type[Dialog] | None:
    """The dialogs that send games out or bring them in."""
    match name:
        case commands.SHARE.name | commands.EXPORT.name:
            from force_page.dialogs.share.link import LinkAndRecord

            return LinkAndRecord
        case commands.INVITE.name:
            from force_page.dialogs.invite import Invite

            return Invite
        case commands.PICTURES.name:
            from force_page.dialogs.share.pictures import Pictures

            return Pictures
        case commands.EMBED.name:
            from force_page.dialogs.share.blog import Blog

            return Blog
        case commands.IMPORT.name:
            from force_page.dialogs.importing import Importing

            return Importing
        case commands.BACKUP.name:
            from force_page.dialogs.backup.dialog import Backup

            return Backup
    return _profiles_class(name)


def _profiles_class(name: str) -> type[Dialog] | None:
    match name:
        case (
            commands.WHO_IS_PLAYING.name | commands.ADD_PROFILE.name | commands.MANAGE_PROFILES.name
        ):
            from force_page.dialogs.profiles.dialog import ProfilesDialog

            return ProfilesDialog
    return None


def typing_bar(page: Page) -> Dialog:
    from force_page.dialogs.typing_bar import TypingBar

    return TypingBar(page)
