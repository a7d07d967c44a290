"""Junior: the ways into it, and its few words."""

from force_core.rules.board import hole_name
from force_core.rules.junior import JUNIOR
from force_core.setups import junior_setup
from force_page.state.seats import BOTH_HERE, HERE, ladder_seat

FIRST_WORDS = "Free your two bands! Tap a glowing peg."


def test_one_tap_in_play_starts_a_game_against_the_first_opponent(tab):
    tab.start_from_play("junior")
    assert (tab.game.variant, tab.page.session.seats) == (JUNIOR, (HERE, ladder_seat("luna")))
    assert (tab.title, tab.detail, tab.text("#variant")) == ("Your turn!", FIRST_WORDS, "Junior")


def test_a_whole_game_asks_in_few_words(tab):
    tab.start_from_play("junior")
    asked = set()
    while not tab.game.position.outcome:
        source, target = map(hole_name, tab.game.position.legal_moves[0])
        asked.add(tab.detail)
        tab.tap(source)
        assert tab.detail.startswith("Now tap a lit ")
        tab.tap(target)
        tab.wait()
    warnings = {"You can win now!", "Careful! Luna is about to win."}
    assert asked - warnings == {FIRST_WORDS, "Tap a glowing peg."}
    assert asked & warnings


def test_junior_leaves_the_level_of_other_games_alone(tab):
    tab.start_from_play("junior")
    tab.from_menu("home")
    tab.press("play-computer")
    assert (tab.page.session.seats.second, tab.text("#variant")) == (ladder_seat("luna"), "")
    assert tab.title == "Your move, Red"


def test_two_children_get_a_ready_set_up_through_new_game(tab):
    tab.new_game(board=JUNIOR.board.rows, player1="Ada")
    assert (tab.game.variant, tab.page.session.seats) == (JUNIOR, BOTH_HERE)
    assert (tab.title, tab.workers.has_started) == ("Your turn, Ada!", False)


def test_they_can_set_it_up_themselves(tab):
    tab.new_game("full-game", board=JUNIOR.board.rows)
    assert tab.detail == "Tap a hole."
    tab.play(*junior_setup(0).actions[: JUNIOR.pegs])
    assert tab.detail == "Pull a band from a lit notch."


def test_the_words_survive_a_link_and_a_reload(open_tab):
    tab = open_tab(junior_setup(0))
    assert tab.detail == FIRST_WORDS
    tab.reload()
    assert (tab.game, tab.detail) == (junior_setup(0), FIRST_WORDS)
