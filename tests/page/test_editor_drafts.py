"""The editors' drafts in the store, and converting those of the last release."""

import json

import pytest

from fake_browser.services import MemoryStorage, StorageInTab
from fake_browser.tab import store_of
from force_core.rules.board import CLASSIC_BOARD
from force_page.store.collection import Change
from force_page.store.migrations.drafts import convert_drafts, convert_editor_detail
from page.test_board_editor import open_my_boards
from page.test_position_editor import compose

BOARD, POSITION = "setting:board-draft", "setting:composition"


def old_board(letters, name="", is_changed=True):
    letters = letters.ljust(64, ".")
    rows = "/".join(letters[start : start + 8] for start in range(0, 64, 8))
    return json.dumps([8, 8, rows, name, "", "none", is_changed])


def old_position(*pegs):
    return json.dumps([CLASSIC_BOARD.rows, sorted(pegs), [""] * 4, 1])


def boards(storage):
    drafts = store_of(storage).board_drafts.all().values()
    return sorted(each.content.paint.rows.replace("/", "").rstrip(".") for each in drafts)


def converted(**entries):
    storage = MemoryStorage({BOARD: old_board("MP"), **entries})
    convert_drafts(store_of(storage))
    return storage


def rename(store, key, name):
    base = store.board_drafts.get(key)
    return store.board_drafts.save(key, base.content._replace(name=name), base.revision, 1)


def names(store):
    return sorted(each.content.name for each in store.board_drafts.all().values())


def write_as_old_tab(tab, name, text):
    StorageInTab(tab.storage).write(name, text)
    tab.wake()


def test_a_restore_adds_what_is_later_and_reverts_nothing():
    here = store_of(storage := converted())
    [(name, first)] = storage.items()
    there = store_of(elsewhere := MemoryStorage(storage))
    key = name.removeprefix("draft:board:")
    rename(there, key, "Later")
    assert here.add_entry(name, elsewhere[name]).change is Change.UPDATED
    assert here.add_entry(name, first).change is Change.NONE
    rename(here, key, "Here")
    rename(there, key, "There")
    assert here.add_entry(name, elsewhere[name]).change is Change.COPIED
    assert here.add_entry(name, elsewhere[name]).change is Change.NONE
    assert names(here) == ["Here", "There"]


def test_one_tab_edits_a_draft_and_its_copy_in_turn():
    store = store_of(converted())
    [(key, first)] = store.board_drafts.all().items()
    rename(store, key, "A")
    copy = store.board_drafts.save(key, first.content._replace(name="B"), first.revision, 1).key
    for place, name in ((copy, "C"), (copy, "D"), (key, "E")):
        assert rename(store, place, name).key == place
    assert names(store) == ["D", "E"]


def test_both_old_drafts_open_in_their_editors(open_tab):
    entries = {BOARD: old_board("MP", "Attic"), POSITION: old_position("d5")}
    tab = open_tab(storage=MemoryStorage(entries))
    assert not entries.keys() & tab.storage.keys()
    compose(tab)
    tab.press("undo")
    assert tab.values("data-peg") == ["d5"]
    open_my_boards(tab)
    tab.press("board-editor")
    assert tab.document.field("board-name").value == "Attic"


def test_converting_again_after_an_interruption_adds_and_reverts_nothing():
    store = store_of(storage := converted())
    rename(store, *store.board_drafts.keys(), "Attic")
    before = dict(storage)
    storage[BOARD] = old_board("MP")
    convert_drafts(store)
    assert storage == before


def test_the_old_entries_stay_until_the_new_are_stored(open_tab):
    entries = {BOARD: old_board("MP"), POSITION: old_position("d5")}
    storage = MemoryStorage(entries)
    storage.is_full = True
    tab = open_tab(storage=storage)
    tab.reload()
    assert storage == entries
    assert len(tab.page.store.board_drafts.all()) == 1
    storage.is_full = False
    tab.reload()
    assert len(storage.names("draft:")) == 2
    assert not entries.keys() & storage.keys()


def test_an_old_tabs_strokes_make_one_draft_and_its_next_board_another(tab):
    for letters in (*("M" * count for count in range(1, 11)), "MMMMMMMMM", "PMMMMMMMM"):
        write_as_old_tab(tab, BOARD, old_board(letters))
    assert boards(tab.storage) == ["PMMMMMMMM"]
    write_as_old_tab(tab, BOARD, old_board("PMMMMMMMM", is_changed=False))
    write_as_old_tab(tab, BOARD, old_board("SMMMMMMMM"))
    assert boards(tab.storage) == ["PMMMMMMMM", "SMMMMMMMM"]


def test_an_old_tabs_pegs_make_one_draft_and_another_position_a_second(tab):
    holes = ["b4", "c4", "d4", "e4", "f4"]
    for count in (1, 2, 3, 4, 5, 4):
        write_as_old_tab(tab, POSITION, old_position(*holes[:count]))
    write_as_old_tab(tab, POSITION, old_position("g5"))
    kept = {each.content.present for each in tab.page.store.position_drafts.all().values()}
    assert kept == {old_position(*holes[:4]), old_position("g5")}


def test_an_old_tab_never_replaces_an_edit_made_here(open_tab):
    tab = open_tab(storage=converted())
    open_my_boards(tab)
    tab.press("board-editor")
    tab.press("paint", "c8")
    for letters in ("MPS", "MPSS"):
        write_as_old_tab(tab, BOARD, old_board(letters))
    assert boards(tab.storage) == ["MPM", "MPSS"]


def test_an_old_backup_takes_no_paint_away():
    store = store_of(storage := converted())
    store.add_entry(BOARD, old_board("M"))
    convert_drafts(store)
    assert boards(storage) == ["M", "MP"]


@pytest.mark.parametrize("text", ["{", "7", '[9,8,"x","","","none",true]', "[1,2,3,4]"])
def test_damaged_old_entries_are_left_alone(text):
    assert converted(**{BOARD: text, POSITION: text}) == {BOARD: text, POSITION: text}


@pytest.mark.parametrize("stored", ["d5", "e2"])
def test_an_old_history_entry_becomes_a_pointer(open_tab, stored):
    tab = open_tab(storage=MemoryStorage({POSITION: old_position(stored)}))
    old = json.dumps([old_position("d5"), [old_position()], [], None, {}])
    detail = convert_editor_detail(tab.page.store, old)
    compose(tab)
    tab.shell.screen.address = tab.shell.screen.address._replace(detail=detail)
    tab.page.render()
    tab.reload()
    assert tab.values("data-peg") == ["d5"]
    tab.press("undo")
    assert tab.values("data-peg") == []
    before = dict(tab.storage)
    for again in (old, detail):
        assert convert_editor_detail(tab.page.store, again) == detail
    assert tab.storage == before
    assert len(tab.storage.names("draft:")) == len({stored, "d5"})
