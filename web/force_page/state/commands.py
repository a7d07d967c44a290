"""Commands: what a button or a key asks for.

Those that several screens or dialogs use are named here. The rest are named by their owners.
"""

from collections.abc import Callable
from typing import Generic, NamedTuple, TypeVar

T = TypeVar("T", int, str)


class Command(NamedTuple):
    """A button carries it as `data-do` and `data-with`."""

    name: str
    argument: str = ""


class CommandWith(Generic[T]):
    """A command that needs an argument. Calling it with one gives the `Command`."""

    def __init__(self, name: str, argument_type: type[T]) -> None:
        self.name = name
        self.argument_type: type[T] = argument_type

    def __call__(self, argument: T) -> Command:
        return Command(self.name, str(argument))


class Commands:
    """Each command has one handler."""

    def __init__(self) -> None:
        self._handlers: dict[str, Callable[[str], object]] = {}

    def handle(self, command: Command, handler: Callable[[], object]) -> None:
        self._add(command.name, lambda _: handler())

    def handle_with(self, command: CommandWith[T], handler: Callable[[T], object]) -> None:
        self._add(command.name, lambda argument: handler(command.argument_type(argument)))

    def _add(self, name: str, handler: Callable[[str], object]) -> None:
        if name in self._handlers:
            raise ValueError(f"the command {name} already has a handler")
        self._handlers[name] = handler

    def can_run(self, command: Command) -> bool:
        return command.name in self._handlers

    def run(self, command: Command) -> None:
        self._handlers[command.name](command.argument)


# On a screen with a board
UNDO = Command("undo")
REDO = Command("redo")
STEP_BACK = Command("step-back")
PUT_BACK = Command("put-back")
CONFIRM = Command("confirm-move")
SEEK = CommandWith("seek", int)
PLAY_ON = Command("play-on")
CLEAR_BAND = Command("clear-band")
LAY_BAND = Command("lay-band")
UNWIND = Command("unwind")
REMATCH = Command("rematch")
RESIGN = CommandWith("resign", str)
"""Takes the player who resigns. Without one, it asks first."""
OFFER = CommandWith("offer", str)
ACCEPT_AT_TABLE = CommandWith("accept-at-table", str)
"""These two take an `OfferKind`."""
HINT = Command("hint")
PLACE_FOR_ME = Command("place-for-me")
LAY_FOR_ME = Command("lay-for-me")
TYPE_ACTION = Command("type-action")
TRY_OUT = Command("try-out")
SEND_LINK = Command("send-link")
PASTE_LINK = Command("paste-link")
STUDY = Command("study")
REVIEW = Command("review")
COMPOSE = Command("compose")
MAKE_PUZZLE = Command("make-puzzle")
MAKE_TANGLE = Command("make-tangle")
RETURN_TO_GAME = Command("return-to-game")

# Each of these leads to a screen: see app/routes.py.
HOME = Command("home")
PLAY = Command("play")
LEARN = Command("learn")
PUZZLES = Command("puzzles")
MY_GAMES = Command("games")
SETTINGS = Command("settings")
LAST_BOARD = Command("last-board")
LAST_GAME = Command("last-game")
CONTINUE = Command("continue")
RESUME = CommandWith("resume", str)
PLAY_COMPUTER = Command("play-computer")
PLAY_OPPONENT = CommandWith("play-opponent", str)
PLAY_FULL_GAME = CommandWith("play-full-game", str)
TWO_PLAYERS = Command("two-players")
JUNIOR = Command("junior")
JUNIOR_TOGETHER = Command("junior-together")
NEXT_LESSON = Command("next-lesson")
OPEN_LESSON = CommandWith("open-lesson", str)
DAILY_PUZZLE = Command("daily-puzzle")
OPEN_DAY = CommandWith("puzzle-of-day", int)
OPEN_PUZZLE = CommandWith("open-puzzle", str)
DAILY_TANGLE = Command("daily-tangle")
OPEN_TANGLE = CommandWith("open-tangle", str)
TRAIN = CommandWith("train", str)
"""Takes a theme's value, or `ANY_THEME`."""

# Each of these opens a dialog: see app/dialogs.py.
MENU = Command("menu")
MORE = Command("more")
RULES = Command("rules")
GAME_RULES = Command("game-rules")
NEW_GAME = Command("new-game")
NEW_GAME_ON = CommandWith("new-game-on", str)
"""Takes a board's link."""
PLAYERS = Command("players")
SHARE = Command("share")
INVITE = Command("invite")
PICTURES = Command("pictures")
EMBED = Command("embed")
EXPORT = Command("export")
IMPORT = Command("import")
OPEN_RECORD = Command("open-record")
BACKUP = Command("backup")
PROGRESS = Command("progress")
WHO_IS_PLAYING = Command("who-is-playing")
ADD_PROFILE = Command("add-profile")
MANAGE_PROFILES = Command("manage-profiles")
BOARDS = Command("boards")
BOARD_EDITOR = CommandWith("board-editor", str)
"""Takes a draft's key, or says what a new one starts from."""
SHOW_BOARDS = CommandWith("show-boards", str)
"""Takes the links of one or more boards."""
PRINT_BOARD = CommandWith("print-board", str)
"""Takes a board's link."""
CALENDAR = CommandWith("puzzle-calendar", int)
"""Takes a day, and shows the daily puzzles of its month."""
