"""One month of daily puzzles, as a grid with one stop for Tab."""

from enum import StrEnum

from force_core.drawing.markup import escape
from force_page.language import tr
from force_page.screens.puzzles.daily import dates
from force_page.screens.puzzles.daily.dates import WEEK
from force_page.screens.puzzles.daily.sharing import SHARE_RESULT
from force_page.state.commands import DAILY_PUZZLE, OPEN_DAY, Command
from force_page.store.daily_record import DailyRecord
from force_page.ui.controls import Button, row, runs
from force_page.ui.icons import icon

EARLIER_MONTH = Command("earlier-month")
LATER_MONTH = Command("later-month")
CURSOR = ".calendar [tabindex='0']"

_MOST_WEEKS = 6


class Mark(StrEnum):
    ON_TIME = "on-time"
    LATE = "late"
    MISSED = "missed"


_ICONS = {Mark.ON_TIME: "star", Mark.LATE: "check", Mark.MISSED: "close"}


def calendar_html(record: DailyRecord, today: int, cursor: int) -> str:
    """The month of `cursor`, the day that the keyboard is on."""
    month, first_played = dates.month_of(cursor), min(record.days_on_time(), default=today)

    def cell(day: int) -> str:
        if day not in month:
            return "<td></td>"
        if day > today:
            return f"<td>{dates.day_of_month(day)}</td>"
        mark = _mark(record, day, today, first_played)
        return f"<td>{_day(day, mark, day == today, day == cursor)}</td>"

    # Every month has as many rows, so the buttons that turn it stay under the finger.
    start = month.start - dates.weekday(month.start)
    weeks = (
        range(monday, monday + WEEK) for monday in range(start, start + _MOST_WEEKS * WEEK, WEEK)
    )
    body = "".join(f"<tr>{''.join(map(cell, week))}</tr>" for week in weeks)
    names = "".join(
        f"<th scope='col' abbr='{escape(name)}'>{escape(name[:3])}</th>"
        for name in dates.weekday_names()
    )
    return (
        f"{_streaks(record)}<div class='calendar'>{_heading(month, today)}"
        f"<table role='grid' aria-labelledby='month'><thead><tr>{names}</tr></thead>"
        f"<tbody>{body}</tbody></table>{_key()}</div>{_buttons(record, today)}"
    )


def _mark(record: DailyRecord, day: int, today: int, first_played: int) -> Mark | None:
    """Nobody has missed the days from before they began."""
    if record.result(day):
        return Mark.ON_TIME if record.was_on_time(day) else Mark.LATE
    if day == today or record.is_in_grace(day) or record.was_skipped(day):
        return None
    return Mark.MISSED if day > first_played or record.steps(day) else None


def _mark_name(mark: Mark) -> str:
    return {
        Mark.ON_TIME: tr("Solved on the day"),
        Mark.LATE: tr("Solved later"),
        Mark.MISSED: tr("Missed"),
    }[mark]


def _day(day: int, mark: Mark | None, is_today: bool, is_cursor: bool) -> str:
    words = dates.date_name(day), tr("Today") if is_today else "", _mark_name(mark) if mark else ""
    name = ", ".join(filter(None, words))
    current = " aria-current='date'" if is_today else ""
    return (
        f"<button type='button' {runs(OPEN_DAY(day))} class='{mark or ''}'{current}"
        f" tabindex='{0 if is_cursor else -1}' aria-label='{escape(name)}'>"
        f"{dates.day_of_month(day)}{icon(_ICONS[mark]) if mark else ''}</button>"
    )


def _heading(month: range, today: int) -> str:
    earlier = Button(EARLIER_MONTH, tr("Previous month"), "previous", "round", month.start > 0)
    later = Button(LATER_MONTH, tr("Next month"), "following", "round", today not in month)
    title = f"<h3 id='month'>{escape(dates.month_title(month.start))}</h3>"
    return row(earlier._replace(repeats=True), title, later._replace(repeats=True))


def _streaks(record: DailyRecord) -> str:
    figures = {tr("Streak"): record.streak(), tr("Best streak"): record.best_streak()}
    pairs = (f"<div><dt>{escape(name)}</dt><dd>{n}</dd></div>" for name, n in figures.items())
    return f"<dl class='streaks'>{''.join(pairs)}</dl>"


def _key() -> str:
    items = (f"<li class='{m}'>{icon(_ICONS[m])}{escape(_mark_name(m))}</li>" for m in Mark)
    return f"<ul>{''.join(items)}</ul>"


def _buttons(record: DailyRecord, today: int) -> str:
    if record.result(today):
        main = Button(SHARE_RESULT(today), tr("Share result"), "share", "primary")
    else:
        main = Button(DAILY_PUZZLE, tr("Today’s puzzle"), style="primary")
    return row(main)
