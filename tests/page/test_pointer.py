import pytest
from page.driving import SUPPLY, Finger

from force_page.board.gestures.pointer import Sample


def test_a_shaky_tap_places_one_peg_where_it_began():
    finger = Finger()
    finger.drag((4.4, 4), (4.7, 4.1), (4.6, 3.9))
    assert [str(action) for action in finger.table.game.actions] == ["d4"]


def test_a_swipe_places_nothing():
    finger = Finger()
    finger.drag("d4", "e4")
    assert finger.table.cursor == 0


@pytest.mark.parametrize(("release", "placed"), [("d4", 1), ((1, 1), 0), ((12, 4), 0)])
def test_a_peg_from_the_supply_lands_only_in_a_hole(release, placed):
    finger = Finger()
    finger.drag(SUPPLY, (3, 8), release)
    assert finger.table.cursor == placed
    assert finger.table.tool.carried is None


def test_a_second_finger_is_ignored():
    finger = Finger()
    finger.down("d4")
    finger.tracker.down(Sample(2, [(6, 6)]))
    finger.tracker.up(Sample(2, [(6, 6)]))
    assert finger.table.cursor == 0
    finger.up()
    assert finger.last == "d4"


@pytest.mark.parametrize(
    ("size", "held_ms", "placed"), [(120, 50, 0), (70, 900, 0), (70, 80, 1), (24, 900, 1)]
)
def test_a_palm_is_told_from_a_thumb(size, held_ms, placed):
    finger = Finger()
    finger.tracker.down(Sample(2, [(6, 6)], size, 0))
    finger.tracker.up(Sample(2, [(6, 6)], 1, held_ms))
    assert finger.table.cursor == placed


def test_a_finger_plays_beside_a_palm_that_came_first():
    finger = Finger()
    finger.tracker.down(Sample(2, [(6, 6)], 70))
    finger.tap("d4")
    finger.tracker.up(Sample(2, [(6, 6)]))
    assert [str(action) for action in finger.table.game.actions] == ["d4"]


def test_a_gesture_does_not_outlive_its_position():
    finger = Finger("force 1\npegs a2")
    finger.down("d4")
    finger.table.undo()
    finger.up()
    assert finger.table.cursor == 0
