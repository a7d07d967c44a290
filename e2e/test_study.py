"""What only a browser decides about a study: the caret, the pointers and the scrolling."""

from playwright.sync_api import expect

from force_core import write_study_link
from harness.games import STUDIED


def test_annotating_on_a_phone_keeps_the_caret_and_the_board_in_view(board, touch):
    board.resize(360, 640)
    board.follow(write_study_link(STUDIED))
    page = board.page
    box = page.locator("[name='study-comment']")
    box.fill("ad")
    box.press("ArrowLeft")
    page.keyboard.type("bc")
    expect(page.locator("#tree span")).to_have_text("abcd")

    page.locator("[data-do='pencil'][data-with='arrow']").click()
    expect(page.locator("#board")).to_be_in_viewport(ratio=1)
    touch.drag("b2", "g7")
    page.mouse.click(*board.hole("c5"), button="right")
    for holes in ("b2-g7", "c5-c5"):
        expect(page.locator(f"[data-do='erase-mark'][data-with='{holes}']")).to_be_attached()
