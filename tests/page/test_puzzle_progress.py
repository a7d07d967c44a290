"""Progress is what the store says, whatever other tabs, old history entries and backups hold."""

import json

import pytest

from fake_browser import MemoryStorage, store_of
from fake_browser.solving import go_wrong, on_board, open_daily, solve
from force_core.puzzles import Puzzle, daily, links_by_length
from force_page.state.commands import Command
from force_page.store.collection import Change
from force_page.store.progress import Progress

IN_THREE = links_by_length()[3][0]
START = Puzzle.read(IN_THREE).game
TODAY = 20_000
ONE_TURN, TWO_TURNS = (json.dumps([["a2-a3", ""], ["b2-b3", "c2-c3"]] * n) for n in (1, 2))


def play_well(tab):
    tab.play(tab.shell.screen.attempt.winning_move(tab.game))
    tab.wait()


@pytest.mark.parametrize("event", ["reload", "back", "wrong move", "good move", "start again"])
def test_a_stale_tab_never_undoes_newer_progress(open_tab, event):
    stale = open_tab(IN_THREE)
    if event == "start again":
        play_well(stale)
    stale.is_asleep = True
    ahead = open_tab(copy_of=stale)
    while len(ahead.game.actions) < len(START.actions) + 4:
        play_well(ahead)
    if event == "back":
        stale.from_menu("home")
        stale.back()
    elif event == "wrong move":
        go_wrong(stale)
    elif event == "good move":
        play_well(stale)
    elif event == "start again":
        stale.press("restart-puzzle")
    stale.reload()
    assert stale.game == open_tab(IN_THREE, storage=stale.storage).game == ahead.game


def test_a_stale_entry_brings_back_no_attempt_at_a_solved_puzzle(open_tab):
    stale = open_tab(IN_THREE)
    play_well(stale)
    solve(open_tab(copy_of=stale))
    stale.reload()
    assert (stale.game, store_of(stale.storage).entries.names("setting:attempt:")) == (START, [])


@pytest.mark.parametrize("is_asleep", [False, True])
def test_two_tabs_on_the_daily_puzzle_count_each_good_move_once(tab, open_tab, is_asleep):
    open_daily(tab)
    tab.is_asleep = is_asleep
    other = open_tab(copy_of=tab)
    play_well(other)
    assert (tab.game == other.game) != is_asleep
    solve(tab)
    assert tab.storage[f"setting:daily:{TODAY}:on-time"] == "g" * daily(TODAY).length


def test_an_entry_that_holds_only_moves_opens_the_stored_attempt(open_tab):
    tab = open_tab(IN_THREE)
    play_well(tab)
    turn = tab.game
    tab.history.replace(IN_THREE, json.dumps([IN_THREE, "[]", None, 1, False]))
    tab.reload()
    assert tab.game == turn


def test_with_storage_full_the_daily_puzzle_is_kept_until_there_is_room(tab, open_tab):
    tab.storage.is_full = True
    open_daily(tab)
    play_well(tab)
    turn = tab.game
    tab.from_menu("home")
    tab.reload()
    open_daily(tab)
    assert tab.game == turn
    solve(tab)
    tab.reload()
    assert (tab.title, tab.storage) == ("Solved! Streak: 1 day", {})
    tab.storage.is_full = False
    tab.reload()
    assert open_tab(storage=tab.storage).text(".streak") == "1"


def train(tab):
    tab.visit("puzzles")
    tab.press("train", "any")


def rating(tab):
    tab.visit("puzzles")
    return int(tab.text("#place-body [data-with='any'] small").split()[-1])


@pytest.mark.parametrize("way_back", ["back", "reload", "other tab"])
@pytest.mark.parametrize("tool", ["study", "compose"])
def test_studying_a_rated_puzzle_counts_as_a_hint(tab, open_tab, tool, way_back):
    train(tab)
    link, other = on_board(tab), open_tab(copy_of=tab)
    tab.from_menu(tool)
    note = tab.text("#toast")
    assert note.startswith("Studying a puzzle before you solve it counts as a hint. Rating")
    if way_back == "other tab":
        tab = other
    else:
        if way_back == "reload":
            tab.reload()
        tab.back()
    assert on_board(tab) == link
    assert "This one counts as a miss." in tab.detail
    solve(tab)
    assert rating(tab) < 1200


def test_a_review_counts_as_a_hint_too(tab):
    train(tab)
    tab.play(tab.shell.screen.attempt.puzzle.solution)
    tab.page.run(Command("review"))
    assert rating(tab) < 1200


def test_a_puzzle_studied_by_its_link_is_no_longer_rated(tab, open_tab):
    train(tab)
    open_tab(on_board(tab), storage=tab.storage).from_menu("study")
    assert "not rated" in tab.detail
    solve(tab)
    assert rating(tab) == 1200


def test_leaving_a_puzzle_or_studying_a_solved_one_is_no_hint(tab):
    train(tab)
    tab.from_menu("home")
    tab.back()
    solve(tab)
    tab.from_menu("study")
    assert not tab.text("#toast")
    assert rating(tab) > 1200


def test_studying_the_daily_puzzle_shows_as_one_hint(tab):
    open_daily(tab)
    tab.from_menu("compose")
    tab.from_menu("study")
    assert tab.storage[f"setting:daily:{TODAY}:steps"] == "h"
    assert tab.text("#toast").endswith("counts as a hint.")
    tab.clock.advance(6000)
    assert not tab.text("#toast")


@pytest.mark.parametrize(
    ("name", "one", "other", "both"),
    [
        ("lessons", "1 10", "2 99", "1 2 10 99"),
        ("puzzle:#p", "", "solved", "solved"),
        ("attempt:#p", ONE_TURN, TWO_TURNS, TWO_TURNS),
        ("attempt:#p", "[[1", ONE_TURN, ONE_TURN),
        ("daily:7:steps", "w", "wg", "wg"),
        ("daily:7:steps", "wg", "hg", "hwg"),
        ("daily:7:steps", "w" * 30, "h", "w" * 30),
        ("daily:7:on-time", "\0?", "gg", "gg"),
        ("daily-time:7:solved", "5 5", "9 9", "5 9"),
        ("training:1:#p", "[9, 0, true, 900]", "[5, 0, false, 900]", "[5, 0, false, 900]"),
        ("training:1:#p", "[9, 0", "[9, 0, true, 900]", "[9, 0, true, 900]"),
    ],
)
def test_two_versions_merge_alike_in_either_order_and_only_once(name, one, other, both):
    name = f"setting:{name}"
    for ours, theirs in (one, other), (other, one):
        store = store_of(storage := MemoryStorage({name: ours}))
        store.add_entry(name, theirs)
        assert storage == {name: both}
        assert store.add_entry(name, theirs).change is Change.NONE
        assert isinstance(store.collection_of(name), Progress)


def test_an_attempt_at_a_solved_puzzle_is_not_restored():
    storage = MemoryStorage({"setting:puzzle:#p": "solved"})
    assert store_of(storage).add_entry("setting:attempt:#p", ONE_TURN).change is Change.NONE
    assert list(storage) == ["setting:puzzle:#p"]
