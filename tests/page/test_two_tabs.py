"""Two tabs on one storage show one game, and two profiles share nothing."""

import pytest

from fake_browser import MemoryStorage, store_of
from force_core import read_link
from force_page.store.backup import back_up
from force_page.store.backup_file import read_backup
from force_page.store.preferences import Preference
from page.saving import GAME, only_key, play_on, saved_games, seats, set_players


@pytest.fixture
def tabs(open_tab):
    first = open_tab(GAME)
    return first, open_tab(storage=first.storage)


def test_a_tab_follows_moves_seats_and_names(tabs):
    first, second = tabs
    play_on(second, 2)
    set_players(second, player1="Ada", seat2="away")
    assert (first.game, seats(first)) == (second.game, ("here", "away"))
    assert read_link(first.history.fragment()) == second.game
    assert first.audio.tones == []
    play_on(first, 1)
    assert read_link(first.share()) == first.game == second.game
    assert (len(first.saves), saved_games(first)) == (1, {first.game})


def test_the_computer_answers_in_one_tab_only(tabs):
    first, second = tabs
    set_players(second, seat2="computer-luna")
    play_on(second, 1)
    first.wait()
    assert len(first.game.actions) == len(GAME.actions) + 1
    second.wait()
    assert (len(first.game.actions), first.title) == (len(GAME.actions) + 2, "Your move, Red")
    assert saved_games(first) == {first.game} == {second.game}


@pytest.mark.parametrize("is_asleep", [True, False])
def test_undoing_a_delete_keeps_the_moves_made_meanwhile(tabs, is_asleep):
    first, second = tabs
    first.is_asleep = is_asleep
    second.visit("games")
    second.press("delete")
    first.press("undo")
    first.press("redo")
    assert first.saves == {}
    play_on(first, 2)
    second.press("undelete")
    assert (len(first.saves), saved_games(first)) == (1, {first.game})
    assert len(first.game.actions) == len(GAME.actions) + 2


def test_a_form_left_open_undoes_nothing_that_it_did_not_change(tabs):
    first, second = tabs
    first.visit("games")
    first.press("rename")
    second.from_menu("players")
    first.fill(player1="Ada")
    first.press("save-name")
    first.press("rename")
    second.fill(player2="Bo")
    second.press("save-players")
    first.fill(title="Final")
    first.press("save-name")
    [saved] = first.saves.values()
    assert (saved.title, saved.game.names) == ("Final", ("Ada", "Bo"))


def test_two_writes_at_one_moment_are_both_kept(tabs):
    """Each browser process has its own copy of storage, so the later write can miss the earlier."""
    first, second = tabs
    name, (one, other) = f"game:{only_key(first)}", GAME.position.legal_moves[:2]
    before, second.is_asleep = first.storage[name], True
    first.play(one)
    first.storage[name] = before
    second.play(other)
    assert saved_games(first) == {GAME.play(one), GAME.play(other)}


def test_a_refused_move_and_another_tabs_are_both_kept(tabs):
    first, second = tabs
    one, other = GAME.position.legal_moves[:2]
    first.storage.is_full = True
    first.play(one)
    first.storage.is_full = False
    second.play(other)
    assert saved_games(first) == {first.game, second.game} == {GAME.play(one), GAME.play(other)}
    assert "Both versions are kept" in first.refusal


def test_a_refused_preference_is_shown_backed_up_and_stored_later(tab):
    tab.storage.is_full = True
    tab.visit("settings")
    tab.press("confirm-moves")
    assert "not being saved" in tab.text("#place-notice .refusal")
    tab.reload()
    assert read_backup(back_up(tab.page.store)).entries == {"setting:confirm-moves": "on"}
    tab.storage.is_full = False
    tab.reload()
    assert (tab.storage, tab.all(".unsaved")) == ({"setting:confirm-moves": "on"}, [])


def test_a_profile_has_entries_of_its_own(open_tab):
    storage = MemoryStorage()
    open_tab(GAME, storage)
    first, second = store_of(storage), store_of(storage, "b")
    second.preferences[Preference.SOUND] = "off"
    assert (second.games.keys(), first.preferences[Preference.SOUND]) == ([], "")
    assert read_backup(back_up(second)).entries == {"setting:sound": "off"}
    assert not any("sound" in name for name in read_backup(back_up(first)).entries)
