"""The calendar of daily puzzles, and moving about in it."""

from functools import partial

from force_page.language import tr
from force_page.page import Page
from force_page.platform.dom import KeyPress
from force_page.screen import Dialog, Screen
from force_page.screens.puzzles.daily import calendar_view as view
from force_page.screens.puzzles.daily.dates import WEEK, a_month_on, month_of, weekday
from force_page.screens.puzzles.daily.sharing import SHARE_RESULT, share_day
from force_page.state.commands import CALENDAR, Command
from force_page.store.daily_record import DailyRecord


class Calendar(Dialog):
    def __init__(self, page: Page) -> None:
        super().__init__(page)
        self._record = DailyRecord(page.store, page.platform.clock)
        self._cursor = 0
        """The day that the keyboard is on."""
        self.commands.handle(view.EARLIER_MONTH, lambda: self._turn(is_forward=False))
        self.commands.handle(view.LATER_MONTH, lambda: self._turn(is_forward=True))
        # The task outlasts the sheet, which sharing closes.
        self.commands.handle_with(SHARE_RESULT, partial(share_day, page, page.new_task_slot()))

    def open(self, opener: Command, screen: Screen) -> None:
        self.show(int(opener.argument))

    def show(self, day: int) -> None:
        today = self.page.platform.clock.today()
        self._cursor = max(0, min(day, today))
        markup = view.calendar_html(self._record, today, self._cursor)
        # The address holds only the month: Safari limits how often a held key could change it.
        self.page.sheet.show(CALENDAR(month_of(self._cursor).start), tr("Calendar"), markup)

    def _turn(self, is_forward: bool) -> None:
        self.show(a_month_on(self._cursor, is_forward))

    def key(self, press: KeyPress) -> bool:
        day = self._cursor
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
        if press.control or press.key not in targets:
            return False
        self.page.run(CALENDAR(targets[press.key]))
        self.page.document.find(view.CURSOR).focus()
        return True
