"""Putting the twelve pegs in."""

from playwright.sync_api import expect

from force_core import Game
from harness.games import LAYING, after


def test_a_tap_places_a_peg_and_passes_the_turn(board, panel, pointer):
    expect(panel.detail).to_contain_text("tap any hole")
    pointer.tap("d4")
    assert board.pegs == ["d4"]
    expect(panel.title).to_have_text("Blue, place a peg")
    expect(panel.seat(1).get_by_label("5 pegs to place")).to_be_visible()
    expect(panel.seat(2).get_by_label("6 pegs to place")).to_be_visible()


def test_a_peg_is_dragged_from_the_supply(board, panel, scene, pointer):
    pointer.down(panel.supply)
    pointer.move("g5", "d4")
    assert scene.holes("[data-layer=hand] .in-hand") == ["d4"]
    assert board.pegs == []
    pointer.up()
    assert board.pegs == ["d4"]


def test_the_waiting_player_s_supply_gives_no_peg(board, panel, pointer):
    pointer.drag(panel.seat(2).locator(".tray"), "d4")
    board.expect(Game())


def test_a_taken_hole_is_refused(board, panel, pointer):
    pointer.tap("d4", "d4")
    expect(panel.refusal).to_contain_text("That hole is taken")
    board.expect(after(Game(), "d4"))


def test_the_twelfth_peg_begins_the_bands(board, panel, mouse):
    board.show(LAYING.up_to(10))
    mouse.tap("f1", "d8")
    board.expect(LAYING)
    expect(panel.title).to_have_text("Red, lay your opponent’s band")
    expect(panel.detail).to_contain_text("for Blue, top to bottom")
