"""The browser's real storage: working, denied and full."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from core.samples import RECORD
from force_core import read_link, read_record, write_link
from harness import Board, Mouse, Panel

GAME = read_record(RECORD)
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


def test_a_linked_game_survives_a_reload_and_a_killed_tab(fresh_board, context, site_url):
    board = fresh_board.open(write_link(GAME.up_to(18)))
    move(board, GAME.actions[18])
    board.reload()
    board.expect(GAME.up_to(19))
    move(board, GAME.actions[19])
    board.page.close()
    Board(context.new_page(), site_url).open().expect(GAME)


@pytest.mark.parametrize("trouble", ["denied", "full"])
def test_without_storage_the_game_plays_on_and_offers_a_backup(request, browser_name, trouble):
    if trouble == "denied":
        board = request.getfixturevalue("fresh_board")
        board.page.add_init_script(DENY)
        board.open()
    else:
        board = request.getfixturevalue("board")
        board.page.evaluate(FILL)
    panel = Panel(board)
    board.show(GAME.up_to(19))
    expect(panel.refusal).to_contain_text("not being saved")
    move(board, GAME.actions[19])
    board.page.get_by_role("button", name="Not saved").click()
    with board.page.expect_download() as download:
        panel.choose("download-backup")
    assert "c3-d1 e4-b4" in Path(download.value.path()).read_text(encoding="utf-8")
    assert read_link(board.page.url) == GAME


def test_a_saved_game_has_a_picture_and_its_title_takes_the_focus(board, panel):
    board.show(GAME)
    panel.open_sheet("games")
    board.page.locator(".game img").evaluate("image => image.decode()")
    panel.press("rename")
    expect(panel.sheet.locator("[name='title']")).to_be_focused()
