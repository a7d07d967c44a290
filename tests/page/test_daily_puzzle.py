"""The puzzle of the day: its streak, its calendar and its result."""

import calendar
from datetime import date, timedelta
from types import SimpleNamespace

import pytest

from fake_browser import MemoryStorage, store_of
from fake_browser.solving import go_wrong, on_board, open_daily, solve
from fake_browser.tab import SITE
from force_core.puzzles import daily
from force_page.platform.services import ShareResult
from force_page.screens.puzzles.daily import dates
from force_page.store.collection import Change
from force_page.store.daily_record import DailyRecord

TODAY = 20_000  # Friday 4 October 2024, on the fake clock.
SHORT_DAY = next(day for day in range(TODAY, 0, -1) if daily(day).length == 2)
"""A day whose puzzle is quick to prove."""


def solved_on(*days):
    return MemoryStorage({f"setting:daily:{day}:on-time": "gg" for day in days})


def record(storage, today=10):
    return DailyRecord(store_of(storage), SimpleNamespace(today=lambda: today, now=lambda: 0))


@pytest.fixture
def solver(open_tab):
    """The day's puzzle is open, after two days in a row."""
    tab = open_tab(storage=solved_on(SHORT_DAY - 2, SHORT_DAY - 1))
    tab.clock.day = SHORT_DAY
    open_daily(tab)
    return tab


def open_calendar(tab):
    tab.visit("puzzles")
    tab.press("puzzle-calendar")
    return tab


@pytest.mark.parametrize(
    ("days", "streak", "best"),
    [
        ([], 0, 0),
        ([8, 9, 10], 3, 3),
        ([8, 9], 2, 2),  # Today's can still be solved.
        ([7, 8], 0, 2),
        ([1, 2, 3, 4, 9, 10], 2, 4),
        ([9, 10, 11], 3, 3),  # After a flight west.
        ([10, 400], 1, 1),  # The clock was once wrong.
    ],
)
def test_streaks_on_day_ten(days, streak, best):
    kept = record(solved_on(*days))
    assert (kept.streak(), kept.best_streak()) == (streak, best)


def test_solving_adds_to_the_streak_once_and_home_shows_it(solver):
    for _ in range(2):
        solve(solver)
        assert solver.title == "Solved! Streak: 3 days"
        solver.press("restart-puzzle")
    assert record(solver.storage).result(SHORT_DAY) == "gg"
    solver.from_menu("home")
    assert solver.text("[data-do='puzzles'] .streak") == "3"
    later = solver.clock.now() + 2 * 86_400_000
    solver.clock.day, solver.clock.now = SHORT_DAY + 2, lambda: later
    solver.from_menu("home")
    assert not solver.all(".streak")


@pytest.mark.parametrize(("minutes", "streak"), [(5, 3), (600, 0)])
def test_a_puzzle_opened_just_before_midnight_may_be_finished(solver, minutes, streak):
    later = solver.clock.now() + minutes * 60_000
    solver.reload()
    solver.clock.day, solver.clock.now = SHORT_DAY + 1, lambda: later
    solve(solver)
    assert record(solver.storage).result(SHORT_DAY) == "gg"
    assert record(solver.storage, SHORT_DAY + 1).streak() == streak


def test_a_past_day_is_playable_but_mends_no_streak(open_tab):
    tab = open_tab(storage=solved_on(SHORT_DAY - 1))
    tab.clock.day = SHORT_DAY + 1
    open_calendar(tab).key("ArrowLeft")
    tab.press("puzzle-of-day", SHORT_DAY)
    assert on_board(tab) == daily(SHORT_DAY).link
    assert tab.detail.startswith(dates.date_name(SHORT_DAY))
    solve(tab)
    assert tab.title == f"Solved! {dates.date_name(SHORT_DAY)}"
    tab.press("puzzle-calendar")
    assert tab.buttons("puzzle-of-day", SHORT_DAY)[0].get("class") == "late"
    assert tab.text(".streaks dd") == "0 1"


def test_the_result_shows_the_steps_and_nothing_of_the_solution(solver, open_tab):
    go_wrong(solver)
    solver.reload()
    solver.clock.day = SHORT_DAY
    solver.press("retry-puzzle")
    solver.press("hint")
    solver.press("hint")
    solve(solver)
    solver.press("share-puzzle-result")
    message = (
        f"FORCE puzzle, {dates.date_name(SHORT_DAY)}\nWin in 2 moves\n❌💡✅✅\nStreak: 3 days\n"
        f"{SITE}{daily(SHORT_DAY).link}"
    )
    assert solver.sharing.clipboard == message
    solver.sharing.share_result = ShareResult.SHARED
    solver.press("share-puzzle-result")
    assert solver.sharing.shared == message
    solver.sharing.share_result, solver.sharing.can_copy = ShareResult.UNAVAILABLE, False
    solver.press("share-puzzle-result")
    assert solver.document.field("result").value == message

    friend = open_tab()
    friend.clock.day = SHORT_DAY
    friend.follow(message.splitlines()[-1])
    solve(friend)
    assert friend.title == "Solved! Streak: 1 day"


def test_the_explanation_stays_while_the_result_is_copied(solver):
    solve(solver)
    explanation = solver.detail
    solver.press("share-puzzle-result")
    assert solver.text("#toast").startswith("Result copied.")
    assert solver.detail == explanation


def test_a_solved_day_says_so_and_can_still_be_shared(solver):
    assert not solver.buttons("share-puzzle-result")
    solve(solver)
    solver.from_menu("home")
    open_daily(solver)
    assert solver.detail.startswith("Puzzle of the day. Already solved.")
    solver.press("share-puzzle-result")
    assert "✅✅\nStreak: 3 days" in solver.sharing.clipboard


def test_two_tabs_keep_the_first_result(solver, open_tab):
    other = open_tab(storage=solver.storage)
    other.clock.day = SHORT_DAY
    other.follow(on_board(solver))
    solve(other)
    solver.press("hint")
    solve(solver)
    assert solver.title == "Solved! Streak: 3 days"
    assert record(solver.storage).result(SHORT_DAY) == "gg"


def test_a_backup_fills_the_gaps_in_a_streak():
    here = solved_on(7, 10)
    here |= {"setting:daily:8:late": "wgg", "setting:daily:9:steps": "w"}
    entries = [*solved_on(7, 8, 9).items()] * 2
    changes = [store_of(here).add_entry(name, text).change for name, text in entries]
    assert changes == [Change.NONE, Change.ADDED, Change.ADDED, *[Change.NONE] * 3]
    assert record(here).streak() == 4


def test_an_embed_of_todays_puzzle_keeps_nothing(open_tab):
    tab = open_tab(daily(TODAY).link, embed="play")
    tab.press("hint")
    assert tab.storage == {}


def test_the_calendar_names_each_day_and_offers_no_future(open_tab):
    storage = solved_on(TODAY - 2)
    storage["setting:daily:junk:on-time"] = "g"
    tab = open_calendar(open_tab(storage=storage))
    days = tab.buttons("puzzle-of-day")
    assert [day.get("aria-label") for day in days] == [
        "1 October 2024",
        "2 October 2024, Solved on the day",
        "3 October 2024, Missed",
        "4 October 2024, Today",
    ]
    assert [len(day.findall("svg")) for day in days] == [0, 1, 1, 0]
    assert tab.text(".calendar tbody tr:first-child td:nth-child(5)") == "4"
    assert not tab.buttons("later-month")


def test_keys_move_through_the_calendar_and_stop_at_today(tab):
    open_calendar(tab)
    steps = [
        ("ArrowRight", 0), ("ArrowLeft", -1), ("Home", -4), ("ArrowUp", -11), ("End", -5),
        ("PageUp", -36), ("ArrowDown", -29), ("PageDown", 0),
    ]  # fmt: skip
    for key, offset in steps:
        assert tab.key(key)
        assert tab.all(".calendar [tabindex='0']") == [tab.document.focused]
        assert tab.document.focused.get("data-with") == str(TODAY + offset)
    tab.press("close")
    assert not tab.key("PageUp")


def test_the_calendar_speaks_french_and_keeps_its_month_through_a_reload(open_tab):
    tab = open_calendar(open_tab(language="fr"))
    tab.press("earlier-month")
    tab.press("earlier-month")
    tab.reload()
    assert tab.text("#month") == "août 2024"
    assert tab.text(".calendar th") == "lun mar mer jeu ven sam dim"
    assert tab.buttons("puzzle-of-day")[0].get("aria-label") == "1er août 2024"
    tab.back()
    assert (tab.sheet, tab.has_left_the_site) == (None, False)


def test_dates_agree_with_the_standard_library():
    for day in range(19_700, 20_500):
        real = date(1970, 1, 1) + timedelta(day)
        assert dates.date_name(day) == f"{real.day} {calendar.month_name[real.month]} {real.year}"
        assert len(dates.month_of(day)) == calendar.monthrange(real.year, real.month)[1]
