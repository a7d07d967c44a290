"""What every feature is given: the shared state, the board, and ways to take part in the page."""

from collections.abc import Callable

from force_core import Refusal
from force_core.rules.actions import Action
from force_page.board.board import Board
from force_page.board.events import BoardChanged, BoardEvent
from force_page.board.state import Marks
from force_page.platform import Platform
from force_page.state.address import Navigator
from force_page.state.commands import Command, Commands
from force_page.state.events import Events, Origin
from force_page.state.history import History
from force_page.state.messages import Messages
from force_page.state.mode import NotAccepted
from force_page.state.session import Session
from force_page.state.tasks import TaskSlot
from force_page.store.games import is_sound
from force_page.store.saved_game import SavedGame
from force_page.store.store import Store
from force_page.thinking.engine import Engine
from force_page.ui.dock import SHOW_TAB, Dock
from force_page.ui.panel import Panel, Pipeline
from force_page.ui.sheet import CLOSE, Sheet

_SUPPLY = "[data-state='active'] .tray, [data-state='active'] .supply"


class Page:
    """It holds no state of its own. A feature keeps its state to itself, not in a field here."""

    def __init__(self, platform: Platform) -> None:
        self.platform = platform
        self.document = platform.document
        self.events = Events()
        self.commands = Commands()
        self.session = Session(self.events)
        self.messages = Messages()
        self.store = Store(platform)
        self.preferences = self.store.preferences
        self.navigator = Navigator(platform.history, self.store.upgrade_entry)
        self.engine = Engine(platform, self.render)
        self.sheet = Sheet(platform.dialog, self.events)
        self.dock = Dock(platform.document, self.session)
        self.board = Board(platform, "#board", self._publish_board_event, _SUPPLY)
        self.panel = Pipeline(Panel())
        self.marks = Pipeline(Marks())
        self._views: list[Callable[[], object]] = []
        self._put_off: list[Callable[[], object]] = []

        self.commands.handle(CLOSE, self.sheet.close)
        self.commands.handle_with(SHOW_TAB, self.dock.turn_to)
        platform.document.on_button(lambda name, argument: self.run(Command(name, argument)))
        platform.dialog.on_dismiss(self._close_sheet)

    def add_view(self, draw: Callable[[], object]) -> None:
        """Call `draw` after every command, gesture and task. It must be cheap when idle."""
        self._views.append(draw)

    def render(self) -> None:
        for draw in self._views:
            draw()

    def draw_after_board(self, draw: Callable[[], object]) -> None:
        """Call `draw` once the board has answered the finger, however often it is asked for."""
        if not self._put_off:
            self.platform.clock.call_later(0, self._draw_put_off)
        if draw not in self._put_off:
            self._put_off.append(draw)

    def _draw_put_off(self) -> None:
        due, self._put_off = self._put_off, []
        for draw in due:
            draw()

    def run(self, command: Command) -> None:
        """Carry out what a button or a key asks for."""
        if self.board.input.is_dragging:
            return  # A second finger has brushed a button.
        self.messages.clear_notice()
        try:
            self.commands.run(command)
        except Refusal as refusal:
            self.messages.explain(refusal)
        self.render()

    def new_task_slot(self) -> TaskSlot:
        return TaskSlot(self.platform.clock, self.render)

    def resume(self, key: str, saved: SavedGame, history: History) -> None:
        """Put a saved game on the board."""
        game, cursor = history
        self.session.open(
            game, cursor=cursor, seats=saved.seats, extras=saved.extras, origin=Origin.SAVE, key=key
        )

    def resume_identity(self, game_id: str) -> bool:
        """Returns whether there was such a game to put on the board."""
        for key, saved in self.store.games.with_identity(game_id).items():
            if is_sound(saved):
                self.resume(key, saved, saved.history_to_resume)
                return True
        return False

    def submit(self, action: Action) -> bool:
        """Play a person's action. If it is turned down, say why and return `False`."""
        try:
            self.session.submit(action)
        except Refusal as refusal:
            self.messages.explain(refusal)
        except NotAccepted as objection:
            self.messages.refuse(objection.reason, objection.holes)
            self.board.state.tool.deselect()
        else:
            return True
        return False

    def _publish_board_event(self, event: BoardEvent) -> None:
        self.events.publish(event)
        # Not in a handler: there, whatever a view publishes would wait until all views had drawn.
        if isinstance(event, BoardChanged):
            self.render()

    def _close_sheet(self) -> None:
        self.sheet.close()
        self.render()
