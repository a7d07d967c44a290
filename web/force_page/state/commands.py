"""Commands: what a button or a key asks for.

Those that one feature offers and another carries out are named here. The rest are named in their
own feature.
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
        self._handlers: dict[str, Callable[[str], None]] = {}
        self._interceptors: list[Callable[[Command], bool]] = []

    def handle(self, command: Command, handler: Callable[[], None]) -> None:
        self._add(command.name, lambda _: handler())

    def handle_with(self, command: CommandWith[T], handler: Callable[[T], None]) -> None:
        self._add(command.name, lambda argument: handler(command.argument_type(argument)))

    def _add(self, name: str, handler: Callable[[str], None]) -> None:
        if name in self._handlers:
            raise ValueError(f"the command {name} already has a handler")
        self._handlers[name] = handler

    def intercept(self, interceptor: Callable[[Command], bool]) -> None:
        """`interceptor` sees each command first. If it returns `True`, the handler is not run."""
        self._interceptors.append(interceptor)

    def can_run(self, command: Command) -> bool:
        return command.name in self._handlers

    def run(self, command: Command) -> None:
        if not any(intercepts(command) for intercepts in self._interceptors):
            self._handlers[command.name](command.argument)


# The game on the board
UNDO = Command("undo")
REDO = Command("redo")
STEP_BACK = Command("step-back")
PUT_BACK = Command("put-back")
SEEK = CommandWith("seek", int)
CLEAR_BAND = Command("clear-band")
LAY_BAND = Command("lay-band")
REMATCH = Command("rematch")
HINT = Command("hint")
PLACE_FOR_ME = Command("place-for-me")
LAY_FOR_ME = Command("lay-for-me")
TYPE_ACTION = Command("type-action")
SHARE = Command("share")
PASTE_LINK = Command("paste-link")

# Studies
STUDY = Command("study")
"""Opens the game on the board as a study, at the position shown."""
ANALYSE = Command("analyse")
REVIEW = Command("review")
COMPOSE = Command("compose")
MAKE_PUZZLE = Command("make-puzzle")

# Other screens
HOME = Command("home")
CONTINUE = Command("continue")
DAILY_PUZZLE = Command("daily-puzzle")
PLAY_COMPUTER = Command("play-computer")
PLAY_OPPONENT = CommandWith("play-opponent", str)
"""Takes the key of one of the ladder's opponents."""
RETURN_TO_GAME = Command("return-to-game")
LEARN = Command("learn")
SKIP_LESSONS = Command("skip-lessons")

# Sheets
MENU = Command("menu")
NEW_GAME = Command("new-game")
NEW_GAME_ON = CommandWith("new-game-on", str)
PLAYERS = Command("players")
MY_GAMES = Command("games")
BOARDS = Command("boards")
BOARD_EDITOR = CommandWith("board-editor", str)
"""Takes a draft's key, or what a new one starts from."""
SHOW_BOARDS = CommandWith("show-boards", str)
"""Takes the links of one or more boards."""
PRINT_BOARD = CommandWith("print-board", str)
"""Takes a board's link."""
BACKUP = Command("backup")
LADDER = Command("ladder")
LESSONS = Command("lessons")
PUZZLES = Command("puzzles")
ALL_PUZZLES = Command("all-puzzles")
CALENDAR = CommandWith("puzzle-calendar", int)
"""Takes a day, and shows the daily puzzles of its month."""
RULES = Command("rules")
IMPORT = Command("import")
EXPORT = Command("export")
EXPORT_SVG = Command("export-svg")
EXPORT_PNG = Command("export-png")
PICTURES = Command("pictures")
EMBED = Command("embed")
