"""Making a move with a real mouse, touch or key, and its preview."""

import pytest
from playwright.sync_api import expect

from force_core import read_record
from harness.games import PLAYING, after
from harness.scene import GHOST

MOVED = after(PLAYING, "d5-b4")
TARGETS_OF_D5 = ["a7", "b4", "c8", "e4", "f7", "h2"]


@pytest.fixture(autouse=True)
def _set_up_is_done(board):
    board.show(PLAYING)


def test_drag_a_peg_to_a_hole(board, panel, scene, pointer):
    pointer.down("d5")
    pointer.move("c4", "b4")
    assert scene.lit_holes == TARGETS_OF_D5
    board.expect(PLAYING)
    pointer.up()
    board.expect(MOVED)
    expect(panel.title).to_have_text("Blue to move")


def test_tap_a_peg_and_then_a_hole(board, scene, pointer):
    pointer.tap("d5")
    assert scene.lit_holes == TARGETS_OF_D5
    pointer.tap("b4")
    board.expect(MOVED)


@pytest.mark.parametrize("dragged", [False, True], ids=["tapped", "dragged"])
def test_put_the_spare_in_and_then_take_a_peg_out(board, panel, scene, pointer, dragged):
    if dragged:
        pointer.drag(panel.supply, "b4")
    else:
        pointer.tap("b4")
    expect(panel.detail).to_contain_text("The spare is in")
    assert scene.holes("[data-layer=hand] .pending") == ["b4"]
    assert scene.liftable_pegs == ["d5"]
    pointer.tap("d5")
    board.expect(MOVED)


def test_move_by_keyboard(board):
    board.target("d5").focus()
    for key in "Enter", "ArrowLeft", "ArrowLeft", "ArrowDown", "Space":
        board.page.keyboard.press(key)
    board.expect(MOVED)


def expect_the_ghost_of_d5_b4(board, scene):
    """The band slips from d5 onto c3."""
    [ghost] = scene.trace(GHOST)
    assert (ghost[0], ghost[-1]) == (pytest.approx((2, 9), abs=0.1), pytest.approx((2, 0), abs=0.1))
    assert "c3" in scene.touched_by(GHOST)
    assert "d5" not in scene.touched_by(GHOST)
    board.expect(PLAYING)


def test_a_ghost_shows_while_a_target_is_hovered(board, scene, mouse):
    mouse.tap("d5")
    mouse.move("b4")
    expect_the_ghost_of_d5_b4(board, scene)
    released = board.page.locator("[data-route='2 d5- 23']")
    expect(released).to_have_css("opacity", "0.35")
    mouse.move("d4")
    expect(scene.ghost).to_have_count(0)
    expect(released).to_have_css("opacity", "1")


def test_a_ghost_shows_while_a_target_is_focused(board, scene):
    board.target("d5").press("Enter")
    board.target("b4").focus()
    expect_the_ghost_of_d5_b4(board, scene)
    board.page.keyboard.press("Tab")
    expect(scene.ghost).to_have_count(0)


@pytest.mark.parametrize(("first", "second"), [("d5", "b4"), ("b4", "d5")])
def test_a_ghost_shows_while_a_target_is_pressed(board, scene, touch, first, second):
    touch.tap(first)
    expect(scene.ghost).to_have_count(0)
    touch.down(second)
    expect_the_ghost_of_d5_b4(board, scene)
    touch.up()
    expect(scene.ghost).to_have_count(0)


def test_a_ghost_shows_while_a_target_is_dragged_over(board, scene, pointer):
    pointer.down("d5")
    pointer.move("b4")
    expect_the_ghost_of_d5_b4(board, scene)
    pointer.move("d4")
    expect(scene.ghost).to_have_count(0)


def test_a_refusal_rings_the_hole_that_it_names(board, scene, mouse):
    mouse.drag("d5", "g5")
    assert scene.holes("[data-layer=cues] .highlight") == ["g5"]
    expect(board.page.locator("[data-layer=cues] .highlight")).not_to_have_css("stroke", "none")


def test_a_peg_is_dragged_on_a_board_that_is_not_square(board, touch):
    game = read_record(
        "force 2\nboard MPMXSM/MEPPEP/ESPMEM/XXEPSE/PEMPSX\nrules pegs 6\npegs a5 d4 f3 f1 e5 a3\n"
        "band 5 d4+1 12\nband 6 e5- d4-1 a5+ a3+ 14\nband 18 d4+ f3- a3+ 10\nband 22 a3+ f3- f1- 9"
    )
    board.show(game)
    touch.drag("a5", "f5")
    board.expect(after(game, "a5-f5"))
