"""Putting the twelve pegs in."""

from force_core import Game


def test_a_peg_is_dragged_from_the_supply(board, panel, scene, pointer):
    board.show(Game())
    pointer.down(panel.supply)
    pointer.move("g5", "d4")
    assert scene.holes("[data-layer=hand] .in-hand") == ["d4"]
    assert board.pegs == []
    pointer.up()
    assert board.pegs == ["d4"]


def test_the_waiting_player_s_supply_gives_no_peg(board, panel, pointer):
    board.show(Game())
    pointer.drag(panel.seat(2).locator(".tray"), "d4")
    board.expect(Game())
