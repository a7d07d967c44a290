"""The calendar of daily puzzles, and moving about in it."""

from force_page.features.puzzles.daily import calendar_view as view
from force_page.features.puzzles.daily.dates import WEEK, a_month_on, month_of, weekday
from force_page.language import tr
from force_page.page import Page
from force_page.platform.dom import KeyPress
from force_page.state.commands import CALENDAR
from force_page.store.daily_record import DailyRecord


class Calendar:
    def __init__(self, page: Page) -> None:
        self._page, self._record = page, DailyRecord(page.store, page.platform.clock)
        self._cursor = 0
        """The day that the keyboard is on."""
        page.commands.handle(view.EARLIER_MONTH, lambda: self._turn(is_forward=False))
        page.commands.handle(view.LATER_MONTH, lambda: self._turn(is_forward=True))
        page.document.on_key(self._key)

    def show(self, day: int) -> None:
        today = self._page.platform.clock.today()
        self._cursor = max(0, min(day, today))
        markup = view.calendar_html(self._record, today, self._cursor)
        # The address holds only the month: Safari limits how often a held key could change it.
        self._page.sheet.show(CALENDAR(month_of(self._cursor).start), tr("Calendar"), markup)

    def _turn(self, is_forward: bool) -> None:
        self.show(a_month_on(self._cursor, is_forward))

    def _key(self, press: KeyPress) -> bool:
        opener, day = self._page.sheet.opener, self._cursor
        if not opener or opener.name != CALENDAR.name or press.control:
            return False
        targets = {
            "ArrowLeft": day - 1,
            "ArrowRight": day + 1,
            "ArrowUp": day - WEEK,
            "ArrowDown": day + WEEK,
            "Home": day - weekday(day),
            "End": day - weekday(day) + WEEK - 1,
            "PageUp": a_month_on(day, is_forward=False),
            "PageDown": a_month_on(day, is_forward=True),
        }
        if press.key not in targets:
            return False
        self._page.run(CALENDAR(targets[press.key]))
        self._page.document.find(view.CURSOR).focus()
        return True
