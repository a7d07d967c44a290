"""The one sheet that can stand over the screen."""

from force_page.language import tr
from force_page.platform.dom import Dialog
from force_page.state.commands import Command
from force_page.state.events import Events
from force_page.ui.controls import Button

CLOSE = Command("close")


def close_button() -> str:
    return str(Button(CLOSE, tr("Close"), "close", "round"))


class SheetClosed:
    """The sheet that `opener` brought up has closed, or another has taken its place."""

    def __init__(self, opener: Command) -> None:
        self.opener = opener


class Sheet:
    def __init__(self, dialog: Dialog, events: Events) -> None:
        self._dialog, self._events = dialog, events
        self.opener: Command | None = None
        """The command that opens the present sheet, and so brings it back after a reload."""

    def show(self, opener: Command, title: str, markup: str) -> None:
        self._dialog.show(title, markup, close_button())
        self._change_to(opener)

    def adopt(self, opener: Command) -> None:
        """Take charge of a sheet that was opened before Python was up, and leave it as it is."""
        self._change_to(opener)

    def close(self) -> None:
        if self.opener:
            self._dialog.close()
            self._change_to(None)

    def _change_to(self, opener: Command | None) -> None:
        before, self.opener = self.opener, opener
        if before and before != opener:
            self._events.publish(SheetClosed(before))
