import pytest
from page.driving import SETUP, SUPPLY, Finger


@pytest.fixture
def finger():
    return Finger(SETUP)


@pytest.mark.parametrize(
    "gesture",
    [
        lambda finger: finger.drag("d5", "c8"),
        lambda finger: finger.tap("d5", "c8"),
        lambda finger: finger.tap("c8", "d5"),
        lambda finger: finger.tap("f6", "d5", "c8"),
        lambda finger: (finger.drag(SUPPLY, "c8"), finger.tap("d5")),
        lambda finger: (finger.tap("a7"), finger.drag("a7", "c8"), finger.tap("d5")),
    ],
)
def test_every_way_of_moving_gives_the_same_move(finger, gesture):
    gesture(finger)
    assert (finger.last, finger.table.cursor) == ("d5-c8", 17)


@pytest.mark.parametrize(
    ("taps", "reason"),
    [
        (["g7"], "touches neither of your bands"),
        (["d5", "c2"], "That hole is under a band"),
        (["d5", "b8"], "different symbol"),
        (["b8"], "No peg on your bands has the same symbol as b8"),
    ],
)
def test_a_refusal_says_why_and_plays_nothing(finger, taps, reason):
    finger.tap(*taps)
    assert reason in finger.table.notice
    assert finger.table.cursor == 16


@pytest.mark.parametrize("retry", [["c8"], ["d5", "c8"]])
def test_a_refused_move_can_be_finished_or_begun_again(finger, retry):
    finger.tap("d5", "b8", *retry)
    assert finger.last == "d5-c8"


def test_tapping_the_chosen_peg_lets_it_go(finger):
    finger.tap("d5", "d5")
    assert finger.table.tool.source is None


def test_only_a_legal_target_is_previewed(finger):
    finger.down("d5")
    finger.move("b8")
    assert finger.table.tool.preview is None
    finger.move("c8")
    assert str(finger.table.tool.preview) == "d5-c8"


def test_a_cancelled_drag_leaves_the_earlier_choice(finger):
    finger.tap("f6")
    finger.down("d5")
    finger.move("c8")
    finger.tracker.cancel(1)
    tool = finger.table.tool
    assert (tool.source, tool.carried, finger.table.cursor) == ((6, 6), None, 16)


def test_replaying_an_undone_move_keeps_the_rest_and_another_move_drops_it(finger):
    finger.tap("d5", "c8")
    finger.table.play(finger.table.position.legal_moves[0])
    finger.table.seek(16)
    finger.tap("d5", "c8")
    assert finger.table.can_redo
    finger.table.undo()
    finger.tap("d5", "a7")
    assert not finger.table.can_redo


def test_tapping_a_bands_end_singles_it_out(finger):
    finger.tap(23)
    assert finger.table.singled == 1
    finger.tap(2)
    assert finger.table.singled is None
