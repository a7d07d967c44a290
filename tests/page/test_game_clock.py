"""The clock of a game at a table or against the computer."""

import pytest

from fake_browser.services import FakeClock
from force_core import Ending, Outcome, TimeControl


class Wall:
    """The device's time of day, which outlasts a reload."""

    now = 1_800_000_000_000

    def watch(self, tab, seconds):
        for _ in range(seconds):
            self.now += 1000
            tab.clock.advance(1000)


@pytest.fixture(autouse=True)
def wall(monkeypatch):
    wall = Wall()
    monkeypatch.setattr(FakeClock, "now", lambda _: wall.now)
    return wall


def start(tab, kind="full-game", **fields):
    tab.start_from_play()
    tab.new_game(kind, **{"clock": "180+2"} | fields)
    return tab


@pytest.fixture
def table(tab):
    return start(tab)


def times(tab):
    return tab.text("[data-timed] .time")


def outcome(tab):
    return tab.page.session.history.game.outcome


def test_there_is_no_clock_unless_one_is_chosen(tab):
    tab.start_from_play()
    tab.new_game()
    assert (times(tab), tab.game.time_control) == ("", None)


def test_a_game_by_message_has_none(tab):
    start(tab, opponent="message")
    assert (times(tab), tab.game.time_control) == ("", None)


def test_it_covers_the_set_up_and_adds_the_increment(table, wall):
    wall.watch(table, 10)
    assert times(table) == "2:50 3:00"
    table.tap("c3")
    wall.watch(table, 5)
    assert times(table) == "2:52 2:55"
    assert table.all("#seat-2 [data-running]")


def test_a_tick_neither_renders_nor_saves(table, wall):
    table.tap("c3")
    stored, renders = dict(table.storage), []
    table.shell.draw_frame = lambda: renders.append(1)
    wall.watch(table, 5)
    assert (times(table), renders, dict(table.storage)) == ("3:02 2:55", [], stored)


@pytest.mark.parametrize(("pegs", "shown"), [((), "2:00 3:00"), (("c3",), "3:02 2:00")])
def test_it_runs_through_a_reload(table, wall, pegs, shown):
    table.tap(*pegs)
    wall.now += 60_000
    table.reload()
    assert times(table) == shown


def test_setting_the_device_back_gives_no_time(table, wall):
    table.tap("c3")
    wall.watch(table, 30)
    wall.now -= 3_600_000
    table.clock.advance(1000)
    wall.watch(table, 5)
    table.reload()
    assert times(table) == "3:02 2:25"


def test_a_pause_stops_time_and_play_and_outlasts_a_reload(table, wall):
    table.tap("c3")
    table.press("pause-clock")
    wall.watch(table, 300)
    table.reload()
    table.tap("b2")
    assert (times(table), len(table.game.actions)) == ("3:02 3:00", 1)
    assert table.title == "The clock is paused"
    table.press("resume-clock")
    wall.watch(table, 1)
    assert times(table) == "3:02 2:59"


def test_undo_gives_no_time_back_and_no_second_increment(table, wall):
    wall.watch(table, 10)
    table.tap("c3")
    table.press("undo")
    wall.watch(table, 10)
    table.tap("b2")
    assert times(table) == "2:42 3:00"


def test_looking_back_leaves_the_same_clock_running(table, wall):
    table.tap("c3", "b2")
    table.press("seek", 1)
    wall.watch(table, 10)
    assert times(table) == "2:52 3:02"


def test_running_out_loses_and_stops_the_clock(table, wall):
    table.tap("c3")
    wall.watch(table, 200)
    assert (outcome(table), times(table)) == (Outcome(1, Ending.TIME), "3:02 0:00")
    table.reload()
    assert (outcome(table), times(table)) == (Outcome(1, Ending.TIME), "3:02 0:00")
    assert not table.all("[data-running]")


def test_a_move_after_time_is_too_late_even_before_the_next_tick(table, wall):
    table.tap("c3")
    wall.now += 180_000
    table.tap("b2")
    assert (outcome(table), len(table.game.actions)) == (Outcome(1, Ending.TIME), 1)


def test_a_sleeping_tab_does_not_end_a_game_that_went_on_in_another(table, wall, open_tab):
    table.tap("c3")
    other = open_tab(copy_of=table)
    other.is_asleep = True
    wall.now += 100_000
    table.tap("b2")
    wall.now += 100_000
    other.clock.advance(1000)
    assert (outcome(other), times(other)) == (None, "1:22 1:22")


def test_the_rematch_has_a_full_clock(tab, wall):
    start(tab, "quick-start")
    wall.watch(tab, 181)
    tab.wait()
    tab.press("rematch")
    assert (outcome(tab), times(tab)) == (None, "3:00 3:00")
    assert tab.game.time_control == TimeControl(180, 2)


def test_a_low_clock_is_marked_and_told_once(table, wall):
    wall.watch(table, 159)
    assert not table.all("[data-low]")
    wall.watch(table, 10)
    assert table.all("#seat-1 [data-low]")
    assert table.text("#news").count("seconds left") == 1


def test_the_computer_pays_for_thought_but_not_for_a_closed_page(tab, wall):
    start(tab, "quick-start", opponent="computer", side=2)
    assert not tab.buttons("pause-clock")
    wall.watch(tab, 3)
    assert times(tab) == "2:57 3:00"
    wall.now += 3_600_000
    tab.reload()
    assert (outcome(tab), times(tab)) == (None, "3:00 3:00")


def test_the_computers_polite_pause_is_free(tab, wall):
    start(tab, "quick-start", opponent="computer", side=2)
    while tab.workers.requests:
        tab.workers.answer_one()
        tab.clock.advance(0)
    wall.watch(tab, 1)
    assert (tab.game.position.turn, times(tab)[:4]) == (2, "3:02")


def test_a_loss_on_time_counts_against_the_computer(tab, wall):
    start(tab, opponent="computer")
    tab.tap("c3")
    tab.wait()
    wall.watch(tab, 183)
    assert outcome(tab) == Outcome(2, Ending.TIME)
    assert len(tab.page.store.results.all()) == 1


def test_resigning_stops_the_clock(table, wall):
    table.tap("c3")
    table.page.session.end(Outcome(1, Ending.RESIGNATION))
    wall.watch(table, 10)
    table.reload()
    assert times(table) == "3:02 3:00"
