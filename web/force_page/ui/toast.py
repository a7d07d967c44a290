"""A short note above the page, for when the prompt is in use or out of sight."""

from force_page.platform.dom import Document
from force_page.platform.services import Clock
from force_page.state.tasks import TaskSlot
from force_page.ui.controls import paragraph

_SHOWN_MS = 5000


class Toast:
    def __init__(self, document: Document, clock: Clock) -> None:
        self._slot, self._clock = document.find("#toast"), clock
        self._task = TaskSlot(clock, lambda: None)

    def show(self, text: str) -> None:
        self._slot.show(paragraph(text))
        self._task.start(self._clear_later())

    async def _clear_later(self) -> None:
        await self._clock.sleep(_SHOWN_MS)
        self._slot.show("")
