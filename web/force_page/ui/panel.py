"""The words and buttons beside the board, and how features add to them."""

from collections.abc import Callable
from typing import Generic, NamedTuple, TypeVar

from force_page.state.commands import Command
from force_page.ui.controls import Button

T = TypeVar("T")


class Panel(NamedTuple):
    """Plain text: a few words in bold, and a sentence or two under them."""

    title: str = ""
    detail: str = ""
    buttons: tuple[Button, ...] = ()
    is_warning: bool = False

    def only(self, *commands: Command) -> tuple[Button, ...]:
        """Those of its buttons that run one of `commands`."""
        return tuple(button for button in self.buttons if button.command in commands)

    def with_buttons(self, *buttons: Button) -> "Panel":
        return self._replace(buttons=buttons)


class Pipeline(Generic[T]):
    """Builds a value in steps. Each step gets what those added before it have made."""

    def __init__(self, start: T) -> None:
        self._start = start
        self._steps: list[Callable[[T], T]] = []
        self._last_steps: list[Callable[[T], T]] = []

    def add(self, step: Callable[[T], T]) -> None:
        self._steps.append(step)

    def add_last(self, step: Callable[[T], T]) -> None:
        """This step comes after all that `add` is given, even later on."""
        self._last_steps.append(step)

    def build(self) -> T:
        value = self._start
        for step in *self._steps, *self._last_steps:
            value = step(value)
        return value
