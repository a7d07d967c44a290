"""A damaged save is reported and kept, and never affects another."""

import json
import random

import pytest

from fake_browser import MemoryStorage, store_of
from force_core import write_link, write_record
from force_page.store.saved_game import DamagedSave, LaterSave
from page.saving import FINISHED, GAME, alter_save, only_key, resume, saved_games

SOUND = {"version": 1, "record": write_record(GAME), "cursor": 20, "updated": 5}
UNREADABLE = [
    "",
    "{",
    "[]",
    "null",
    "[" * 100_000,
    '{"version": "1"}',
    '{"version": 1}',
    '{"version": 1, "record": 5, "cursor": 0, "updated": 0}',
    '{"version": 1, "record": "force 1\\npe9s a1", "cursor": 0, "updated": 0}',
    '{"version": 1, "record": "force 1\\npegs a1", "cursor": 0, "updated": 0}',
    *(
        json.dumps(SOUND | fields)
        for fields in (
            {"cursor": True},
            {"computer": 3, "level": 1},
            {"computer": 1, "level": 9},
            {"seats": ["here"]},
            {"seats": ["here", "nobody"]},
            {"seats": ["away", "away"]},
            {"extras": []},
            {"version": 2, "seats": ["here", "computer-nobody"]},
            {"version": 2, "seats": ["here", "here"], "revisions": {"play": {"a": "1"}}},
        )
    ),
]
unreadable = pytest.mark.parametrize("text", UNREADABLE, ids=range(len(UNREADABLE)))


@unreadable
def test_damage_of_any_kind_is_named_as_such(text):
    with pytest.raises(DamagedSave):
        _ = store_of(MemoryStorage()).games.parse(text).game


@unreadable
def test_a_damaged_save_is_reported_and_can_be_downloaded(open_tab, text):
    tab = open_tab(storage=MemoryStorage({"game:bad": text, "setting:last-game": "bad"}))
    assert "cannot be opened" in tab.refusal
    tab.follow(GAME)
    tab.visit("games")
    assert "This save is damaged" in tab.text(".games")
    assert len(tab.buttons("resume")) == 1
    tab.press("rescue")
    assert tab.files.downloads == {"force-bad.json": text}


def test_a_later_version_is_told_from_damage(open_tab):
    with pytest.raises(LaterSave):
        store_of(MemoryStorage()).games.parse('{"version": 3}')
    tab = open_tab(storage=MemoryStorage({"game:new": '{"version": 3}'}))
    tab.visit("games")
    assert "a later version" in tab.text(".games")


@pytest.mark.parametrize("text", ["{oops", UNREADABLE[9], '{"version": 3}'])
def test_a_damaged_save_is_never_written_over(open_tab, text):
    tab = open_tab(GAME)
    key = only_key(tab)
    tab.storage[f"game:{key}"] = text
    tab.press("undo")
    assert tab.storage.pop(f"game:{key}") == text
    assert saved_games(tab) == {GAME}


def test_an_unreadable_save_comes_first_in_the_list(open_tab):
    tab = open_tab(GAME)
    key = only_key(tab)
    tab.storage["game:bad"] = "{oops"
    tab.visit("games")
    assert [button.get("data-with") for button in tab.buttons("delete")] == ["bad", key]


@pytest.mark.parametrize("cursor", [-3, -1, 21, 10**30])
def test_a_cursor_out_of_range_opens_the_game_at_its_end(open_tab, cursor):
    tab = open_tab(GAME)
    key = only_key(tab)
    tab.follow(FINISHED)
    alter_save(tab.storage, key, cursor=cursor)
    resume(tab, key)
    assert tab.game == GAME


ODD = [None, True, -3, 0, 2, 17, 10**30, 1.5, float("inf"), "", "x", "900", "<b>'", "٣", [], {}]
ODD += [[[]], ["away", "here"], ["computer1", "away"], write_link(FINISHED), write_record(FINISHED)]


def damaged(chance):
    game = GAME.up_to(chance.choice([3, 13, 19]))
    link = write_link(game)
    draft = [link, 5, [[4, 8, 0], [2.5, 3.5]], 20]
    if chance.random() < 0.5:
        draft[chance.randrange(1, 4)] = chance.choice(ODD)
    extras = {"id": "a" * 12, "reply": "3", "sent": link, "received": link}
    extras["drafts"] = json.dumps([draft])
    stored = SOUND | {"record": write_record(game), "cursor": len(game.actions), "extras": extras}
    stored["seats"] = chance.choice([["here", "here"], ["away", "here"], ["here", "computer1"]])
    for _ in range(chance.randint(1, 2)):
        fields = chance.choice([stored, extras])
        fields[chance.choice([*fields, "title", "reply", "computer"])] = chance.choice(ODD)
    text = json.dumps(stored)
    if chance.random() < 0.25:
        at = chance.randrange(len(text))
        text = text[:at] + chance.choice(["", "9", '"', "-"]) + text[at + chance.choice([1, 999]) :]
    return text


@pytest.mark.parametrize("seed", range(20))
def test_no_damage_breaks_the_page_or_touches_another_save(open_tab, seed):
    chance = random.Random(seed)
    texts = {f"game:bad{number}": damaged(chance) for number in range(3)}
    sound = json.dumps(SOUND | {"record": write_record(GAME.named("Ada", "Bo"))})
    storage = MemoryStorage(texts | {"game:sound": sound, "setting:last-game": "bad0"})
    tab = open_tab(storage=storage)
    for name, text in texts.items():
        key = name.removeprefix("game:")
        tab.visit("games")
        assert tab.buttons("resume", "sound")
        if tab.buttons("rescue", key):
            assert storage[name] == text
        else:
            tab.press("resume", key)
            game = tab.game
            tab.reload()
            assert tab.game == game
    tab.follow(GAME.named("Cy", "Di"))
    assert (tab.game.actions, storage["game:sound"]) == (GAME.actions, sound)
    resume(tab, "sound")
    assert tab.game == GAME.named("Ada", "Bo")
