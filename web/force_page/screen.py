"""What a screen and a dialog are. The shell passes input and events to the active ones only."""

from collections.abc import Sequence
from typing import NamedTuple

from force_core import Game, Study, write_link
from force_core.geometry import Point
from force_core.rules.actions import Action
from force_core.rules.study import NO_NOTE, Note
from force_page.board.state import Marks
from force_page.page import Page
from force_page.platform.dom import Element, KeyPress
from force_page.state.address import Address
from force_page.state.commands import Command, Commands
from force_page.state.tasks import TaskSlot
from force_page.ui.controls import Button
from force_page.ui.header import place_buttons
from force_page.ui.panel import Panel


class Scope:
    """Commands, tasks and parts of the page that have one owner, and end when it is left."""

    def __init__(self, page: Page) -> None:
        self.page, self.session = page, page.session
        self.commands = Commands()
        self._tasks: list[TaskSlot] = []
        self._slots: dict[str, Element] = {}
        self._flags: dict[tuple[str, str], Element] = {}

    def new_task_slot(self) -> TaskSlot:
        self._tasks.append(self.page.new_task_slot())
        return self._tasks[-1]

    def slot(self, selector: str) -> Element:
        """An element of the page to fill."""
        if selector not in self._slots:
            self._slots[selector] = self.page.document.find(selector)
        return self._slots[selector]

    def flag(self, attribute: str, value: str | None = "", on: str = "#game") -> None:
        """Set an attribute for the style sheet to go by. `None` removes it."""
        if (on, attribute) not in self._flags:
            self._flags[on, attribute] = self.page.document.find(on)
        self._flags[on, attribute].set(attribute, value)

    def leave(self) -> None:
        for task in self._tasks:
            task.cancel()
        for slot in self._slots.values():
            slot.show_controls("")
        for (_, attribute), element in self._flags.items():
            element.set(attribute, None)

    def hear(self, event: object) -> None:
        """Called for every event."""

    def key(self, press: KeyPress) -> bool:
        """Returns whether it used the key."""
        return False

    def edited(self, name: str) -> None:
        """The field of this name has changed."""

    def dragged(self, points: Sequence[Point], is_start: bool) -> None:
        """One leg of a drag in an area that was given to `Shell.follow_drags`."""

    def right_dragged(self, ends: Sequence[Point], is_over: bool) -> None:
        """Likewise, with a mouse's second button."""

    def draw(self) -> None:
        """Called after every command, gesture and task. It must be cheap when idle."""


class Screen(Scope):
    """Making one changes nothing, so a link that is refused leaves the last screen as it was."""

    has_board = False
    """Whether its board is for use, and so is described to a screen reader."""
    can_step = False
    """Whether undo and redo go through the game."""
    has_move_list = False
    is_editable = False
    """Whether any peg may be put in, taken out or moved."""
    repeats_instructions = False
    """Whether a screen reader hears an instruction each time, and not once a game."""
    also_tinted: frozenset[int] = frozenset()
    """The players whose areas are tinted even when it is not their move."""
    names_variant = True
    """Whether the header says so when the rules are not the classic ones."""
    near_player: int | None = None
    """In table mode, who sits at the bottom of the screen."""
    address = Address()

    def enter(self) -> None:
        self.session.open(Game())

    @property
    def takes_input(self) -> bool:
        return False

    @property
    def is_junior(self) -> bool:
        """Whether it is a child's game. That shows no notation, but a screen reader hears it."""
        return False

    @property
    def shows_race(self) -> bool:
        return False

    @property
    def shows_threat(self) -> bool:
        return self.shows_race

    def submit(self, action: Action) -> bool:
        """Take a person's action. If it is turned down, say why and return `False`."""
        return False

    def panel(self) -> Panel:
        return Panel()

    def face(self, player: int) -> str:
        """The picture of the person who plays that side, if the screen knows who it is."""
        return ""

    def marks(self) -> Marks:
        return Marks()

    def layers(self) -> dict[str, str]:
        """What it draws on the board, by layer. It is called at every move of a finger."""
        return {}

    def wheel(self, steps: int) -> bool:
        """Returns whether it used a turn of the wheel over the board."""
        return False

    def menu(self) -> list[Button]:
        return place_buttons()

    def more(self) -> list[Button]:
        """The menu's second level."""
        return []

    # What Share gives. It stops at the position shown, since the rest may have been taken back.

    puzzle_link = ""
    shares_later_moves = False

    def link(self) -> str:
        """Raises a `Refusal` if there is too much for a link."""
        return write_link(self.session.history.shown)

    def study(self) -> Study:
        return Study.of(self.session.history.shown)

    def note(self) -> Note:
        return NO_NOTE


class ScreenChanged(NamedTuple):
    """An event."""

    screen: Screen


class Dialog(Scope):
    """It is made when first opened, and keeps what was typed or deleted until the page closes."""

    def open(self, opener: Command, screen: Screen) -> None:
        raise NotImplementedError
