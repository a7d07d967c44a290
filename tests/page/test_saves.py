"""Saving after every change and My games."""

import pytest

from force_core import Game
from page.full_games import EMPTY
from page.saving import (
    FINISHED,
    GAME,
    another_action,
    leave_place,
    only_key,
    play_on,
    rename_in_list,
    resume,
    saved_games,
    seats,
    set_players,
)


def test_each_action_and_each_undo_is_saved_in_place(open_tab):
    tab = open_tab(GAME.up_to(18))
    tab.play(GAME.actions[18])
    tab.press("undo")
    [saved] = tab.saves.values()
    assert (saved.game, saved.cursor) == (GAME.up_to(19), 18)


def test_a_new_game_leaves_the_old_one_alone(open_tab):
    tab = open_tab(GAME)
    tab.new_game()
    assert saved_games(tab) == {GAME}
    play_on(tab, 1)
    assert saved_games(tab) == {GAME, tab.game}
    assert tab.game != GAME


def test_an_empty_board_is_not_a_game(tab):
    tab.new_game("full-game")
    tab.reload()
    assert (tab.game, tab.saves) == (EMPTY, {})


def test_lessons_are_not_saved(open_tab):
    assert open_tab("#l1").saves == {}


@pytest.mark.parametrize(
    ("game", "back", "saves"), [(GAME, 1, 1), (GAME, 2, 1), (GAME, 3, 2), (FINISHED, 2, 2)]
)
def test_only_a_short_take_back_replaces_what_was_played(open_tab, game, back, saves):
    tab, count = open_tab(game), len(game.actions) - back
    tab.press("seek", count)
    tab.play(another_action(game, count))
    assert saved_games(tab) == ({tab.game} if saves == 1 else {tab.game, game})


def test_two_tabs_that_part_unseen_keep_both_lines_and_say_so(open_tab):
    first = open_tab(GAME)
    second = open_tab(storage=first.storage)
    second.is_asleep = True
    first.play(GAME.position.legal_moves[0])
    second.play(GAME.position.legal_moves[1])
    assert "Both versions are kept" in second.refusal
    second.wake()
    assert saved_games(first) == {first.game, second.game}
    first.play(first.game.position.legal_moves[0])
    assert saved_games(first) == {first.game, second.game}


def test_two_tabs_that_make_the_same_move_share_one_save(open_tab):
    first = open_tab(GAME)
    first.is_asleep = True
    for tab in open_tab(storage=first.storage), first:
        tab.play(GAME.position.legal_moves[0])
    assert len(first.saves) == 1


def test_what_another_tab_changed_outlasts_a_move_here(open_tab):
    tab = open_tab(GAME)
    other, tab.is_asleep = open_tab(storage=tab.storage), True
    rename_in_list(other, only_key(tab), title="Final", player1="Ada")
    set_players(other, seat2="computer-luna")
    tab.play(GAME.position.legal_moves[0])
    [saved] = tab.saves.values()
    assert (saved.title, saved.game.names, saved.game) == ("Final", ("Ada", ""), tab.game)
    assert (saved.seats, seats(tab)) == (other.page.session.seats, ("here", "computer-luna"))


def test_a_reload_keeps_the_tabs_game_and_a_new_tab_takes_the_last_played(open_tab):
    first = open_tab(GAME)
    open_tab(FINISHED, first.storage)
    assert open_tab(storage=first.storage).game == FINISHED
    first.reload()
    assert first.game == GAME


def test_the_first_game_opened_on_full_storage_gives_the_warning(open_tab):
    tab = open_tab()
    tab.storage.is_full = True
    tab.follow(GAME)
    assert "not being saved" in tab.refusal


def test_saving_recovers_once_there_is_room(open_tab):
    tab = open_tab(GAME.up_to(18))
    tab.storage.is_full = True
    tab.play(GAME.actions[18])
    assert "not being saved" in tab.refusal
    assert (tab.game, bool(tab.all(".unsaved"))) == (GAME.up_to(19), True)
    tab.storage.is_full = False
    tab.play(GAME.actions[19])
    assert (tab.all(".unsaved"), saved_games(tab)) == ([], {GAME})


def test_moves_that_could_not_be_stored_outlast_a_visit_to_my_games(open_tab):
    tab = open_tab(GAME.up_to(18))
    tab.storage.is_full = True
    tab.play(*GAME.actions[18:])
    resume(tab, only_key(tab))
    assert tab.game == GAME


def test_my_games_lists_the_latest_first_ten_at_a_time(open_tab):
    tab = open_tab()
    for number in range(11):
        tab.follow(GAME.up_to(2).named(f"P{number}", "Q"))
    tab.visit("games")
    assert len(tab.buttons("resume")) == 10
    tab.press("more-games")
    assert tab.text(".games bdi") == " ".join(f"P{number} – Q" for number in range(10, -1, -1))


def test_a_deleted_game_stays_deleted_unless_that_is_undone(open_tab):
    tab = open_tab(GAME)
    tab.visit("games")
    tab.press("delete")
    assert (tab.saves, tab.game) == ({}, Game())
    tab.press("undelete")
    assert saved_games(tab) == {GAME}


def test_a_rename_that_cannot_be_stored_says_so_and_is_stored_later(open_tab):
    tab = open_tab(GAME)
    tab.storage.is_full = True
    tab.visit("games")
    tab.press("rename")
    tab.fill(player1="Ada")
    tab.press("save-name")
    assert "not being saved" in tab.text("#place-notice .refusal")
    leave_place(tab)
    assert (saved_games(tab), tab.game) == ({GAME}, GAME.named("Ada", ""))
    tab.storage.is_full = False
    tab.reload()
    assert (saved_games(tab), tab.all(".refusal, .unsaved")) == ({tab.game}, [])


def test_full_storage_is_reported_once_each_time_that_it_fills(open_tab):
    tab, warned = open_tab(GAME.up_to(16)), []
    for action, is_full in zip(GAME.actions[16:], (True, True, False, True), strict=True):
        tab.storage.is_full = is_full
        tab.play(action)
        warned.append("not being saved" in tab.refusal)
    assert warned == [True, False, False, True]


def test_renaming_or_deleting_another_game_leaves_the_board_alone(open_tab):
    tab = open_tab(FINISHED)
    key = only_key(tab)
    tab.follow(GAME)
    rename_in_list(tab, key, player1="Ada")
    assert saved_games(tab) == {GAME, FINISHED.named("Ada", "")}
    tab.visit("games")
    tab.press("delete", key)
    leave_place(tab)
    assert saved_games(tab) == {tab.game} == {GAME}


def test_a_later_save_wins_over_what_this_tab_could_not_store(open_tab):
    tab = open_tab(GAME.up_to(18))
    tab.storage.is_full = True
    tab.press("undo")
    tab.storage.is_full = False
    open_tab(GAME, tab.storage)
    resume(tab, only_key(tab))
    assert tab.game == GAME


def test_a_tab_that_is_behind_gives_a_name_only_once(open_tab):
    behind = open_tab(GAME.up_to(18))
    behind.is_asleep = True
    ahead = open_tab(GAME, behind.storage)
    set_players(behind, player1="Ada")
    rename_in_list(ahead, only_key(ahead), player1="Ann")
    behind.press("undo")
    assert saved_games(behind) == {GAME.named("Ann", "")}
