"""The daily puzzle around midnight, across time zones, and on a later day."""

import pytest

from fake_browser import MemoryStorage
from fake_browser.services import FakeClock
from fake_browser.solving import on_board, open_daily, solve
from force_core.puzzles import daily

DAY = next(d for d in range(20_000, 0, -1) if {daily(d).length, daily(d + 1).length} == {2})
LINK = daily(DAY).link


@pytest.fixture
def set_time(monkeypatch):
    """Sets every tab's local time, through reloads too. `zone` is in hours east of Greenwich."""

    def set_time(day, hour, minute=0, zone=0):
        now = ((day * 24 + hour - zone) * 60 + minute) * 60_000
        monkeypatch.setattr(FakeClock, "now", lambda _: now)
        monkeypatch.setattr(FakeClock, "today", lambda _: day)

    return set_time


@pytest.fixture
def late(open_tab, set_time):
    """After two days in a row, the puzzle was opened at 23:50 and left for Home."""
    set_time(DAY, 23, 50)
    tab = open_tab(storage=MemoryStorage({f"setting:daily:{DAY - n}:on-time": "g" for n in (1, 2)}))
    open_daily(tab)
    tab.from_menu("home")
    return tab


def open_calendar(tab, day):
    tab.visit("puzzles")
    tab.press("puzzle-calendar")
    while not tab.buttons("puzzle-of-day", day):
        tab.press("earlier-month")


def mark(tab, day):
    open_calendar(tab, day)
    return tab.buttons("puzzle-of-day", day)[0].get("class")


@pytest.mark.parametrize("reloads", [False, True])
@pytest.mark.parametrize("way", ["back", "link", "calendar", "puzzles", "list"])
def test_the_grace_after_midnight_survives_leaving(late, set_time, way, reloads):
    set_time(DAY + 1, 0, 2)
    if reloads:
        late.reload()
    assert late.text(".streak") == "2"
    if way == "back":
        late.back()
    elif way == "link":
        late.follow(LINK)
    elif way == "calendar":
        open_calendar(late, DAY)
        late.press("puzzle-of-day", DAY)
    elif way == "puzzles":
        open_daily(late)
    else:
        late.visit("puzzles")
        late.press("open-puzzle", LINK)
    assert on_board(late) == LINK
    assert "It still counts for your streak." in late.detail
    solve(late)
    assert late.title == "Solved! Streak: 3 days"
    open_daily(late)
    assert on_board(late) == daily(DAY + 1).link


def test_reopening_after_midnight_does_not_lengthen_the_grace(late, set_time):
    set_time(DAY + 1, 0, 40)
    late.follow(LINK)
    set_time(DAY + 1, 0, 51)
    solve(late)
    assert mark(late, DAY) == "late"


@pytest.mark.parametrize("event", ["waiting", "back"])
def test_home_drops_a_streak_that_has_ended(late, set_time, event):
    late.press("menu")
    set_time(DAY + 1, 1)
    if event == "back":
        late.back()
    else:
        late.clock.advance(60_000)
    assert late.all("#choices [data-do='puzzles']")
    assert not late.all(".streak")


def test_home_shows_a_streak_that_another_tab_adds_to(late, open_tab):
    solve(open_tab(LINK, storage=late.storage))
    assert late.text(".streak") == "3"


@pytest.mark.parametrize(("hour", "streak", "skipped"), [(9, 2, ""), (19, 1, "missed")])
def test_a_date_lost_at_the_date_line_breaks_no_streak(open_tab, set_time, hour, streak, skipped):
    set_time(DAY - 1, 21, zone=-8)
    tab = open_tab()
    open_daily(tab)
    solve(tab)
    set_time(DAY + 1, hour, zone=13)  # 15 or 25 hours later.
    tab.from_menu("home")
    assert bool(tab.all(".streak")) == (streak == 2)
    open_daily(tab)
    solve(tab)
    assert tab.title.startswith(f"Solved! Streak: {streak} day")
    assert mark(tab, DAY) == skipped
    assert tab.text(".streaks dd") == f"{streak} {streak}"


def test_a_past_day_solved_by_its_link_gets_its_tick(open_tab, set_time):
    set_time(DAY + 3, 12)
    tab = open_tab(LINK)
    tab.press("hint")
    solve(tab)
    assert mark(tab, DAY) == "late"
    assert tab.storage[f"setting:daily:{DAY}:late"] == "hgg"
