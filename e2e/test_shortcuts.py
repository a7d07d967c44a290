"""Keys as real layouts report them."""

import pytest
from playwright.sync_api import expect

from harness.games import WON

ALT, CONTROL, COMMAND, SHIFT = 1, 2, 4, 8
GAME = WON.up_to(20)
UNDO_AND_REDO = {
    "QWERTY": (("z", "KeyZ", CONTROL), ("Z", "KeyZ", CONTROL | SHIFT)),
    "Mac": (("z", "KeyZ", COMMAND), ("z", "KeyZ", COMMAND | SHIFT)),
    "Caps Lock": (("Z", "KeyZ", CONTROL), ("Y", "KeyY", CONTROL)),
    "Russian": (("я", "KeyZ", CONTROL), ("Я", "KeyZ", CONTROL | SHIFT)),
    "Greek": (("ζ", "KeyZ", CONTROL), ("\N{GREEK SMALL LETTER UPSILON}", "KeyY", CONTROL)),
    "AZERTY": (("z", "KeyW", CONTROL), ("y", "KeyY", CONTROL)),
    "QWERTZ": (("z", "KeyY", CONTROL), ("y", "KeyZ", CONTROL)),
}


def press(board, key, code, modifiers):
    for kind in "rawKeyDown", "keyUp":
        event = {"type": kind, "key": key, "code": code, "modifiers": modifiers}
        board.devtools.send("Input.dispatchKeyEvent", event)


def test_undo_and_redo_work_on_every_layout(board):
    board.show(GAME)
    for undo, redo in UNDO_AND_REDO.values():
        press(board, *undo)
        board.expect(GAME.up_to(19))
        press(board, *redo)
        board.expect(GAME)


@pytest.mark.parametrize("modifiers", [SHIFT, CONTROL | ALT], ids=["Shift", "AltGr"])
def test_a_slash_may_need_another_key(board, modifiers):
    board.show(GAME)
    board.target("d4").focus()
    press(board, "/", "Digit7", modifiers)
    expect(board.page.locator("#typed")).to_be_focused()
    board.page.keyboard.press("Escape")


def test_the_focus_follows_the_arrows_through_the_move_list(board, panel):
    board.show(GAME)
    expect(panel.current_move).to_have_attribute("data-with", "20")
    panel.current_move.focus()
    for key, count in ("ArrowLeft", 19), ("ArrowLeft", 18), ("ArrowRight", 19):
        board.page.keyboard.press(key)
        expect(panel.current_move).to_have_attribute("data-with", str(count))
        expect(panel.current_move).to_be_focused()
