"""Reading a step's words aloud, for whoever has asked for it."""

from collections.abc import Callable

from force_page.language import in_use, tr
from force_page.screen import Scope
from force_page.ui.controls import Button
from force_page.ui.panel import Panel
from force_page.ui.switches import READ_ALOUD


class Reader:
    def __init__(self, owner: Scope) -> None:
        self._page, self._speech = owner.page, owner.page.platform.speech
        self._said = ""
        owner.commands.handle(READ_ALOUD.command, self._flip)

    def offer(self) -> tuple[Button, ...]:
        """Its switch, unless the device has no voice for the page's language."""
        if not self._speech.has_voice(in_use().code):
            return ()
        button = READ_ALOUD.button(self._page.preferences, tr("Read aloud"), "speech")
        return (button._replace(style="round"),)

    def read(self, panel: Callable[[], Panel]) -> None:
        """Say what is new in the panel, or the message that covers it."""
        page = self._page
        if not (READ_ALOUD.is_on(page.preferences) and self.offer()):
            return
        if page.board.state.tool.under_way:
            return  # Picking a peg up must not start the task over.
        message = page.messages.notice or page.messages.advice
        text = message.text if message else panel().detail
        if text and text != self._said:
            self._said = text
            self._speech.say(text, in_use().code)

    def stop(self) -> None:
        if self._said:
            self._said = ""
            self._speech.stop()

    def _flip(self) -> None:
        READ_ALOUD.flip(self._page.preferences)
        self.stop()
