"""The news that the page gives: in the prompt, on the cards and over the board."""

import pytest

from force_core import Move
from force_core.rules.board import CLASSIC_BOARD
from harness.games import DRAWN, ONE_FREED, STUCK, WON, reference_game


def play_the_last_action(tab, game):
    tab.follow(game.up_to(len(game.actions) - 1))
    tab.play(game.actions[-1])
    assert tab.game == game


def test_a_freed_band(tab):
    play_the_last_action(tab, ONE_FREED)
    for player, name in (1, "Red"), (2, "Blue"):
        assert f"{name}’s top–bottom band is free!" in tab.text("#prompt[role='status']")
        assert tab.all(f"#seat-{player} [aria-label*='top–bottom band, free']")
    assert tab.text("#headline") == "A band is free!"


def test_the_any_symbol_move(tab):
    play_the_last_action(tab, STUCK)
    assert tab.text("#headline") == "Any symbol will do!"
    assert "a hole of any symbol will do" in tab.detail
    source, target = STUCK.position.legal_moves[0]
    assert CLASSIC_BOARD.symbols[source] is not CLASSIC_BOARD.symbols[target]
    tab.play(Move(source, target))
    assert tab.game == STUCK.play(Move(source, target))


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
def test_the_end_of_a_game(tab, game, verdict, reason):
    play_the_last_action(tab, game.named("Ada", "Bo"))
    assert tab.title == tab.text("#ending h2") == verdict
    assert reason in tab.detail
    assert tab.buttons("rematch")
