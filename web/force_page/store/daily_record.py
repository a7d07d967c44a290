"""How each day's puzzle went, and the streak. A day is counted from 1970, by the device's date."""

from force_page.platform.services import Clock
from force_page.store.daily import LATE, ON_TIME, OPENED, SOLVED, STEPS, day_key
from force_page.store.store import Store

_DAYS_BETWEEN_ZONES = 2
"""The most that two time zones' dates differ by."""
_DAY_MS = 86_400_000
_GRACE_MS = 3_600_000
"""A puzzle opened on its own day may be finished after midnight, within this time of opening it."""


class DailyRecord:
    """Streaks are worked out from the stored facts about each day.

    So two tabs, or a backup and a device, add to each other with no counter to get wrong.
    """

    def __init__(self, store: Store, clock: Clock) -> None:
        self._steps, self._times, self._clock = store.daily_steps, store.daily_times, clock

    def steps(self, day: int) -> str:
        """A letter for each move and hint so far."""
        return self._fact(day, STEPS)

    def result(self, day: int) -> str:
        """The steps that solved the day's puzzle, or nothing."""
        return self._fact(day, ON_TIME) or self._fact(day, LATE)

    def was_on_time(self, day: int) -> bool:
        return bool(self._fact(day, ON_TIME))

    def days_on_time(self) -> list[int]:
        """In order."""
        return self._steps.days(ON_TIME)

    def due_day(self) -> int:
        """Today, unless an earlier day's puzzle can still be finished on time."""
        today = self._clock.today()
        return next(filter(self.is_in_grace, _days_before(today)), today)

    def is_in_grace(self, day: int) -> bool:
        """Whether the day is over, but solving its puzzle now would still count."""
        opened = self._times.get(day_key(day, OPENED))
        if opened is None or day >= self._clock.today() or self.was_on_time(day):
            return False
        return 0 <= self._clock.now() - opened.last <= _GRACE_MS

    def mark_opened(self, day: int) -> None:
        if self._clock.today() <= day and not self.was_on_time(day):
            self._times.note(day, OPENED, self._clock.now())

    def add_step(self, day: int, step: str) -> None:
        if not self.result(day):
            self._steps.add_step(day, step)

    def mark_solved(self, day: int) -> None:
        if self.was_on_time(day):
            return
        is_on_time = self._clock.today() <= day or self.is_in_grace(day)
        key = day_key(day, ON_TIME if is_on_time else LATE)
        self._steps.add_text(key, self.result(day) or self.steps(day))
        if is_on_time:
            self._times.note(day, SOLVED, self._clock.now())

    def streak_days(self) -> list[int]:
        """The run that can still be added to, latest first. It reads no more than that run."""
        today, days = self._clock.today(), []
        # After a flight, the run may end on a date that has yet to come here.
        day = next(
            filter(self.was_on_time, range(today + _DAYS_BETWEEN_ZONES, today - 1, -1)), None
        )
        if day is None:
            now = self._clock.now()
            day = self._day_before(today, now) or self._day_before(self.due_day(), now)
        while day is not None:
            days.append(day)
            day = self._day_before(day)
        return days

    def streak(self) -> int:
        return len(self.streak_days())

    def best_streak(self) -> int:
        runs: dict[int | None, int] = {}
        for day in self.days_on_time():
            runs[day] = runs.get(self._day_before(day), 0) + 1
        return max(runs.values(), default=0)

    def was_skipped(self, day: int) -> bool:
        """Whether a streak passes over this date, which the player lost by travelling."""
        today = self._clock.today()
        for later in range(day + 1, day + _DAYS_BETWEEN_ZONES + 1):
            is_due = later == today and not self.was_on_time(later)
            before = self._day_before(later, self._clock.now() if is_due else None)
            if before is not None and before < day:
                return True
        return False

    def _day_before(self, day: int, time: int | None = None) -> int | None:
        """The day that `day` follows in a streak, if it is solved at `time` or when it was.

        Crossing the date line skips a date, so solves less than a day apart always follow on.
        """
        before = next(filter(self.was_on_time, _days_before(day)), None)
        if before is None or before == day - 1:
            return before
        earlier, later = (self._times.get(day_key(each, SOLVED)) for each in (before, day))
        if time is None and later:
            time = later.first
        is_close = earlier and time is not None and 0 <= time - earlier.last < _DAY_MS
        return before if is_close else None

    def _fact(self, day: int, fact: str) -> str:
        """A damaged entry still says that the day was played."""
        return self._steps.text(day_key(day, fact)) or ""


def _days_before(day: int) -> range:
    """The dates that may be less than a day earlier in some time zone, latest first."""
    return range(day - 1, day - 2 - _DAYS_BETWEEN_ZONES, -1)
