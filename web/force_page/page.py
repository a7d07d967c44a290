"""What lasts as long as the page does, for whichever screen is active to use."""

from collections.abc import Callable
from typing import Protocol

from force_core.formats.link_digits import with_breaks
from force_page.board.board import Board
from force_page.board.events import BoardChanged, BoardEvent
from force_page.platform import Platform
from force_page.state.address import Navigator
from force_page.state.commands import Command
from force_page.state.destinations import Destination
from force_page.state.events import Events
from force_page.state.messages import Messages
from force_page.state.session import Session
from force_page.state.tasks import TaskSlot
from force_page.store.profiles import Profiles
from force_page.thinking.engine import Engine
from force_page.ui.celebration import Celebration
from force_page.ui.sheet import Sheet
from force_page.ui.storage_note import StorageNote
from force_page.ui.toast import Toast

_SUPPLY = "[data-state='active'] .tray, [data-state='active'] .supply"


class Shell(Protocol):
    """It owns the active screen and dialog."""

    def go(self, destination: Destination) -> None:
        """Raises a `Refusal`, and changes nothing, for a link that cannot be opened."""

    def open_dialog(self, opener: Command) -> None: ...

    def run(self, command: Command) -> None:
        """Carry out what a button or a key asks for, and draw."""

    def render(self) -> None: ...

    def follow_drags(self, area: str, is_right_button: bool = False) -> None:
        """From now on, drags in `area` reach the active screen or dialog."""


class Page:
    def __init__(self, platform: Platform, shell: Shell) -> None:
        self.platform, self.document, self.shell = platform, platform.document, shell
        self.go, self.run, self.render = shell.go, shell.run, shell.render
        self.is_embedded = self.document.find("html").get("data-embed") is not None
        """An embed saves nothing, and adds nothing to the history of the post that holds it."""
        self.events = Events()
        self.session = Session(self.events)
        self.messages = Messages()
        self.profiles = Profiles(platform)
        self.store = self.profiles.store_of(self.profiles.active_id)
        self.preferences = self.store.preferences
        self.navigator = Navigator(platform.history, self.store.upgrade_entry)
        self.engine = Engine(platform, self.render)
        self.sheet = Sheet(platform.dialog, self.events)
        self.board = Board(platform, "#board", self._publish_board_event, _SUPPLY)
        self.toast = Toast(self.document, platform.clock)
        self.celebration = Celebration(
            self.document, platform.clock, self.events, self.new_task_slot()
        )
        self.storage_note = StorageNote(self.store, platform.persistence, self.new_task_slot())
        self._put_off: list[Callable[[], object]] = []

    def shared_url(self, fragment: str = "") -> str:
        """The build's `--base` comes first: a host may frame the page at a changing address."""
        base = self.document.find("html").get("data-base")
        return (base or self.platform.history.page_url()) + with_breaks(fragment)

    def new_task_slot(self) -> TaskSlot:
        return TaskSlot(self.platform.clock, self.render)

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

    def _publish_board_event(self, event: BoardEvent) -> None:
        self.events.publish(event)
        # Not in a handler: there, whatever a view publishes would wait until all views had drawn.
        if isinstance(event, BoardChanged):
            self.render()
