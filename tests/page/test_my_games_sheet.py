"""Finding, renaming and deleting saves in My games."""

import json
from pathlib import Path

from core.samples import RECORD
from fake_browser import MemoryStorage
from force_core import read_record

GAME = read_record(RECORD)
HOSTILE = "</script><img src=x onerror=alert(1)>"


def test_two_tabs_never_overwrite_each_other(open_tab):
    first = open_tab(GAME)
    second = open_tab(storage=first.storage)
    second.is_asleep = True
    one, other = GAME.position.legal_moves[:2]
    first.play(one)
    second.play(other)
    first.reload()
    assert first.game == GAME.play(one)
    reached = []
    for key in first.saves:
        first.visit("games")
        assert len(first.all("#place-body .game")) == 2
        first.press("resume", key)
        reached.append(first.game)
    assert reached == [GAME.play(one), GAME.play(other)]


def test_a_damaged_save_is_reported_and_kept_and_version_1_opens(open_tab):
    stored = json.loads((Path(__file__).parent / "fixtures/storage-1.json").read_text())
    storage = MemoryStorage({name.removeprefix("force:"): text for name, text in stored.items()})
    storage |= {"game:bad": '{"version": 1, "rec', "setting:last-game": "bad"}
    tab = open_tab(storage=storage)
    assert "has been kept" in tab.refusal
    tab.visit("games")
    assert "This save is damaged" in tab.text("#place-body")
    tab.press("resume")
    assert tab.game.actions == GAME.actions[:19]
    assert storage["game:bad"] == '{"version": 1, "rec'


def test_a_game_is_renamed_deleted_restored_and_resumed(open_tab):
    tab = open_tab(GAME)
    tab.visit("games")
    tab.press("rename")
    tab.fill(title=HOSTILE, player1=HOSTILE)
    tab.press("save-name")
    assert tab.text("#place-body .game bdi") == HOSTILE
    tab.press("delete")
    assert not tab.saves
    tab.press("undelete")
    tab.press("resume")
    assert tab.game == GAME.named(HOSTILE, "")
    assert tab.text("#seat-1 .name") == HOSTILE
