"""Undo, redo and the list of moves."""

import pytest
from playwright.sync_api import expect

from force_core.rules.position import SETUP_LENGTH
from harness.games import LAYING, PLAYING, WON, ZIGZAG, after
from harness.scene import DRAFT


@pytest.mark.parametrize(
    "count", [1, 12, 13, 16, 17, len(WON.actions)], ids=lambda count: f"action {count}"
)
def test_undo_and_redo_in_every_phase(board, panel, touch, count):
    board.show(WON.up_to(count))
    expect(panel.button("redo")).to_be_disabled()
    touch.tap(panel.button("undo"))
    board.expect(WON.up_to(count - 1))
    touch.tap(panel.button("redo"))
    board.expect(WON.up_to(count))


def test_undo_and_redo_step_through_a_draft(board, panel, scene, mouse):
    board.show(LAYING)
    mouse.tap(3, 23, "d5", "c3")
    panel.press("undo")
    assert scene.touched_by(DRAFT) == ["d5"]
    board.expect(LAYING)
    panel.press("redo", "lay-band")
    assert board.routes == [ZIGZAG]


def test_a_different_move_replaces_what_was_undone(board, panel, mouse):
    board.show(after(PLAYING, "d5-b4"))
    panel.press("undo")
    mouse.drag("f6", "e8")
    board.expect(after(PLAYING, "f6-e8"))
    expect(panel.button("redo")).to_be_disabled()
    expect(panel.moves).to_contain_text(["Set-up", "f6-e8"])
    expect(panel.moves).to_have_count(2)
    expect(panel.current_move).to_contain_text("f6-e8")


def test_the_list_steps_through_the_game_by_click_and_by_key(board, panel):
    board.show(WON)
    entries = 1 + len(WON.actions) - SETUP_LENGTH  # The set-up is folded into one.
    expect(panel.moves).to_have_count(entries)
    expect(panel.current_move).to_be_in_viewport(ratio=0.9)
    for count in SETUP_LENGTH, 5, 14, 20:
        panel.button("seek", count).click()
        board.expect(WON.up_to(count))
    for key, count in ("ArrowRight", 21), ("ArrowLeft", 20), ("ArrowLeft", 19):
        board.page.keyboard.press(key)
        board.expect(WON.up_to(count))
        expect(panel.current_move).to_contain_text(str(WON.actions[count - 1]))
    expect(panel.moves).to_have_count(entries)
