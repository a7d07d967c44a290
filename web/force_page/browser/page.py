"""The running page: a table, its views and inputs, and the commands that buttons run."""

from asyncio import Task, ensure_future, iscoroutine
from collections.abc import Callable, Coroutine
from functools import partial
from importlib import import_module

from pyscript import document

from force_core import Game, read_link
from force_page.browser.board_view import BoardView
from force_page.browser.dom import Event, listen
from force_page.browser.double_taps import DoubleTaps
from force_page.browser.keyboard_input import KeyboardInput
from force_page.browser.local_store import LocalStore
from force_page.browser.palm_taps import PalmTaps
from force_page.browser.panel_view import PanelView
from force_page.browser.pointer_input import PointerInput
from force_page.browser.sheet import Sheet
from force_page.saves.store import Settings
from force_page.table import Table

_EXERCISES = {"#p": "open-puzzle", "#l": "open-lesson"}
_SHORTCUTS = {"ArrowLeft": "undo", "ArrowRight": "redo"}
_BOARD_SHORTCUTS = {"/": "type-action"}  # A lone character must not act everywhere (WCAG 2.1.4).
_CONTROL_SHORTCUTS = {"z": "undo", "Z": "redo", "y": "redo"}


Work = Coroutine[object, object, object]


class Page:
    """Features add to `commands`: a button with `data-do="name"` runs the one of that name."""

    def __init__(self) -> None:
        self.table = Table()
        self.sheet = Sheet()
        self.commands: dict[str, Callable[..., object]] = {"close": self.sheet.close}
        self._tasks: set[Task[object]] = set()
        self._errand: Task[object] | None = None
        self.table.watchers.append(self.cancel_errand)
        self.store = LocalStore()
        self.settings = Settings(self.store)
        self.board, self.panel = BoardView(self.table), PanelView(self.table)
        self.views: list[Callable[[], None]] = [self.board.draw, self.panel.draw]
        self._pointer = PointerInput(self.table, self.redraw, self._draw_gesture)
        self.keyboard = KeyboardInput(self.table, self.redraw)
        PalmTaps()
        DoubleTaps()
        listen(document, "click", self._click)
        listen(document, "keydown", self._key)

    def on_demand(self, feature: str, commands: str, *arguments: object) -> None:
        """Build `feature`, a class in this package, when one of its `commands` is first run."""

        def load_and_run(command: str, *words: str) -> object:
            module, name = feature.split(".")
            getattr(import_module(f"{__package__}.{module}"), name)(self, *arguments)
            return self.commands[command](*words)

        self.commands |= {command: partial(load_and_run, command) for command in commands.split()}

    def open_link(self, fragment: str, show_game: Callable[[Game], None]) -> None:
        """Open a puzzle or a lesson, or hand a game to `show_game`, or raise a `Refusal`."""
        if open_exercise := self.commands.get(_EXERCISES.get(fragment[:2], "")):
            open_exercise(fragment)
        else:
            show_game(read_link(fragment))

    def redraw(self) -> None:
        for draw in self.views:
            draw()

    def _draw_gesture(self) -> None:
        """Only what follows the finger."""
        self.board.draw()
        self.panel.draw_meters()

    def run(self, command: str, *arguments: str) -> None:
        if self._pointer.tracker.dragging:
            return  # A second finger has brushed a button.
        self.table.tell("")
        if iscoroutine(work := self.commands[command](*arguments)):
            self.start(work)
        self.redraw()

    def start(self, work: Work) -> Task[object]:
        """Let `work` run in the background, and redraw when it ends."""
        task = ensure_future(work)
        self._tasks.add(task)
        task.add_done_callback(self._finish)
        return task

    def send_on_errand(self, work: Work) -> None:
        """Start work that holds only for the position shown, in place of any other such work."""
        self.cancel_errand()
        self._errand = self.start(work)

    def cancel_errand(self) -> None:
        if self._errand:
            self._errand.cancel()

    def _finish(self, task: Task[object]) -> None:
        self._tasks.discard(task)
        self.redraw()
        if not task.cancelled():
            task.result()  # A fault must reach the console.

    def _click(self, event: Event) -> None:
        button = event.target.closest("[data-do]:not([aria-disabled])")
        if button:
            argument = button.getAttribute("data-with")
            self.run(button.getAttribute("data-do"), *([argument] if argument else []))

    def _key(self, event: Event) -> None:
        if event.defaultPrevented or event.altKey or self.sheet.is_open:
            return
        control = event.ctrlKey or event.metaKey
        if event.target.matches("input") and (event.target.value or not control):
            return  # These keys are editing the text.
        plain = _BOARD_SHORTCUTS if event.target.closest("#board") else _SHORTCUTS
        shortcuts = _CONTROL_SHORTCUTS if control else plain
        if command := shortcuts.get(event.key):
            event.preventDefault()
            self.run(command)
