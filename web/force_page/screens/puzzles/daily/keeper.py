"""Keeping the record of a day's puzzle, and saying how it stands."""

from force_page.language import tr
from force_page.page import Page
from force_page.screens.puzzles.attempt import Stage
from force_page.screens.puzzles.daily.dates import date_name
from force_page.screens.puzzles.daily.rota import latest_day
from force_page.screens.puzzles.daily.sharing import SHARE_RESULT
from force_page.screens.puzzles.panel import Framing
from force_page.screens.puzzles.visit import StepTaken
from force_page.state.commands import CALENDAR
from force_page.store.daily_record import DailyRecord
from force_page.ui.controls import Button
from force_page.ui.names import streak_name
from force_page.ui.news import sentences


class DailyPuzzle:
    def __init__(self, page: Page) -> None:
        self._clock = page.platform.clock
        self._record = DailyRecord(page.store, self._clock)

    def framing(self, day: int, stage: Stage) -> Framing:
        today = self._clock.today()
        name = tr("Puzzle of the day") if day == today else date_name(day)
        share = Button(SHARE_RESULT(day), tr("Share result"), "share")
        if stage is not Stage.SOLVED:
            if self._record.result(day):
                return Framing(sentences(f"{name}.", tr("Already solved.")), aside=share)
            if self._record.is_in_grace(day):
                return Framing(sentences(f"{name}.", tr("It still counts for your streak.")))
            return Framing(f"{name}.")
        calendar = Button(CALENDAR(day), tr("Calendar"), "calendar")
        if day in (streak := self._record.streak_days()):
            return Framing(score=streak_name(len(streak)), onward=share, aside=calendar)
        return Framing(score=date_name(day), onward=calendar, aside=share)

    def step_taken(self, event: StepTaken) -> None:
        """Outside training, a puzzle counts for its day however it was opened."""
        day = event.visit.day
        if day is None and not event.visit.training:
            day = latest_day(event.link, self._clock.today())
        if day is not None:
            self._record.add_step(day, event.step)
            if event.solves:
                self._record.mark_solved(day)
