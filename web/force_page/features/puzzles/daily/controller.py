"""Keeping the record of a day's puzzle, and saying how it stands."""

from force_page.features.puzzles.attempt import Stage
from force_page.features.puzzles.commands import SHARE_RESULT
from force_page.features.puzzles.daily.dates import date_name
from force_page.features.puzzles.daily.sharing import ResultSharing
from force_page.features.puzzles.panel import Framing
from force_page.features.puzzles.sitting import Sitting, StepTaken
from force_page.language import tr
from force_page.page import Page
from force_page.state.commands import CALENDAR
from force_page.state.daily_record import DailyRecord
from force_page.ui.controls import Button
from force_page.ui.names import streak_name
from force_page.ui.news import sentences

_GRACE_MS = 3_600_000
"""A puzzle opened on its own day may be finished after midnight, within this time of opening it."""


class DailyPuzzle:
    def __init__(self, page: Page) -> None:
        self._clock, self._record = page.platform.clock, DailyRecord(page.settings)
        page.commands.handle_with(SHARE_RESULT, ResultSharing(page).share)
        page.events.subscribe(StepTaken, self._step_taken)

    def framing(self, day: int, stage: Stage) -> Framing:
        today = self._clock.today()
        name = tr("Puzzle of the day") if day == today else date_name(day)
        share = Button(SHARE_RESULT(day), tr("Share result"), "share")
        if stage is not Stage.SOLVED:
            if self._record.result(day):
                return Framing(sentences(f"{name}.", tr("Already solved.")), aside=share)
            return Framing(f"{name}.")
        calendar = Button(CALENDAR(day), tr("Calendar"), "calendar")
        streak = self._record.streak(today)
        if streak and day >= today - streak and self._record.was_on_time(day):
            return Framing(score=streak_name(streak), onward=share, aside=calendar)
        return Framing(score=date_name(day), onward=calendar, aside=share)

    def _step_taken(self, event: StepTaken) -> None:
        if (day := event.sitting.day) is None:
            return
        self._record.add_step(day, event.step)
        if event.solves:
            self._record.mark_solved(day, self._is_on_time(day, event.sitting))

    def _is_on_time(self, day: int, sitting: Sitting) -> bool:
        is_in_grace = sitting.began_on == day and self._clock.now() - sitting.began <= _GRACE_MS
        return self._clock.today() <= day or is_in_grace
