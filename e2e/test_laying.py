"""Laying a band with a real mouse and real touches."""

import pytest
from playwright.sync_api import expect

from force_core import parse_action
from harness.flick import flick
from harness.games import LAYING, PLAYING, ZIGZAG, ZIGZAG_STROKE, after
from harness.scene import DRAFT
from harness.steps import confirm_band, stroke_along


@pytest.fixture(autouse=True)
def _pegs_are_placed(board):
    board.show(LAYING)


def laid(pointer):
    confirm_band(pointer)
    return pointer.board.routes


def test_a_woven_band_is_not_final_before_done(board, panel, pointer):
    pointer.drag(*ZIGZAG_STROKE)
    board.expect(LAYING)
    assert laid(pointer) == [ZIGZAG]
    expect(panel.title).to_have_text("Blue, lay your opponent’s band")


def test_the_band_wraps_and_unwraps_under_the_finger(scene, pointer):
    pointer.down(3)
    pointer.move((4.6, 5.6))
    assert scene.touched_by(DRAFT) == []
    pointer.move((4.6, 4.4), (3, 4))
    assert scene.touched_by(DRAFT) == ["d5"]
    assert scene.trace(DRAFT)[0][-1] == pytest.approx((3, 4), abs=0.05)
    pointer.move((4.6, 4.4), (4.6, 5.6), (3, 6))
    assert scene.touched_by(DRAFT) == []


def test_two_notches_and_then_a_pull_over_each_peg(scene, pointer):
    pointer.tap(3, 23)
    assert scene.touched_by(DRAFT) == []
    pointer.drag((2.55, 5), "d5")
    assert scene.touched_by(DRAFT) == ["d5"]
    pointer.drag((3.1, 2.4), (2.3, 3))
    assert laid(pointer) == [ZIGZAG]


def test_the_meter_shows_the_stretch_left_while_weaving(panel, pointer):
    assert panel.stretch_left == 15
    pointer.down(3)
    pointer.move((6, 5))
    assert panel.stretch_left == pytest.approx(24 - 5 - 5, abs=0.1)  # 5 used, and 5 to go.
    pointer.move(*ZIGZAG_STROKE[1:])
    pointer.up()
    length = after(LAYING, ZIGZAG).position.bands[0].length
    assert panel.stretch_left == pytest.approx(24 - length, abs=0.1)


def test_a_fast_stroke_skips_no_peg(pointer):
    route = "3 b7+ f6- d5-1 c3+ 23"
    stroke = stroke_along(parse_action(route))
    # How many moves the browser merges is up to its scheduler. Every try must lay the band.
    for _ in range(8):
        pointer.board.show(LAYING)
        merged = flick(pointer, *stroke)
        assert laid(pointer) == [route]
        if max(merged) > len(stroke) / 2:
            return
    pytest.fail("the browser did not merge the moves")


def test_free_notches_of_the_right_edges_light_up(board, scene, mouse):
    board.show(PLAYING.up_to(13))
    top, bottom = [1, 2, 3, 4, 5, 7, 8], [17, 18, 20, 21, 22, 23, 24]
    assert scene.lit_notches == top + bottom
    mouse.tap(3)
    assert scene.lit_notches == bottom
    board.show(PLAYING.up_to(14))
    assert scene.lit_notches == [*range(9, 17), *range(25, 33)]
