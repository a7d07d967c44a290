"""Showing that a game is not rated: a word in the header, and a note at the moment."""

from force_page.features.ladder.referee import MarkedUnrated
from force_page.language import tr
from force_page.page import Page
from force_page.state.commands import Command
from force_page.state.events import Opened
from force_page.store.results import Unrated, why_unrated
from force_page.ui.controls import Button, paragraph

WHY_UNRATED = Command("why-unrated")

_NOTE_MS = 5000


def unrated_sentence(reason: str) -> str:
    sentences: dict[str, str] = {
        Unrated.HINT: tr("Unrated: you asked for a hint."),
        Unrated.UNDO: tr("Unrated: a move was taken back."),
        Unrated.SET_UP: tr("Unrated: you had help with the set-up."),
        Unrated.ANALYSIS: tr("Unrated: you studied the game before its end."),
        Unrated.SEATS: tr("Unrated: the players were changed."),
        Unrated.RULES: tr("Unrated: it has a handicap or other rules."),
        Unrated.PARTLY_PLAYED: tr("Unrated: it was not played here from the start."),
        Unrated.COUNTED: tr("Unrated: this game already has a result."),
    }
    return sentences.get(reason, tr("Unrated"))


class UnratedMarks:
    """The note has a place of its own, since the prompt is needed for the hint that caused it."""

    def __init__(self, page: Page) -> None:
        self._page, self._session = page, page.session
        self._badge, self._note = page.document.find("#unrated"), page.document.find("#toast")
        self._task = page.new_task_slot()
        self._is_note_new = False
        page.commands.handle(WHY_UNRATED, lambda: self._tell(why_unrated(self._session.extras)))
        page.events.subscribe(MarkedUnrated, lambda event: self._tell(event.reason))
        page.events.subscribe(Opened, self._opened)
        page.add_view(self._draw)

    def _tell(self, reason: str) -> None:
        self._note.show(paragraph(unrated_sentence(reason)))
        self._is_note_new = True
        self._task.start(self._clear_later())

    async def _clear_later(self) -> None:
        await self._page.platform.clock.sleep(_NOTE_MS)
        self._note.show("")

    def _opened(self, _: Opened) -> None:
        """The note goes with its game, unless it is about the study that is now opening."""
        if not self._is_note_new:
            self._task.cancel()
            self._note.show("")

    def _draw(self) -> None:
        session, self._is_note_new = self._session, False
        is_marked = session.seats.ladder_opponent and why_unrated(session.extras)
        self._badge.show_controls(str(Button(WHY_UNRATED, tr("Unrated"))) if is_marked else "")
