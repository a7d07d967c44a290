"""The list of moves, and the browser's own Back, Forward and reload."""

import re

from playwright.sync_api import expect

from force_core import write_link
from force_core.rules.variant import CLASSIC
from harness import Mouse, Panel
from harness.games import PLAYING, WON, after


def test_the_list_steps_through_the_game_by_click_and_by_key(board, panel):
    board.show(WON)
    entries = 1 + len(WON.actions) - CLASSIC.setup_length  # The set-up is folded into one.
    expect(panel.moves).to_have_count(entries)
    expect(panel.current_move).to_be_in_viewport(ratio=0.9)
    for count in CLASSIC.setup_length, 5, 14, 20:
        panel.button("seek", count).click()
        board.expect(WON.up_to(count))
    for key, count in ("ArrowRight", 21), ("ArrowLeft", 20), ("ArrowLeft", 19):
        board.page.keyboard.press(key)
        board.expect(WON.up_to(count))
        expect(panel.current_move).to_contain_text(str(WON.actions[count - 1]))
    expect(panel.moves).to_have_count(entries)


def test_back_forward_and_reload_agree_across_links_a_sheet_and_a_lesson(fresh_board):
    board, panel, page = fresh_board.open(write_link(WON)), Panel(fresh_board), fresh_board.page

    def expect_game(game, sheets=0):
        expect(page).to_have_url(re.compile(f"{write_link(game)}(-|$)"))
        expect(panel.sheet).to_have_count(sheets)
        board.expect(game)

    def expect_lesson():
        expect(panel.title).to_contain_text("1/30")
        expect(panel.sheet).to_have_count(0)
        assert page.url.endswith("#l1")

    def go_through_places(step, *places):
        for place in places:
            step()
            expect(page.locator("#game")).to_have_attribute("data-place", place)
            assert page.url.endswith(f"#/{place}")

    page.goto(board.site_url + write_link(PLAYING))
    expect_game(PLAYING)
    Mouse(board).drag("d5", "b4")
    expect_game(moved := after(PLAYING, "d5-b4"))

    panel.open_sheet("menu")
    page.go_back()
    expect_game(moved)
    page.go_forward()
    expect_game(moved, sheets=1)
    board.reload()
    expect_game(moved, sheets=1)

    panel.choose("settings")
    panel.visit("learn")
    panel.button("open-lesson").first.click()
    expect_lesson()
    go_through_places(page.go_back, "learn", "settings")
    page.go_back()
    expect_game(moved)
    page.go_back()
    expect_game(WON)
    page.go_forward()
    expect_game(moved)
    go_through_places(page.go_forward, "settings", "learn")
    page.go_forward()
    expect_lesson()
    board.reload()
    expect_lesson()

    go_through_places(page.go_back, "learn", "settings")
    page.go_back()
    expect_game(moved)
    panel.open_sheet("rules")
    page.keyboard.press("Escape")
    board.next_frame()
    page.evaluate("history.back()")  # A sheet that was closed costs no step.
    expect_game(WON)
