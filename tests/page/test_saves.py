import json
from itertools import count
from pathlib import Path

import pytest
from force_page.guide import Guide
from force_page.saves.keeper import Keeper
from force_page.saves.saved_game import DamagedSave, LaterSave, SavedGame
from force_page.saves.shelf import Shelf
from force_page.saves.store import Settings, StorageError
from force_page.table import Table
from force_page.view.game_list import game_list_html

from core.samples import RECORD, vectors
from force_core import Game, read_record

GAME = read_record(RECORD)
FINISHED = read_record(vectors("games")[0]["record"])
KEYS = map(str, count())


class MemoryStore(dict):
    full = False
    names, read, remove = dict.keys, dict.get, dict.pop

    def write(self, name, text):
        if self.full:
            raise StorageError
        self[name] = text


@pytest.fixture
def store():
    return MemoryStore()


@pytest.fixture
def shelf(store):
    return Shelf(store)


def tab(shelf, game=None, key=None):
    table = Table()
    keeper = Keeper(table, shelf, KEYS.__next__)
    if key:
        keeper.open(key, shelf.get(key).game, None, Guide())
    else:
        table.open(game)
    return table, keeper


def games_on(shelf):
    keys = shelf.keys()
    return {shelf.get(key).game for key in keys}


def test_a_save_of_version_1_opens_whole():
    stored = json.loads((Path(__file__).parent / "fixtures/storage-1.json").read_text())
    store = MemoryStore({name.removeprefix("force:"): text for name, text in stored.items()})
    saved = Shelf(store).get(Settings(store)["last-game"])
    assert saved.game == GAME.named("Zoë #1", "")
    assert (saved.cursor, saved.title, saved.updated) == (19, "Noël <b>", 1798161600000)


@pytest.mark.parametrize(
    "text",
    [
        "",
        "{",
        "[]",
        "null",
        "[" * 100_000,
        '{"version": "1"}',
        '{"version": 1}',
        '{"version": 1, "record": 5, "cursor": 0, "updated": 0}',
        '{"version": 1, "record": "force 1\\npegs a1", "cursor": 0, "updated": 0}',
    ],
    ids=range(9),
)
def test_damage_of_any_kind_is_named_as_such(text):
    with pytest.raises(DamagedSave):
        _ = SavedGame.parse(text).game


def test_a_later_version_is_told_from_damage():
    with pytest.raises(LaterSave):
        SavedGame.parse('{"version": 2}')


def test_each_action_and_each_undo_is_saved_in_place(shelf):
    table, keeper = tab(shelf, GAME.up_to(18))
    table.play(GAME.actions[18])
    table.undo()
    saved = shelf.get(keeper.key)
    assert (saved.game, saved.cursor, len(shelf.keys())) == (GAME.up_to(19), 18, 1)


def test_a_new_game_leaves_the_old_one_alone(shelf):
    table, _ = tab(shelf, GAME)
    table.open(GAME.up_to(16))
    assert games_on(shelf) == {GAME, GAME.up_to(16)}


def test_an_empty_board_is_not_a_game(shelf):
    tab(shelf, Game())
    assert not shelf.keys()


@pytest.mark.parametrize(
    ("game", "back", "saves"), [(GAME, 1, 1), (GAME, 2, 1), (GAME, 3, 2), (FINISHED, 2, 2)]
)
def test_only_a_short_take_back_replaces_what_was_played(shelf, game, back, saves):
    table, _ = tab(shelf, game)
    table.seek(len(game.actions) - back)
    table.play(next(m for m in table.position.legal_moves if m != game.actions[-back]))
    assert len(games_on(shelf)) == saves
    assert table.game in games_on(shelf)


def test_two_tabs_on_one_game_keep_both_lines(shelf):
    first, keeper = tab(shelf, GAME)
    second, _ = tab(shelf, key=keeper.key)
    first.play(GAME.position.legal_moves[0])
    second.undo()
    second.redo()
    assert games_on(shelf) == {first.game}
    second.play(GAME.position.legal_moves[1])
    first.play(first.position.legal_moves[0])
    assert games_on(shelf) == {first.game, second.game}


def test_a_damaged_save_is_never_written_over(shelf):
    table, keeper = tab(shelf, GAME)
    key = keeper.key
    shelf.put(key, "{oops")
    table.undo()
    assert shelf.text(key) == "{oops"
    assert shelf.get(keeper.key).game == GAME
    assert shelf.keys() == [key, keeper.key]


def test_saving_recovers_once_there_is_room(store, shelf):
    table, keeper = tab(shelf, GAME.up_to(18))
    store.full = True
    table.play(GAME.actions[18])
    assert (keeper.failing, table.cursor) == (True, 19)
    store.full = False
    table.play(GAME.actions[19])
    assert (keeper.failing, games_on(shelf)) == (False, {GAME})


def test_a_reply_continues_only_a_game_that_it_holds_whole(shelf):
    _, keeper = tab(shelf, GAME.up_to(18).named("Ada", ""))
    assert shelf.beginning_of(GAME.named("Ada", "Bo")) == keeper.key
    assert shelf.beginning_of(GAME.up_to(17).named("Ada", "")) is None
    assert shelf.beginning_of(GAME.named("Cy", "Bo")) is None
    assert shelf.beginning_of(FINISHED.named("Ada", "")) is None


def test_names_given_meanwhile_outlast_a_reply_that_lacks_them(shelf):
    table, keeper = tab(shelf, GAME.up_to(18).named("Ada", ""))
    reply = GAME.named("", "Bo")
    keeper.open(shelf.beginning_of(reply), reply, None, Guide())
    assert games_on(shelf) == {table.game} == {GAME.named("Ada", "Bo")}


def test_an_old_link_is_known_by_the_save_that_goes_beyond_it(shelf):
    tab(shelf, GAME.up_to(19).named("Ada", ""))
    assert shelf.goes_beyond(GAME.up_to(18))
    for other in GAME.up_to(19), GAME, Game(), GAME.up_to(18).named("Cy", ""), FINISHED.up_to(18):
        assert not shelf.goes_beyond(other)


def test_a_borrowed_beginning_is_saved_only_once_played_on(shelf):
    table, keeper = tab(shelf, GAME)
    start = GAME.up_to(18)
    keeper.borrow(start, Guide())
    table.undo()
    table.redo()
    assert (keeper.only_looking, games_on(shelf)) == (True, {GAME})
    table.play(other := next(m for m in start.position.legal_moves if m != GAME.actions[18]))
    assert (keeper.only_looking, games_on(shelf)) == (False, {GAME, start.play(other)})


def test_a_finished_game_is_listed_as_finished_after_a_look_back(shelf):
    table, keeper = tab(shelf, FINISHED)
    table.seek(18)
    assert "wins!" in game_list_html(shelf, 1, set(), [keeper.key], str)


def test_a_setting_holds_even_when_it_cannot_be_stored(store):
    settings = Settings(store)
    store.full = True
    settings["table-mode"] = "on"
    assert settings["table-mode"] == "on"
