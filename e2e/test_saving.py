"""No game is ever lost."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from core.samples import RECORD
from force_core import Game, read_record, write_link
from harness import Board, Mouse, Panel
from harness.games import LAYING, ZIGZAG, ZIGZAG_STROKE

GAME = read_record(RECORD)
HOSTILE = "</script><img src=x onerror=alert(1)>"
DENY = """for (const name of ["localStorage", "sessionStorage", "indexedDB"])
    Object.defineProperty(window, name, {
        configurable: true, get() { throw new DOMException("denied", "SecurityError"); }});"""
FILL = """() => {
    let key = 0;
    for (let size = 1 << 22; size; size >>= 1)
        try { for (;;) localStorage.setItem(key++, "x".repeat(size)); } catch {}
}"""


def move(board, action):
    Mouse(board).drag(action.source, action.target)


def reload(board):
    board.page.reload()
    board.wait_ready()


def test_a_linked_game_survives_a_reload_and_a_killed_tab(fresh_board, context, site_url):
    board = fresh_board.open(write_link(GAME.up_to(18)))
    move(board, GAME.actions[18])
    reload(board)
    board.expect(GAME.up_to(19))
    move(board, GAME.actions[19])
    board.page.close()
    Board(context.new_page(), site_url).open().expect(GAME)


def test_a_reply_waits_to_be_sent_until_it_has_been(context, fresh_board):
    context.grant_permissions(["clipboard-read", "clipboard-write"])
    board, panel = fresh_board.open(write_link(GAME.up_to(18))), Panel(fresh_board)
    move(board, GAME.actions[18])
    reload(board)
    expect(panel.button("share")).to_have_accessible_name("Send your move")
    panel.press("share")
    expect(panel.detail).to_contain_text("Link copied")
    reload(board)
    expect(panel.button("share")).to_have_accessible_name("Share link")
    expect(panel.detail).to_contain_text("Open the reply when it comes")


def test_a_band_half_laid_survives_a_reload(fresh_board):
    board = fresh_board.open(write_link(LAYING))
    mouse = Mouse(board)
    mouse.drag(*ZIGZAG_STROKE[:3])
    reload(board)
    mouse.drag(*ZIGZAG_STROKE[2:])
    Panel(board).press("lay-band")
    assert board.routes == [ZIGZAG]


def test_two_tabs_never_overwrite_each_other(fresh_board, context, site_url):
    first = fresh_board.open(write_link(GAME))
    second = Board(context.new_page(), site_url).open()
    one, other = GAME.position.legal_moves[:2]
    move(first, one)
    move(second, other)
    reload(first)
    first.expect(GAME.play(one))
    panel = Panel(first)
    panel.open_sheet("games")
    expect(panel.sheet.locator(".game")).to_have_count(2)
    panel.choose("resume")  # The latest is this tab's own, so go on to the other.
    panel.open_sheet("games")
    panel.sheet.locator(".game").last.click()
    first.expect(GAME.play(other))


def test_a_damaged_save_is_reported_and_kept_and_version_1_opens(context, fresh_board):
    stored = json.loads(
        (Path(__file__).parents[1] / "tests/page/fixtures/storage-1.json").read_text()
    )
    stored |= {"force:game:bad": '{"version": 1, "rec', "force:setting:last-game": "bad"}
    context.add_init_script(f"if (location.host) Object.assign(localStorage, {json.dumps(stored)})")
    board = fresh_board.open()
    panel = Panel(board)
    expect(panel.refusal).to_contain_text("has been kept")
    panel.open_sheet("games")
    expect(panel.sheet).to_contain_text("This save is damaged")
    panel.choose("resume")
    board.expect(GAME.up_to(19))
    assert board.page.evaluate("localStorage['force:game:bad']") == stored["force:game:bad"]


@pytest.mark.parametrize("trouble", ["denied", "full"])
def test_without_storage_the_game_plays_on_and_offers_the_export(context, fresh_board, trouble):
    if trouble == "denied":
        context.add_init_script(DENY)
    board = fresh_board.open()
    panel = Panel(board)
    if trouble == "full":
        board.page.evaluate(FILL)
    board.show(GAME.up_to(19))
    expect(panel.refusal).to_contain_text("not being saved")
    move(board, GAME.actions[19])
    board.page.get_by_role("button", name="Not saved").click()
    expect(panel.sheet.locator("textarea")).to_have_value(RECORD)
    assert board.page.url.endswith(write_link(GAME))


def test_a_game_is_renamed_deleted_restored_and_resumed(board, panel):
    board.show(GAME)
    board.show(Game())
    panel.open_sheet("games")
    expect(panel.sheet.locator(".game img")).to_have_js_property("complete", True)
    panel.choose("rename")
    board.page.keyboard.insert_text(HOSTILE)  # The title has the focus.
    panel.sheet.locator("[name='player1']").fill(HOSTILE)
    panel.choose("save-name")
    expect(panel.sheet.locator(".game bdi")).to_have_text(HOSTILE)
    panel.choose("delete")
    assert not board.page.evaluate("Object.keys(localStorage).some(k => k.includes(':game:'))")
    panel.choose("undelete")
    panel.choose("resume")
    board.expect(GAME)
    expect(panel.seat(1).locator(".name")).to_have_text(HOSTILE)
