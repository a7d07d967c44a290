"""Every way to lay a band."""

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


def test_a_band_can_be_woven_from_the_far_edge(pointer):
    pointer.drag(*reversed(ZIGZAG_STROKE), steps=1)
    assert laid(pointer) == [ZIGZAG]


def test_the_band_wraps_and_unwraps_under_the_finger(scene, pointer):
    pointer.down(3)
    pointer.move((4.6, 5.6))
    assert scene.touched_by(DRAFT) == []
    pointer.move((4.6, 4.4), (3, 4))
    assert scene.touched_by(DRAFT) == ["d5"]
    assert scene.trace(DRAFT)[0][-1] == pytest.approx((3, 4), abs=0.05)
    pointer.move((4.6, 4.4), (4.6, 5.6), (3, 6))
    assert scene.touched_by(DRAFT) == []


def test_lifting_the_finger_keeps_the_draft_to_go_on_with(panel, scene, pointer):
    pointer.drag(*ZIGZAG_STROKE[:4], steps=1)
    assert scene.touched_by(DRAFT) == ["d5"]
    expect(panel.button("lay-band")).to_be_disabled()
    pointer.drag(*ZIGZAG_STROKE[3:], steps=1)
    assert laid(pointer) == [ZIGZAG]


def test_two_notches_and_then_a_pull_over_each_peg(scene, pointer):
    pointer.tap(3, 23)
    assert scene.touched_by(DRAFT) == []
    pointer.drag((2.55, 5), "d5")
    assert scene.touched_by(DRAFT) == ["d5"]
    pointer.drag((3.1, 2.4), (2.3, 3))
    assert laid(pointer) == [ZIGZAG]


def test_a_band_can_be_pulled_off_a_peg(pointer):
    pointer.tap(3, "d5", "c3", 23)
    pointer.drag("c3", (3.9, 3))
    assert laid(pointer) == ["3 d5- 23"]


@pytest.mark.parametrize(
    ("taps", "route"),
    [
        pytest.param((3, "d5", "c3", 23), ZIGZAG, id="in order"),
        pytest.param((3, 23, "d5", "c3"), ZIGZAG, id="notches first"),
        pytest.param((3, "d5", "d5", 23), "3 d5+ c3- 23", id="a loop"),
        pytest.param((3, "d5", "d5", "d5", 23), "3 d5-1 23", id="a coil"),
        pytest.param((3, "e5", "b4", 23), ZIGZAG, id="through empty holes"),
        pytest.param((3, "d5", "c3", 23, 2, 24), "2 d5- c3- 24", id="both ends moved"),
    ],
)
def test_taps_alone_lay_a_band(touch, taps, route):
    touch.tap(*taps)
    assert laid(touch) == [route]


def test_either_end_can_be_dragged_to_another_notch(pointer):
    pointer.drag(*ZIGZAG_STROKE, steps=1)
    pointer.drag(3, 2)
    pointer.drag(23, 24)
    assert laid(pointer) == ["2 d5- c3+ 24"]


def test_the_start_of_an_open_draft_can_be_dragged(pointer):
    pointer.tap(3, "d5")
    pointer.drag(3, 2)
    pointer.tap(23)
    assert laid(pointer) == ["2 d5- 23"]


@pytest.mark.parametrize("woven", [True, False], ids=["woven", "tapped"])
def test_unhook_takes_back_the_last_hook(panel, mouse, woven):
    if woven:
        mouse.drag(*ZIGZAG_STROKE, steps=1)
    else:
        mouse.tap(3, "d5", "c3", 23)
    panel.press("unhook")
    assert laid(mouse) == ["3 d5- 23"]


def test_clear_drops_the_draft(panel, scene, mouse):
    mouse.tap(3, "d5")
    expect(scene.draft).to_have_count(1)
    panel.press("clear-band")
    expect(scene.draft).to_have_count(0)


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


@pytest.mark.parametrize(
    ("notch", "reason"), [(6, "Notch 6 is taken"), (28, "from the top edge to the bottom edge")]
)
def test_a_wrong_notch_is_refused(board, panel, scene, mouse, notch, reason):
    board.show(PLAYING.up_to(13))
    mouse.tap(notch)
    expect(panel.refusal).to_contain_text(reason)
    board.show(PLAYING.up_to(13))
    mouse.drag(notch, "e5")
    expect(panel.refusal).to_contain_text(reason)
    expect(scene.draft).to_have_count(0)


def test_a_band_must_begin_at_a_notch(panel, scene, mouse):
    mouse.tap("d5")
    expect(panel.refusal).to_contain_text("notch")
    expect(scene.draft).to_have_count(0)


def test_a_band_that_touches_no_peg_is_refused_but_kept(panel, mouse):
    mouse.tap(3, 23)
    assert laid(mouse) == []
    expect(panel.refusal).to_contain_text("must touch at least one peg")
    mouse.tap("d5")
    assert laid(mouse) == ["3 d5- 23"]


def test_an_overstretched_band_is_refused(panel, mouse):
    mouse.tap(3, "f1", "b7", "g3", "d8", 23)
    assert panel.stretch_left == 0
    expect(panel.detail).to_contain_text("cannot stretch that far")
    assert laid(mouse) == []
    expect(panel.refusal).to_contain_text("too long")
