"""A reference game, from the first peg to the win."""

from playwright.sync_api import expect

from force_core import read_record
from force_core.rules.variant import CLASSIC
from harness import Panel, Touch
from harness.games import vector
from harness.steps import play


def play_through(pointer, reference):
    board, game = pointer.board, read_record(reference["record"])
    for count, action in enumerate(game.actions, start=1):
        # Two actions one way, then two the other, so that each player uses both.
        play(pointer, action, by_taps=count % 4 < 2)
        board.expect(game.up_to(count))
        if count >= CLASSIC.setup_length:
            position = reference["positions"][count - CLASSIC.setup_length]
            assert board.pegs == position["pegs"]
            assert sorted(board.routes) == sorted(band["route"] for band in position["bands"])
    assert board.phase == "over"
    winner = {"1": "Red", "2": "Blue"}[reference["positions"][-1]["result"]]
    expect(Panel(board).title).to_have_text(f"{winner} wins!")


def test_by_touch_on_a_small_phone(board):
    board.resize(360, 640)
    play_through(Touch(board), vector("any-symbol move", "whole turn", "spare catches band"))
