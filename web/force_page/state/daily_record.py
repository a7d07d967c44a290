"""How each day's puzzle went, and the streak. A day is counted from 1970, by the device's date."""

from itertools import count

from force_page.store.preferences import Preferences

_PREFIX = "daily:"
_STEPS, _ON_TIME, _LATE = "steps", "on-time", "late"
_MOST_STEPS = 30
_DAYS_BETWEEN_ZONES = 2
"""The most that two time zones' dates differ by."""


class DailyRecord:
    """Each fact about a day is a setting of its own, and streaks are worked out from those.

    So two tabs, or a backup and a device, add to each other with no counter to get wrong.
    """

    def __init__(self, settings: Preferences) -> None:
        self._settings = settings

    def steps(self, day: int) -> str:
        """A letter for each move and hint so far."""
        return self._settings[_name(day, _STEPS)]

    def result(self, day: int) -> str:
        """The steps that first solved the day's puzzle, or nothing."""
        return self._settings[_name(day, _ON_TIME)] or self._settings[_name(day, _LATE)]

    def was_on_time(self, day: int) -> bool:
        return bool(self._settings[_name(day, _ON_TIME)])

    def add_step(self, day: int, step: str) -> None:
        steps = self.steps(day)
        if not self.result(day):
            self._settings[_name(day, _STEPS)] = steps[: _MOST_STEPS - 1] + step

    def mark_solved(self, day: int, is_on_time: bool) -> None:
        name = _name(day, _ON_TIME if is_on_time else _LATE)
        if not self.was_on_time(day):
            self._settings[name] = self.result(day) or self.steps(day)

    def streak(self, today: int) -> int:
        """The run of days that today could still add to. It reads no more than that run."""
        # After a flight west, the run may end on a date that has yet to come here.
        ends = range(today + _DAYS_BETWEEN_ZONES, today - 2, -1)
        last = next(filter(self.was_on_time, ends), None)
        return 0 if last is None else next(n for n in count() if not self.was_on_time(last - n))

    def best_streak(self) -> int:
        runs: dict[int, int] = {}
        for day in self.days_on_time():
            runs[day] = runs.get(day - 1, 0) + 1
        return max(runs.values(), default=0)

    def days_on_time(self) -> list[int]:
        """In order."""
        facts = (
            name.removeprefix(_PREFIX).partition(":") for name in self._settings.names(_PREFIX)
        )
        return sorted(int(day) for day, _, fact in facts if fact == _ON_TIME and day.isdecimal())


def _name(day: int, fact: str) -> str:
    return f"{_PREFIX}{day}:{fact}"
