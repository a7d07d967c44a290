import pytest

from force_core.play.clock import Clock

RUNNING = Clock.of(60).started(1, 5000)


def test_only_the_running_side_uses_time():
    assert RUNNING.started(2, 7000).at(10_000).left == (58_000, 57_000)
    assert RUNNING.stopped(1, 7000).at(99_000).left == (58_000, 60_000)


def test_time_that_goes_backwards_gives_nothing_and_the_clock_runs_on():
    assert RUNNING.at(15_000).at(0).at(1000).left == (49_000, 60_000)


def test_an_action_earns_its_increment_once():
    assert RUNNING.after_action(1, 1, 5).after_action(1, 1, 5).left == (65_000, 60_000)


def test_no_increment_saves_a_player_who_is_out_of_time():
    assert RUNNING.at(64_999).out_of_time is None
    assert RUNNING.at(70_000).after_action(1, 1, 5).out_of_time == 1


def test_it_is_read_as_written():
    assert Clock.read(RUNNING.write()) == RUNNING


@pytest.mark.parametrize(
    "text", ["", "7", "[[1,1],3,0,0]", "[[-1,1],1,0,0]", '[[1,1],1,"",0]', "[[1,1],null,5,0]"]
)
def test_damaged_text_is_no_clock(text):
    assert Clock.read(text) is None
