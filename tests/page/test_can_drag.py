"""What a finger picks up in an embed. A swipe from anywhere else scrolls the post."""

import pytest

from fake_browser import SUPPLY
from fake_browser.tab import sample_at
from force_core import read_record
from page.positions import PEGS, SETUP


@pytest.mark.parametrize(
    ("record", "taps", "picked_up", "left_alone"),
    [
        ("force 1", [], [SUPPLY], ["d5", 3]),
        (PEGS, [], [3, 23], [SUPPLY, "d5", "d4", 12, (0, 0)]),
        (PEGS, [3], [3, 23, (3, 8.2)], [4, "d5"]),
        (PEGS, [3, "d5", 23], [3, 23, "d5", (3.6, 7)], [4, 22, "h5", SUPPLY]),
        (SETUP, [], [SUPPLY, "d5", "f6"], ["g7", "c8", 3, (0, 0)]),
        (SETUP, ["c8"], ["c8", "d5"], ["a7"]),
    ],
)
def test_only_what_can_be_moved_is_picked_up(open_tab, record, taps, picked_up, left_alone):
    tab = open_tab(read_record(record), embed="play")
    tab.tap(*taps)
    can_drag = tab.page.board.input.can_drag
    spots = picked_up + left_alone
    assert [spot for spot in spots if can_drag(sample_at(spot), spot == SUPPLY)] == picked_up
