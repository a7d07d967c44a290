"""The words and buttons beside the board."""

from typing import NamedTuple

from force_page.state.commands import Command
from force_page.ui.controls import Button


class Panel(NamedTuple):
    """Plain text: a few words in bold, and a sentence or two under them."""

    title: str = ""
    detail: str = ""
    buttons: tuple[Button, ...] = ()
    is_warning: bool = False
    stars: int = 0
    """Those just earned, which arrive beside the title."""

    def only(self, *commands: Command) -> tuple[Button, ...]:
        """Those of its buttons that run one of `commands`."""
        return tuple(button for button in self.buttons if button.command in commands)

    def with_buttons(self, *buttons: Button) -> "Panel":
        return self._replace(buttons=buttons)
