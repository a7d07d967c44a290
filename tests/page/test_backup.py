"""Back up and Restore."""

import json
from pathlib import Path

import pytest

from fake_browser import MemoryStorage
from force_core import write_link, write_record
from force_core.formats.link_tag import LinkTag, write_tag
from force_page.platform.storage import StorageError
from force_page.store import MAX_BACKUP_BYTES
from force_page.store.backup_file import write_backup
from page.saving import (
    FINISHED,
    GAME,
    another_action,
    leave_place,
    only_key,
    play_on,
    rename_in_list,
    saved_games,
)

EARLIER = GAME.up_to(17)
OTHER_LINE = EARLIER.play(another_action(GAME, 17))
FIRST_VERSION = Path(__file__).parent / "fixtures" / "backup-1.json"


def save(game, updated=1, title=""):
    """As the last release wrote it."""
    fields = {"version": 1, "record": write_record(game), "cursor": len(game.actions)}
    fields |= {"updated": updated, "title": title, "seats": ["here", "here"], "extras": {}}
    return json.dumps(fields)


ENTRIES = {
    "game:a": save(GAME, title="Zoë \ud800"),
    "game:b": save(FINISHED, 2),
    "game:damaged": '{"version": 1, "rec',
    "game:later": '{"version": 99}',
    "setting:lessons": "1 2",
    "setting:puzzle:#pA": "solved",
    "setting:sound": "off",
    "rating:blitz": "1500",
}


def back_up(tab):
    tab.visit("games")
    tab.press("backup")
    tab.press("download-backup")
    leave_place(tab)
    return list(tab.files.downloads.values())[-1].encode()


def restored(open_tab, here, theirs):
    """A tab that has restored `theirs` twice, the second time to no effect."""
    tab = open_tab(storage=MemoryStorage(here))
    tab.paste(write_backup(theirs).encode())
    once = dict(tab.storage)
    tab.paste(write_backup(theirs).encode())
    assert tab.storage == once
    assert "nothing has changed" in tab.text("#sheet")
    return tab


def test_everything_but_what_belongs_to_the_device_reaches_another_browser(open_tab):
    first, second = open_tab(storage=MemoryStorage(ENTRIES | {"device:x": "1"})), open_tab()
    second.paste(back_up(first))
    assert list(first.files.downloads) == ["force-backup-2024-10-04.json"]
    assert second.storage == ENTRIES
    assert "4 games added" in second.text("#sheet")
    second.press("close")
    assert second.buttons("continue")


def test_a_file_of_the_first_version_restores(tab):
    tab.paste(FIRST_VERSION.read_bytes())
    assert tab.storage == ENTRIES


def test_a_game_that_could_not_be_saved_is_backed_up(open_tab):
    first, second = open_tab(GAME), open_tab()
    first.storage.is_full = True
    play_on(first, 1)
    second.paste(back_up(first))
    assert saved_games(second) == {first.game}


@pytest.mark.parametrize(("here_time", "their_time"), [(1, 2), (2, 1)])
@pytest.mark.parametrize(
    ("here", "theirs", "kept"),
    [(GAME, EARLIER, {GAME}), (EARLIER, GAME, {GAME}), (GAME, OTHER_LINE, {GAME, OTHER_LINE})],
)
def test_no_move_is_lost_whatever_the_clocks_say(
    open_tab, here, theirs, kept, here_time, their_time
):
    tab = restored(
        open_tab, {"game:a": save(here, here_time)}, {"game:a": save(theirs, their_time)}
    )
    assert saved_games(tab) == kept
    assert len(tab.saves) == len(kept)


def test_a_title_and_the_backups_moves_are_joined(open_tab):
    tab = restored(open_tab, {"game:a": save(EARLIER, 2, "new")}, {"game:a": save(GAME, 1)})
    assert [(saved.title, saved.game) for saved in tab.saves.values()] == [("new", GAME)]


def test_of_two_titles_that_know_nothing_of_each_other_neither_is_dropped(open_tab):
    tab = restored(open_tab, {"game:a": save(GAME, 2, "one")}, {"game:a": save(GAME, 1, "other")})
    assert [saved.title for saved in tab.saves.values()] == ["one", "other"]


@pytest.mark.parametrize("tag", ["", write_tag(LinkTag("a" * 12, 2))])
def test_one_link_opened_on_two_devices_is_one_game(open_tab, tag):
    laptop, phone = (open_tab(write_link(GAME) + tag) for _ in range(2))
    play_on(phone, 1)
    phone.share()
    laptop.paste(back_up(phone))
    assert "1 game brought up to date" in laptop.text("#sheet")
    laptop.press("games")
    assert (len(laptop.saves), laptop.text(".badge")) == (1, "Waiting" if tag else "")
    leave_place(laptop)
    assert laptop.game == phone.game


def test_a_title_and_a_name_changed_on_one_device_join_moves_made_on_the_other(open_tab):
    laptop = open_tab(GAME.named("Ada", "Bo"))
    rename_in_list(laptop, only_key(laptop), title="Heat")
    phone = open_tab()
    phone.paste(back_up(laptop))
    phone.press("close")
    rename_in_list(phone, only_key(phone), title="Final", player2="")
    play_on(laptop, 1)
    moves = laptop.game.actions
    laptop.paste(back_up(phone))
    [saved] = laptop.saves.values()
    assert (saved.title, saved.game.names, saved.game.actions) == ("Final", ("Ada", ""), moves)
    assert "1 game brought up to date" in laptop.text("#sheet")


def test_a_move_that_was_replaced_does_not_come_back(open_tab):
    tab = open_tab(GAME)
    backup = back_up(tab)
    tab.press("undo")
    tab.play(another_action(GAME, 19))
    tab.paste(backup)
    assert saved_games(tab) == {tab.game} != {GAME}


def test_a_backup_cannot_write_into_another_profile_or_the_device(tab):
    tab.paste(write_backup({"profile:b:setting:sound": "off", "device:x": "1"}))
    assert tab.storage == {}


def test_passing_backups_to_and_fro_breeds_no_copies(open_tab):
    one = restored(open_tab, {"game:a": save(GAME)}, {"game:a": save(OTHER_LINE)})
    other = restored(open_tab, {"game:a": save(OTHER_LINE)}, dict(one.storage))
    one.paste(write_backup(other.storage))
    assert len(one.saves) == len(other.saves) == 2


@pytest.mark.parametrize(("here", "theirs"), [("{", save(GAME)), (save(GAME), "{"), ("{", "[")])
def test_a_damaged_save_neither_replaces_nor_is_replaced(open_tab, here, theirs):
    tab = restored(open_tab, {"game:a": here}, {"game:a": theirs})
    assert tab.storage == {"game:a": here, "game:a-2": theirs}


def test_progress_is_united_and_choices_made_here_stand(open_tab):
    here = {"setting:lessons": "1 3", "setting:puzzle:#pB": "solved", "setting:sound": "on"}
    tab = restored(open_tab, here, ENTRIES | {"setting:attempt:#pB": "stale"})
    assert tab.storage == ENTRIES | here | {"setting:lessons": "1 2 3"}


def test_the_game_on_the_board_takes_up_the_backups_moves(open_tab):
    tab = open_tab(EARLIER)
    tab.paste(write_backup({f"game:{only_key(tab)}": save(GAME)}))
    tab.press("close")
    assert tab.game == GAME
    assert saved_games(tab) == {GAME}


SOUND = write_backup(ENTRIES)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (SOUND[:-40], "damaged"),
        (SOUND.replace("1500", "1501"), "damaged"),
        (json.dumps(json.loads(SOUND) | {"entries": {"game:a": 1}}), "damaged"),
        (json.dumps(json.loads(SOUND) | {"version": "1"}), "damaged"),
        ('{"format": "force-backup", "entries": ' + "[" * 100_000, "damaged"),
        ('{"format": "force-backup", "version": 3}', "later version"),
        (SOUND + " " * MAX_BACKUP_BYTES, "16 MB"),
    ],
    ids=range(7),
)
def test_a_bad_file_changes_nothing_and_says_why(tab, text, reason):
    tab.paste(text.encode())
    assert reason in tab.text("#sheet .refusal")
    assert tab.storage == {}


def test_restore_says_when_the_chosen_file_is_no_backup(tab):
    tab.visit("games")
    tab.press("backup")
    tab.press("choose-backup")
    assert tab.files.is_choosing
    tab.paste(b"\x89PNG")
    assert "not a FORCE backup" in tab.text("#sheet .refusal")


class SmallStorage(MemoryStorage):
    room = 700

    def write(self, name, text):
        if sum(map(len, (self | {name: text}).values())) > self.room:
            raise StorageError
        super().write(name, text)


def test_storage_that_fills_up_loses_nothing_and_a_second_try_finishes(open_tab):
    here = {"game:mine": save(OTHER_LINE)}
    tab = open_tab(storage=SmallStorage(here))
    tab.paste(SOUND)
    assert "could not be stored" in tab.text("#sheet .refusal")
    assert here.items() < tab.storage.items() < (here | ENTRIES).items()
    tab.storage.room = 10**6
    tab.paste(SOUND)
    assert tab.storage == here | ENTRIES


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_big_backup_is_recognised_even_after_an_editor_has_saved_it(tab, encoding):
    entries = {f"game:{number}": save(GAME) for number in range(400)}
    text = json.dumps(json.loads(write_backup(entries)), sort_keys=True, indent=4)
    tab.paste(text.replace("\n", "\r\n").encode(encoding))
    assert tab.storage == entries


def test_a_backup_can_be_pasted_into_import(tab):
    tab.visit("games")
    tab.press("import")
    tab.fill(record=SOUND)
    tab.press("open-record")
    assert tab.storage == ENTRIES
