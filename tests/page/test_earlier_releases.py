"""What earlier releases stored opens whole. The fixtures were written by those releases."""

import json
from contextlib import suppress
from pathlib import Path

import pytest

from fake_browser import MemoryStorage, store_of
from force_core import write_link, write_record
from force_core.formats.record import read_written_study
from force_page.store.backup import back_up
from force_page.store.backup_file import read_backup
from page.saving import GAME, another_action, only_key, play_on, saved_games, seats

FIXTURES = Path(__file__).parent / "fixtures"
RELEASES = "b08f458", "9f3212a"


def fixture(release):
    return json.loads((FIXTURES / f"storage-{release}.json").read_text("utf-8"))


def storage_of(release):
    """In English and with no confirmation, so that the usual steps work."""
    entries = {name.removeprefix("force:"): t for name, t in fixture(release)["storage"].items()}
    skipped = "setting:language", "setting:confirm-moves", "setting:table-mode"
    return MemoryStorage({name: text for name, text in entries.items() if name not in skipped})


def old_saves(storage):
    names = (name for name in storage if name.startswith("game:"))
    return {name.removeprefix("game:"): json.loads(storage[name]) for name in names}


def reloaded_from(open_tab, release, entry):
    tab = open_tab(storage=storage_of(release))
    tab.history.replace(*fixture(release)["history"][entry])
    tab.reload()
    return tab


def titled(tab, title):
    return next(key for key, saved in tab.saves.items() if saved.title == title)


def old_save(game, **fields):
    """With every field that the first release wrote."""
    stored = {"version": 1, "record": write_record(game), "cursor": len(game.actions)}
    stored |= {"updated": 5, "title": "", "computer": 0, "level": 0, "reply": 0, "sent": ""}
    return json.dumps(stored | fields)


def with_old_save(game, **fields):
    return MemoryStorage({"game:old": old_save(game, **fields), "setting:last-game": "old"})


@pytest.mark.parametrize("release", RELEASES)
def test_every_save_opens_whole(open_tab, release):
    before = old_saves(storage := storage_of(release))
    tab = open_tab(storage=storage)
    for key, old in before.items():
        tab.visit("games")
        while tab.buttons("more-games"):
            tab.press("more-games")
        tab.press("resume", key)
        saved, written = tab.saves[key], read_written_study(old["record"])
        assert (saved.study, saved.title) == (written, old["title"])
        assert all(f" {name}\n" in old["record"] for name in saved.game.names if name)
        assert saved.details.write().keys() >= old.get("extras", {}).keys()
        if saved.is_study:
            assert tab.shell.screen.study() == written
        elif not written.main_line.position.outcome:
            assert tab.game == written.main_line.up_to(old["cursor"])
    assert tab.saves.keys() == before.keys()


@pytest.mark.parametrize("release", RELEASES)
def test_progress_results_boards_and_choices_stay_as_they_were(open_tab, release):
    before, converted = storage_of(release), ("setting:draft", "setting:board-draft")
    tab = open_tab("#l8", storage_of(release))
    store = tab.page.store
    for name, text in before.items():
        if not name.startswith(("game:", "setting:composition", *converted)):
            collection = store.collection_of(name)
            assert tab.storage[name] == text
            assert collection.get(name.removeprefix(collection.prefix)) is not None
    drafts = len(store.board_drafts.all()), len(store.position_drafts.all())
    assert drafts == ((1, 1) if release == "9f3212a" else (0, 0))


def test_the_seats_and_the_links_of_the_last_release_are_kept(open_tab):
    tab = open_tab(storage=storage_of("9f3212a"))
    saves = {saved.title: saved for saved in tab.saves.values()}
    assert saves["Ladder win"].seats.ladder_opponent
    assert "computer3" in map(str, saves["Level 3"].seats)
    tab.visit("games")
    tab.press("more-games")
    assert {"Waiting", "Your move is not sent yet"} <= {b.text for b in tab.all(".badge")}


def test_a_study_of_the_last_release_goes_on_from_its_game(open_tab):
    tab = open_tab(storage=storage_of("9f3212a"))
    before = tab.saves
    tab.visit("games")
    tab.press("more-games")
    tab.press("resume", titled(tab, "Studied"))
    tab.from_menu("study")
    assert not tab.shell.screen.study().is_plain
    assert [s.study for s in tab.saves.values()] == [s.study for s in before.values()]


def test_the_last_releases_backup_restores_and_adds_nothing_to_its_own_device(open_tab):
    backup, fresh = (FIXTURES / "backup-9f3212a.json").read_bytes(), open_tab()
    fresh.paste(backup)
    own = open_tab(storage=storage_of("9f3212a"))
    assert fresh.saves == own.saves
    before = own.saves
    own.paste(backup)
    assert (own.saves, len(own.page.store.board_drafts.all())) == (before, 1)


@pytest.mark.parametrize(
    ("release", "entry"), [(each, entry) for each in RELEASES for entry in fixture(each)["history"]]
)
def test_an_old_history_entry_is_converted_once(open_tab, release, entry):
    tab = reloaded_from(open_tab, release, entry)
    before = tab.game, tab.sheet, tab.saves
    assert isinstance(json.loads(tab.history.state()), dict)
    if entry == "a game with My games open":
        assert tab.all("#place-body .game")
        tab.press("last-board")
    assert tab.game.position.pegs or entry == "home"
    tab.history.replace(*fixture(release)["history"][entry])
    tab.reload()
    assert (tab.game, tab.sheet, tab.saves) == before


def test_work_that_only_an_old_history_entry_held_is_saved(open_tab):
    tab = reloaded_from(open_tab, "9f3212a", "a game whose last move storage refused")
    assert len(tab.game.actions) == 19
    assert tab.saves[titled(tab, "Last move refused")].game == tab.game
    tab = reloaded_from(open_tab, "9f3212a", "a study whose edit storage refused")
    records = "".join(saved.record for saved in tab.saves.values())
    assert "{Stored.}" in records
    assert "{Storage refused this.}" in records


class FailingLater(MemoryStorage):
    """As if the tab were killed after some changes."""

    changes_left = 0

    def write(self, name, text):
        self._count()
        super().write(name, text)

    def remove(self, name):
        self._count()
        super().remove(name)

    def _count(self):
        self.changes_left -= 1
        if self.changes_left < 0:
            raise KeyboardInterrupt


@pytest.mark.parametrize("release", RELEASES)
@pytest.mark.parametrize("changes", range(4))
def test_a_conversion_that_is_cut_short_ends_the_same(release, changes):
    def contents(storage):
        store = store_of(storage)
        store.migrate()
        saves = {key: store.games.get(key).parts for key in store.games.latest_first()}
        return saves, {name: t for name, t in storage.items() if not name.startswith("game:")}

    storage = FailingLater(storage_of(release))
    storage.changes_left = changes
    with suppress(KeyboardInterrupt):
        store_of(storage).migrate()
    storage.changes_left = 99
    assert contents(storage) == contents(storage_of(release))


@pytest.mark.parametrize("release", RELEASES)
def test_with_storage_full_nothing_old_is_removed(open_tab, release):
    storage = storage_of(release)
    before, storage.is_full = dict(storage), True
    tab = open_tab("#l8", storage)
    assert storage == before
    assert read_backup(back_up(tab.page.store)).entries.keys() >= before.keys()


def test_the_first_releases_one_draft_goes_to_its_game(open_tab):
    tab = reloaded_from(open_tab, "b08f458", "a game with a half-laid band")
    assert (tab.draft is not None, tab.storage.get("setting:draft")) == (True, None)


def test_the_first_stored_copy_opens_whole(open_tab):
    stored = json.loads((FIXTURES / "storage-1.json").read_text())
    storage = MemoryStorage({name.removeprefix("force:"): text for name, text in stored.items()})
    game = GAME.named("Zoë #1", "")
    tab = open_tab("#l1", storage)
    tab.visit("games")
    assert (tab.text(".games bdi"), tab.all(".games b")) == ("Noël <b>", [])
    assert "1798161600000" in tab.text(".games")
    tab = open_tab(storage=storage)
    assert tab.game == game.up_to(19)
    tab.press("redo")
    [(key, saved)] = tab.saves.items()
    assert (key, saved.game, saved.title) == ("0123456789abcdef", game, "Noël <b>")


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ({"computer": 1, "level": 4}, ("computer4", "here")),
        ({"computer": 2, "level": 4}, ("here", "computer4")),
        ({"seats": ["here", "computer5"], "opponents": ["", "orion"]}, ("here", "computer-orion")),
        ({"seats": ["here", "computer5"], "opponents": ["", "unknown"]}, ("here", "computer5")),
    ],
)
def test_old_seats_are_read_and_written_in_todays_shape(open_tab, fields, expected):
    tab = open_tab(storage=with_old_save(GAME, **fields))
    tab.press("seek", 17)
    stored = json.loads(tab.storage["game:old"])
    assert (seats(tab), tuple(stored["seats"]), stored["version"]) == (expected, expected, 2)
    assert not stored.keys() & {"computer", "level", "opponents", "reply", "sent"}


@pytest.mark.parametrize("was_sent", [True, False])
def test_an_earlier_game_by_link_goes_on_where_it_was(open_tab, was_sent):
    game = GAME.up_to(19)
    tab = open_tab(storage=with_old_save(game, reply=19, sent=write_link(game) * was_sent))
    assert ("Open the reply" if was_sent else "Now send your move") in tab.detail
    tab.follow(GAME)
    assert (only_key(tab), saved_games(tab)) == ("old", {GAME})


def write_as_old_tab(tab, key, game):
    store_of(tab.storage).entries.write(f"game:{key}", old_save(game, extras={"id": "a" * 12}))
    tab.wake()


def test_a_tab_of_the_last_release_is_followed_and_left_alone(open_tab):
    tab = open_tab(storage=with_old_save(GAME.up_to(18), extras={"id": "a" * 12}))
    write_as_old_tab(tab, "old", GAME)
    assert (tab.game, json.loads(tab.storage["game:old"])["version"]) == (GAME, 1)


def test_a_tab_of_the_last_release_that_plays_on_under_another_key_makes_no_second_game(open_tab):
    tab = open_tab(storage=with_old_save(GAME.up_to(17), extras={"id": "a" * 12}))
    tab.play(GAME.actions[17])
    for count in 19, 20:
        write_as_old_tab(tab, "other", GAME.up_to(count))
        assert (only_key(tab), tab.game) == ("old", GAME.up_to(count))
    play_on(tab, 1)
    write_as_old_tab(tab, "other", other := GAME.up_to(19).play(another_action(GAME, 19)))
    assert saved_games(tab) == {tab.game, other}


def test_so_does_a_game_that_came_by_a_link_with_no_tag(open_tab):
    extras = {"reply": "19", "received": write_link(GAME.up_to(18))}
    tab = open_tab(storage=with_old_save(GAME.up_to(18), extras=extras))
    tab.press("undo")
    store_of(tab.storage).entries.write("game:other", old_save(GAME, extras=extras))
    tab.wake()
    assert (only_key(tab), tab.game) == ("old", GAME)
