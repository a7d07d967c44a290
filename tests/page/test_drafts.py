"""A half-laid band stays with its game."""

import json

import pytest

from fake_browser import MemoryStorage
from force_core import read_record, write_link
from page.positions import PEGS, SETUP
from page.saving import GAME, alter_save, only_key, rename_in_list, resume, set_players, undo

START = read_record(PEGS)
LINK = write_link(START)


def outline(tab):
    return tab.draft and (tab.draft.start, tab.draft.shape, tab.draft.end)


@pytest.mark.parametrize("is_full", [False, True])
@pytest.mark.parametrize("taps", [[3], [3, "d5"], [3, 23], [23, "c3", "d5", "d5", "d5", 3]])
def test_a_draft_comes_back_as_it_was(open_tab, taps, is_full):
    tab = open_tab(START)
    tab.storage.is_full = is_full
    tab.tap(*taps)
    was = outline(tab)
    tab.reload()
    assert outline(tab) == was is not None
    tab.follow(read_record(PEGS.replace("d8", "e8")))
    assert tab.draft is None


def test_a_cleared_draft_stays_cleared(open_tab):
    tab = open_tab(START)
    tab.tap(3, "d5")
    tab.press("clear-band")
    tab.reload()
    assert tab.draft is None


def test_a_band_that_was_laid_leaves_no_draft(open_tab):
    tab = open_tab(START)
    tab.tap(3, "d5", 23)
    tab.press("lay-band")
    assert (len(tab.game.actions), tab.draft) == (13, None)
    assert not tab.page.session.details.drafts


DETOURS = {
    "the same move": lambda tab, _: tab.press("seek", 12),
    "an earlier move": lambda tab, _: (tab.press("seek", 5), tab.press("seek", 12)),
    "redo": lambda tab, _: (tab.press("redo"), tab.press("undo")),
    "a name": lambda tab, _: set_players(tab, player1="Ada"),
    "a name in the list": lambda tab, key: rename_in_list(tab, key, player2="Bo"),
    "the other seat": lambda tab, _: set_players(tab, seat2="computer-luna"),
    "its own seat": lambda tab, _: [set_players(tab, seat1=s) for s in ("computer-luna", "here")],
    "its plain link": lambda tab, _: tab.follow(START),
    "its shared link": lambda tab, _: tab.follow(tab.share()),
    "its entry": resume,
    "another game": lambda tab, key: (tab.follow(GAME), resume(tab, key)),
    "another draft": lambda tab, key: (tab.follow(GAME.up_to(12)), tab.tap(5), resume(tab, key)),
    "back": lambda tab, _: (tab.follow(GAME), tab.back()),
    "a lesson": lambda tab, key: (tab.follow("#l1"), resume(tab, key)),
    "the first screen": lambda tab, key: (tab.from_menu("home"), tab.reload(), resume(tab, key)),
}


@pytest.mark.parametrize("detour", DETOURS)
def test_a_draft_outlasts_a_detour(open_tab, detour):
    tab = open_tab(read_record(SETUP).up_to(13))
    undo(tab, 1)
    tab.tap(3, "d5")
    was, key = outline(tab), only_key(tab)
    DETOURS[detour](tab, key)
    assert outline(tab) == was is not None
    tab.reload()
    assert outline(tab) == was


def test_each_band_of_a_game_has_its_own_draft(open_tab):
    tab = open_tab(read_record(SETUP).up_to(13))
    tab.tap(3, "d5")
    second = outline(tab)
    tab.press("seek", 12)
    assert tab.draft is None
    tab.tap(4, "c3")
    first = outline(tab)
    tab.press("seek", 13)
    assert outline(tab) == second
    tab.press("seek", 12)
    assert outline(tab) == first


def test_a_look_back_in_another_tab_spares_the_draft(open_tab):
    tab = open_tab(START)
    other = open_tab(storage=tab.storage)
    tab.tap(3, "d5")
    was = outline(tab)
    other.press("seek", 5)
    other.press("seek", 12)
    tab.reload()
    assert outline(tab) == was


def test_a_second_tab_follows_the_draft(open_tab):
    tab = open_tab(START)
    other = open_tab(storage=tab.storage)
    tab.tap(3, "d5")
    other.tap(23)
    assert outline(tab) == outline(other)
    assert (tab.draft.start, tab.draft.end) == (3, 23)


@pytest.mark.parametrize(
    "damaged",
    [
        None,
        [],
        [LINK],
        [LINK, 99, [], None],
        [LINK, 12, [], None],
        [LINK, 3, [], 4],
        [LINK, 3, [], 0],
        [LINK, 3, [["a", 1]], 23],
        [LINK, 3, [[float("nan"), 1]], 23],
        [LINK, 3, [[2, 2, 0]], 23],
        [LINK, 3, [[4, 5, 10**9]], 23],
    ],
    ids=lambda damaged: str(damaged and damaged[1:]),
)
def test_a_damaged_draft_is_let_go(open_tab, damaged):
    tab = open_tab(START, MemoryStorage({"setting:draft": json.dumps(damaged)}))
    assert tab.draft is None
    alter_save(tab.storage, only_key(tab), extras={"drafts": json.dumps([damaged])})
    tab.reload()
    assert (tab.game, tab.draft) == (START, None)
    tab.tap(3)
    tab.reload()
    assert tab.draft.start == 3
