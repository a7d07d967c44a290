"""Games that arrive as files, text and links."""

import subprocess
import sys

import pytest

from core.samples import RECORD
from force_core import read_link, read_record, write_link
from page.saving import leave_place

GAME = read_record(RECORD)


@pytest.mark.parametrize("text", [RECORD, write_link(GAME)], ids=["record", "link"])
def test_a_pasted_game_opens(tab, text):
    tab.paste(text)
    assert tab.game == GAME
    assert "e4-b4" in tab.text("#moves [aria-current]")


@pytest.mark.parametrize("encoding", ["utf-16", "cp1252"])
def test_a_file_opens_whatever_its_encoding(tab, encoding):
    tab.paste(f"{RECORD}player1 Zoë\n".encode(encoding))
    assert tab.game == GAME.named("Zoë", "")
    assert "Zoë" in tab.text("#seat-1")


def test_a_huge_file_is_refused(tab):
    tab.paste(b"#" * 70_000)
    assert "64 KiB" in tab.text("#sheet [role='alert']")


def test_a_faulty_record_names_its_line_and_stays_to_be_mended(open_tab):
    tab, faulty = open_tab(GAME.up_to(17)), "\n" + RECORD.replace("c3-d1", "c3-a1")
    tab.visit("games")
    tab.press("import")
    tab.fill(record=faulty)
    tab.press("open-record")
    assert "Line 8: c3-a1" in tab.text("#sheet [role='alert']")
    assert tab.document.field("record").value == faulty
    leave_place(tab)
    assert tab.game == GAME.up_to(17)


def test_a_link_from_the_command_opens_the_game_ready_to_play_on(open_tab):
    command = [sys.executable, "-m", "force_cli", "link", "-"]
    link = subprocess.run(command, input=RECORD, capture_output=True, text=True, check=True).stdout
    tab = open_tab(link.strip())
    tab.play(move := GAME.position.legal_moves[0])
    assert tab.game == GAME.play(move)


def test_a_reply_by_link_continues_the_same_saved_game(open_tab):
    tab = open_tab(GAME.up_to(18))
    tab.play(GAME.actions[18])
    sent = tab.share()
    assert read_link(sent) == GAME.up_to(19)
    tab.follow(sent)  # The player tries their own link.
    assert "Open the reply when it comes" in tab.detail
    tab.follow(write_link(GAME) + ").")
    assert tab.game == GAME
    assert tab.all("[data-layer='marks'] .last-move")
    assert [saved.game for saved in tab.saves.values()] == [GAME]


def test_a_reply_waits_to_be_sent_through_a_reload_until_it_has_been(open_tab):
    tab = open_tab(GAME.up_to(18))
    tab.play(GAME.actions[18])
    tab.reload()
    assert "Send your move" in tab.text("#actions")
    tab.press("send-link")
    assert "Link copied" in tab.detail
    tab.reload()
    assert tab.buttons("send-link")[0].get("aria-label") == "Send again"
    assert "Open the reply when it comes" in tab.detail


def test_an_old_link_says_that_the_game_has_gone_on(open_tab):
    tab = open_tab(GAME)
    tab.follow(GAME.up_to(18))
    assert tab.game == read_link(tab.history.fragment()) == GAME.up_to(18)
    assert "already played on" in tab.detail
    assert [saved.game for saved in tab.saves.values()] == [GAME]


@pytest.mark.parametrize(
    "damage", [lambda s: s[:-3], lambda s: s[:-9], lambda s: s.replace("g1", "g1A")]
)
def test_a_damaged_link_says_so_and_replaces_nothing(open_tab, damage):
    tab = open_tab(GAME.up_to(17))
    before = dict(tab.storage)
    tab.follow(damage(write_link(GAME)))
    assert "cut short or altered" in tab.refusal
    assert (tab.game, tab.storage) == (GAME.up_to(17), before)
