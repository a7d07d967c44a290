"""The ways into a game: quick start, a new game and a rematch."""

from force_core.rules.variant import CLASSIC
from harness.games import PLAYING, WON
from page.full_games import EMPTY


def test_quick_start_puts_the_first_move_one_tap_away(tab):
    tab.start_from_play()
    assert (len(tab.game.actions), tab.title) == (CLASSIC.setup_length, "Red to move")
    assert len(tab.all("[data-layer='cues'] .halo")) == len(tab.game.position.holding(1)) > 0


def test_a_new_game_takes_the_players_names_as_plain_text(open_tab):
    tab = open_tab(WON)
    tab.new_game("full-game", player1="<b>Ada</b>", player2="Bo")
    assert (tab.game, tab.sheet) == (EMPTY.named("<b>Ada</b>", "Bo"), None)
    assert "<b>Ada</b>" in tab.text("#seat-1")
    assert tab.title == "<b>Ada</b>, place a peg"
    assert tab.buttons("place-for-me")
    tab.new_game("quick-start")
    assert tab.game.position.phase == "play"
    assert "Bo" in tab.text("#seat-2")


def test_closing_the_new_game_sheet_keeps_the_game(open_tab):
    tab = open_tab(PLAYING)
    tab.press("new-game")
    tab.press("close")
    assert (tab.game, tab.sheet) == (PLAYING, None)


def test_a_rematch_keeps_the_set_up_and_swaps_sides(open_tab):
    tab = open_tab(WON.named("Ada", "Bo"))
    tab.press("rematch")
    assert (tab.game, tab.title) == (
        WON.up_to(CLASSIC.setup_length).named("Bo", "Ada"),
        "Bo to move",
    )
    assert "Ada" in tab.text("#seat-2")
    assert tab.text("#moves button") == "Set-up"
