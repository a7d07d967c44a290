"""Months and their names, for days counted from 1970. `datetime` would add to the download."""

from time import gmtime, struct_time

from force_page.language import tr

WEEK = 7
_SECONDS_A_DAY = 86_400
_LONGEST_MONTH = 31


def day_of_month(day: int) -> int:
    return _date(day).tm_mday


def weekday(day: int) -> int:
    """Monday is 0."""
    return _date(day).tm_wday


def month_of(day: int) -> range:
    """All the days of its month."""
    first = _first_of_month(day)
    return range(first, _first_of_month(first + _LONGEST_MONTH))


def a_month_on(day: int, is_forward: bool) -> int:
    """The same date in the next month or the one before, or that month's last day."""
    month = month_of(day)
    other = month_of(month.stop if is_forward else max(month.start - 1, 0))
    return min(other.start + day - month.start, other[-1])


def month_title(day: int) -> str:
    return tr("{month} {year}", month=_month_name(day), year=_date(day).tm_year)


def date_name(day: int) -> str:
    date, month = _date(day), _month_name(day)
    if date.tm_mday == 1:  # French writes it as an ordinal.
        return tr("1 {month} {year}", month=month, year=date.tm_year)
    return tr("{day} {month} {year}", day=date.tm_mday, month=month, year=date.tm_year)


def weekday_names() -> tuple[str, ...]:
    return (
        tr("Monday"), tr("Tuesday"), tr("Wednesday"), tr("Thursday"), tr("Friday"),
        tr("Saturday"), tr("Sunday"),
    )  # fmt: skip


def _month_name(day: int) -> str:
    names = (
        tr("January"), tr("February"), tr("March"), tr("April"), tr("May"), tr("June"), tr("July"),
        tr("August"), tr("September"), tr("October"), tr("November"), tr("December"),
    )  # fmt: skip
    return names[_date(day).tm_mon - 1]


def _first_of_month(day: int) -> int:
    return day - day_of_month(day) + 1


def _date(day: int) -> struct_time:
    return gmtime(day * _SECONDS_A_DAY)
