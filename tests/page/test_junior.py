"""Junior: the ways into it, its grades, and its few words."""

import pytest

from force_core.junior_grades import GRADES, grade_of
from force_core.rules.board import hole_name
from force_core.rules.junior import JUNIOR
from force_core.rules.race import pegs_to_clear, winning_moves
from force_core.setups import graded_setup, junior_setup
from force_page.state.seats import BOTH_HERE, HERE, ladder_seat
from force_page.ui.switches import CONFIRM_MOVES
from force_page.ui.text import has_notation

FIRST_WORDS = "Free your two bands! Drag a gold-ringed peg."


def test_one_tap_in_play_starts_a_game_against_the_first_opponent(tab):
    tab.start_from_play("junior")
    assert (tab.game.variant, tab.page.session.seats) == (JUNIOR, (HERE, ladder_seat("luna")))
    assert (tab.title, tab.detail, tab.text("#variant")) == ("Your turn!", FIRST_WORDS, "Junior")


def test_a_whole_game_asks_in_few_words(tab):
    tab.page.store.junior.add("", 2)
    tab.start_from_play("junior")
    asked = set()
    while not tab.game.position.outcome:
        source, target = map(hole_name, tab.game.position.legal_moves[0])
        asked.add(tab.detail)
        tab.tap(source)
        assert tab.detail.startswith("Take it to a lit ")
        tab.tap(target)
        tab.wait()
    warnings = {"You can win now!", "Careful! Luna is about to win."}
    assert asked - warnings == {FIRST_WORDS, "Drag a gold-ringed peg."}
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


def play_until_won_by(tab, winner):
    """Both sides are played here: the winner clears pegs, and the other player dawdles."""
    while not (position := tab.game.position).outcome:

        def lead(move, position=position):
            after = position.after(move)
            return pegs_to_clear(after, 3 - winner) - 2 * pegs_to_clear(after, winner)

        wins = winning_moves(position) if position.turn == winner else []
        tab.play(max(wins or position.legal_moves, key=lead))
    tab.wait()
    assert position.outcome.winner == winner


def test_a_win_with_a_parent_leads_to_the_next_grade(tab):
    tab.start_from_play("junior-together")
    assert (grade_of(tab.game), tab.page.session.seats) == (1, BOTH_HERE)
    play_until_won_by(tab, 1)
    assert not tab.buttons("review")
    tab.press("junior-together")
    assert (grade_of(tab.game), tab.page.session.seats) == (2, BOTH_HERE)
    tab.reload()
    tab.start_from_play("junior")
    assert grade_of(tab.game) == 2


def test_a_win_against_a_character_offers_the_next(tab):
    tab.page.store.junior.add("", 2)
    tab.start_from_play("junior")
    for _ in range(10):
        while not (position := tab.game.position).outcome:
            tab.press("hint")
            tab.wait()
            tab.play(tab.page.messages.advice.arrow)
            tab.wait()
        if position.outcome.winner == 1:
            break
        tab.press("rematch")
    assert "Next: Presto" in tab.text("#ending")
    tab.press("junior")
    assert (grade_of(tab.game), tab.page.session.seats) == (4, (HERE, ladder_seat("presto")))


def test_a_loss_keeps_the_grade_and_a_rematch_the_colours(tab):
    tab.start_from_play("junior-together")
    tab.page.session.rename("Ada", "Dad")
    start = tab.game
    play_until_won_by(tab, 2)
    tab.press("rematch")
    assert (tab.game, tab.page.store.junior.highest_won) == (start, 0)


def test_a_link_to_a_later_grade_skips_none(open_tab):
    tab = open_tab(graded_setup(3, 0))
    play_until_won_by(tab, 1)
    assert tab.page.store.junior.highest_won == 0


def test_the_last_grade_repeats(tab):
    tab.page.store.junior.add("", len(GRADES))
    tab.start_from_play("junior")
    assert grade_of(tab.game) == len(GRADES)


@pytest.mark.parametrize(("theirs", "kept"), [("1", 3), ("5", 5), ("-2", 3), ("many", 3)])
def test_a_merge_keeps_the_higher_grade(tab, theirs, kept):
    store = tab.page.store
    store.junior.add("", 3)
    store.add_entry("setting:junior", theirs)
    assert store.junior.highest_won == kept


def test_notation_is_heard_but_never_shown(tab):
    CONFIRM_MOVES.flip(tab.page.preferences)
    tab.start_from_play("junior")
    position = tab.game.position

    def check(hole):
        tab.wait()
        assert hole in tab.heard
        assert not has_notation(f"{tab.title} {tab.detail} {tab.text('#prompt')}")
        assert not tab.all("#moves li")

    tab.tap(idle := hole_name(min(position.pegs - position.holding(1))))
    check(idle)
    tab.press("hint")
    tab.wait()
    source, target = map(hole_name, tab.page.messages.advice.arrow)
    check(target)
    tab.tap(source, target)
    check(target)
    assert tab.title == "Move it there?"
    tab.tap(target)
    tab.wait()
    check(hole_name(tab.game.actions[-1].target))
    assert tab.all("#game[data-junior] .labels")
    tab.start_from_play("two-players")
    assert not tab.all("#game[data-junior]")
