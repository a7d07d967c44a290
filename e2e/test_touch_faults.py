"""Faults that players report of other game boards. This one must have none of them."""

import pytest
from playwright.sync_api import expect

from force_core import Game
from harness import Panel, Pixel, Touch
from harness.games import LAYING, PLAYING, WON, ZIGZAG, ZIGZAG_STROKE, after
from harness.steps import confirm_band

MOVED = after(PLAYING, "d5-b4")
PALM = 115
SCROLLABLE = "html, body { height: 300vh; overflow: visible; overscroll-behavior: auto }"
VIEW = "[scrollX, scrollY, visualViewport.scale]"


def spread(finger, first, second):
    """Pinch outwards from two pixels that lie side by side."""
    other = finger.another_finger()
    finger.down(first)
    other.down(second)
    for distance in 20, 40, 60:
        finger.move(first.shifted(-distance, 0))
        other.move(second.shifted(distance, 0))
    other.up()
    finger.up()


def test_a_drag_never_scrolls_or_zooms(phone):
    touch, panel = Touch(phone), Panel(phone)
    phone.show(Game())
    phone.restyle(SCROLLABLE)
    touch.drag(panel.supply, Pixel(30, 5))
    for game in PLAYING, LAYING:
        phone.show(game)
        for start in "d5", "d1", 21:
            touch.drag(start, "e8")
        spread(touch, *phone.pixels(["d4", "e4"]))
        touch.tap("e5", "e5")
        assert phone.page.evaluate(VIEW) == [0, 0, 1]

    # Off the board the same gestures do both, so the checks above could have failed.
    words = phone.pixel(panel.title)
    touch.drag(words, "e8")
    phone.page.wait_for_function("scrollY > 0")
    spread(touch, words.shifted(-20, 0), words.shifted(20, 0))
    phone.page.wait_for_function("visualViewport.scale > 1")


def test_a_drag_never_selects_text(board, panel, pointer):
    board.show(PLAYING)
    for start in "d5", 25, panel.supply:
        pointer.drag(start, 8, panel.detail, steps=1)
        assert board.page.evaluate("getSelection().toString()") == ""
    board.page.mouse.dblclick(*board.point(1, -0.3))  # On a notch's number.
    assert board.page.evaluate("getSelection().toString()") == ""


def test_a_cancelled_touch_puts_the_peg_back(board, scene, touch):
    board.show(PLAYING)
    touch.down("d5")
    touch.move("b4")
    expect(scene.peg_in_hand).to_have_count(1)
    touch.cancel()
    expect(scene.peg_in_hand).to_have_count(0)
    expect(scene.ghost).to_have_count(0)
    board.expect(PLAYING)
    touch.drag("d5", "b4")
    board.expect(MOVED)


def test_a_cancelled_touch_places_no_peg_and_spoils_no_draft(board, touch):
    touch.down("d4")
    touch.cancel()
    board.expect(Game())
    board.show(LAYING)
    touch.drag(*ZIGZAG_STROKE, steps=1)
    touch.down(23)
    touch.move("h2")
    touch.cancel()
    confirm_band(touch)
    assert board.routes == [ZIGZAG]


@pytest.mark.parametrize("game", [PLAYING.up_to(3), PLAYING], ids=["placing", "moving"])
def test_a_release_outside_the_board_puts_the_peg_back(board, panel, scene, pointer, game):
    board.show(game)
    # Letting go over a button must not press it, either.
    pointer.down("d5" if game is PLAYING else panel.supply)
    pointer.move("b4", panel.button("undo"))
    expect(scene.peg_in_hand).to_have_count(1)
    pointer.up()
    expect(scene.peg_in_hand).to_have_count(0)
    board.expect(game)


def test_a_second_finger_changes_nothing(board, panel, scene, touch):
    board.show(PLAYING)
    touch.down("d5")
    touch.move("c4")
    second = touch.another_finger()
    second.tap(panel.button("undo"))
    second.drag("f6", "e8")
    board.expect(PLAYING)
    assert scene.holes("[data-layer=hand] .in-hand") == ["c4"]
    touch.move("b4")
    touch.up()
    board.expect(MOVED)


def test_a_second_finger_does_not_lead_a_band(board, touch):
    board.show(LAYING)
    touch.down(3)
    touch.move(*ZIGZAG_STROKE[1:3])
    touch.another_finger().drag("h2", "b8")
    touch.move(*ZIGZAG_STROKE[3:])
    touch.up()
    confirm_band(touch)
    assert board.routes == [ZIGZAG]


def test_a_resting_palm_changes_nothing(board, touch):
    palm = touch.another_finger(PALM)
    palm.rest("g2")
    palm.up()
    board.expect(Game())
    palm.down("g2")
    palm.move("g3")
    touch.tap("d4")
    palm.up()
    board.expect(after(Game(), "d4"))


def test_a_palm_that_lands_small_and_spreads_changes_nothing(board, touch):
    touch.rest("g2")
    touch.radius = PALM
    touch.move((7.1, 2))
    touch.up()
    board.expect(Game())


def test_done_can_be_tapped_while_a_palm_rests_on_the_board(board, touch):
    board.show(LAYING)
    touch.another_finger(PALM).down("h2")
    touch.drag(*ZIGZAG_STROKE, steps=1)
    confirm_band(touch)
    assert board.routes == [ZIGZAG]


def test_under_a_palm_only_a_finger_s_tap_presses_a_button_and_only_once(board, panel, touch):
    board.show(PLAYING)
    undo = panel.button("undo")
    touch.another_finger(PALM).down("h2")
    touch.another_finger(PALM).tap(undo)
    touch.drag(undo, panel.title)
    board.expect(PLAYING)
    touch.tap(undo)
    board.expect(PLAYING.up_to(15))


def test_a_palm_presses_no_button(board, panel, touch):
    board.show(PLAYING)
    palm = touch.another_finger(PALM)
    palm.rest(panel.button("undo"))
    palm.up()
    board.expect(PLAYING)


@pytest.mark.parametrize("under_a_palm", [False, True])
def test_any_finger_presses_a_button_once_however_slowly(board, panel, touch, under_a_palm):
    board.show(WON.up_to(WON.setup_length + 6))
    if under_a_palm:
        touch.another_finger(PALM).down("h2")
    for touch.radius in 12, 64:
        touch.tap(panel.button("undo"))
        touch.rest(panel.button("undo"))
        touch.up()
    board.expect(WON.up_to(WON.setup_length + 2))


def test_a_right_click_calls_off_a_drag(board, scene, mouse):
    board.show(PLAYING)
    mouse.down("d5")
    mouse.move("b4")
    expect(scene.peg_in_hand).to_have_count(1)
    board.page.mouse.down(button="right")
    board.page.mouse.up(button="right")
    mouse.up()
    expect(scene.peg_in_hand).to_have_count(0)
    board.expect(PLAYING)


@pytest.mark.parametrize("screen", [(360, 640), (640, 360), (768, 1024), (1280, 720)], ids=str)
def test_the_board_never_jumps(board, mouse, screen):
    board.resize(*screen)
    corners = board.pixels([1, 17])
    for game in LAYING, WON.named("A long name " * 5, "Bo"), PLAYING:
        board.show(game)
        assert board.pixels([1, 17]) == corners
    for taps in ["g5"], ["d5", "b4"]:
        mouse.tap(*taps)
        assert board.pixels([1, 17]) == corners


DISTURBANCES = {
    "rotation": lambda board: board.resize(520, 800),
    "shift": lambda board: board.restyle("#game { padding: 70px 0 0 90px !important }"),
    "scale": lambda board: board.restyle("#game { transform: scale(.6, .8) }"),
    "zoom": lambda board: board.restyle("#stage { zoom: .7 }"),
}


@pytest.mark.parametrize("disturbance", DISTURBANCES)
def test_the_board_stays_accurate_after(board, pointer, disturbance):
    pointer.tap("d4")  # A board that measures itself once has now done so.
    before = board.hole("h7")
    DISTURBANCES[disturbance](board)
    assert board.hole("h7") != before
    pointer.tap((0.6, 1.6), (8.4, 7.4))
    assert board.pegs == ["a2", "d4", "h7"]


def test_a_drag_stays_accurate_when_the_layout_shifts_under_it(board, pointer):
    board.show(PLAYING)
    pointer.down("d5")
    pointer.move("c4")
    DISTURBANCES["shift"](board)
    pointer.move("b4")
    pointer.up()
    board.expect(MOVED)


def shaky_tap(pointer, spot):
    at = pointer.board.pixel(spot)
    pointer.down(at)
    pointer.move(at.shifted(7, -5), at.shifted(-6, 4), at.shifted(8, 6))
    pointer.up()


def test_a_slightly_shaky_tap_is_a_tap(board, pointer):
    shaky_tap(pointer, (4.4, 4))  # It ends over the next hole.
    assert board.pegs == ["d4"]
    board.show(LAYING)
    for spot in 3, "d5", 23:
        shaky_tap(pointer, spot)
    confirm_band(pointer)
    assert board.routes == ["3 d5- 23"]
    board.show(PLAYING)
    for spot in "d5", "b4":
        shaky_tap(pointer, spot)
    board.expect(MOVED)


def test_a_tap_never_counts_twice(board, panel, scene, pointer):
    pointer.tap("d4")
    expect(panel.moves).to_have_count(1)
    expect(panel.refusal).to_have_count(0)  # A second go would find the hole taken.
    board.show(PLAYING)
    pointer.tap("d5")
    assert "b4" in scene.lit_holes  # A second go would let the peg go.
    pointer.tap(panel.button("undo"))
    board.expect(PLAYING.up_to(15))
