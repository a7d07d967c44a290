"""The news that the page gives: in the prompt, which is a live region, and over the board."""

import pytest
from playwright.sync_api import expect

from force_core import Move
from force_core.rules.board import SYMBOLS
from harness.games import DRAWN, ONE_FREED, STUCK, WON, reference_game
from harness.steps import play


def play_the_last_action(pointer, game):
    pointer.board.show(game.up_to(len(game.actions) - 1))
    play(pointer, game.actions[-1])
    pointer.board.expect(game)


def test_a_freed_band(board, panel, mouse):
    play_the_last_action(mouse, ONE_FREED)
    for player, name in (1, "Red"), (2, "Blue"):
        expect(board.page.get_by_role("status")).to_contain_text(
            f"{name}’s top–bottom band is free!"
        )
        expect(panel.seat(player).get_by_label("top–bottom band, free")).to_be_visible()
    expect(panel.headline).to_have_text("A band is free!")


def test_the_any_symbol_move(board, panel, mouse):
    play_the_last_action(mouse, STUCK)
    expect(panel.headline).to_have_text("Any symbol will do!")
    expect(panel.detail).to_contain_text("a hole of any symbol will do")
    source, target = STUCK.position.legal_moves[0]
    assert SYMBOLS[source] is not SYMBOLS[target]
    play(mouse, Move(source, target))
    board.expect(STUCK.play(Move(source, target)))


@pytest.mark.parametrize(
    ("game", "verdict", "reason"),
    [
        (WON, "Bo wins!", "Both bands are straight"),
        (reference_game("move wins for the opponent"), "Ada wins!", "Bo took out the last peg"),
        (reference_game("both freed at once"), "Bo wins!", "One move freed all four bands"),
        (DRAWN, "A draw", "No hole is open"),
    ],
    ids=["own move", "opponent's move", "all four", "draw"],
)
def test_the_end_of_a_game(panel, mouse, game, verdict, reason):
    play_the_last_action(mouse, game.named("Ada", "Bo"))
    expect(panel.title).to_have_text(verdict)
    expect(panel.detail).to_contain_text(reason)
    expect(panel.headline).to_have_text(verdict)
    expect(panel.button("rematch")).to_be_visible()
