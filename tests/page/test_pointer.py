import pytest

from fake_browser import SUPPLY
from fake_browser.tab import sample_at
from force_page.platform.dom import Sample


def pegs(tab):
    return [str(action) for action in tab.game.actions]


def other_down(tab, **details):
    """A second contact lands on f6."""
    tab.page.board.input.pointer_down(Sample(2, sample_at("f6").points, **details), False)


def other_up(tab, **details):
    tab.page.board.input.pointer_up(Sample(2, sample_at("f6").points, **details))


def test_a_shaky_tap_places_one_peg_where_it_began(tab):
    tab.drag((4.4, 4), (4.7, 4.1), (4.6, 3.9))
    assert pegs(tab) == ["d4"]


def test_a_swipe_places_nothing(tab):
    tab.drag("d4", "e4")
    assert len(pegs(tab)) == 0


@pytest.mark.parametrize(("release", "placed"), [("d4", 1), ((1, 1), 0), ((12, 4), 0)])
def test_a_peg_from_the_supply_lands_only_in_a_hole(tab, release, placed):
    tab.drag(SUPPLY, (3, 8), release)
    assert len(pegs(tab)) == placed
    assert tab.page.board.state.tool.carried is None


def test_a_second_finger_is_ignored(tab):
    tab.down("d4")
    other_down(tab)
    other_up(tab)
    assert len(pegs(tab)) == 0
    tab.up()
    assert pegs(tab) == ["d4"]


@pytest.mark.parametrize(
    ("size", "held_ms", "placed"), [(120, 50, 0), (70, 900, 0), (70, 80, 1), (24, 900, 1)]
)
def test_a_palm_is_told_from_a_thumb(tab, size, held_ms, placed):
    other_down(tab, size=size, time=0)
    other_up(tab, size=1, time=held_ms)
    assert len(pegs(tab)) == placed


def test_a_finger_plays_beside_a_palm_that_came_first(tab):
    other_down(tab, size=70)
    tab.tap("d4")
    other_up(tab)
    assert pegs(tab) == ["d4"]


def test_a_gesture_does_not_outlive_its_position(tab):
    tab.tap("a2")
    tab.down("d4")
    tab.press("undo")
    tab.up()
    assert len(pegs(tab)) == 0
