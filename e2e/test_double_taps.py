"""The second half of a double tap never acts on what the first half has brought up."""

import re
import time

import pytest
from playwright.sync_api import expect

from force_core import Game
from force_core.puzzles import Puzzle, daily
from harness.games import LAYING, PLAYING, WON, ZIGZAG

MOVE = re.compile(r"[a-h][1-8] to [a-h][1-8]")


@pytest.fixture(params=["mouse", "touch"])
def double_tap(request, board, touch):
    """The events carry their own times, so a slow machine cannot stretch the gap."""

    def by_mouse(at, pressed, count, when):
        kind = "mousePressed" if pressed else "mouseReleased"
        event = {"type": kind, "button": "left", "clickCount": count, "timestamp": when}
        board.devtools.send("Input.dispatchMouseEvent", {**event, **at._asdict()})

    def by_touch(at, pressed, count, when):
        kind, points = ("touchStart", [at._asdict()]) if pressed else ("touchEnd", [])
        event = {"type": kind, "touchPoints": points, "timestamp": when}
        board.devtools.send("Input.dispatchTouchEvent", event)

    def double_tap(button):
        send = by_mouse if request.param == "mouse" else by_touch
        at, start = board.pixel(button), time.time()
        for count in 1, 2:
            send(at, True, count, start + 0.15 * count - 0.15)
            send(at, False, count, start + 0.15 * count - 0.1)
            board.next_frame()

    board.resize(390, 844)
    return double_tap


def test_it_does_not_press_the_button_that_has_taken_the_place(board, panel, double_tap):
    board.show(WON)
    double_tap(panel.button("rematch"))
    expect(panel.detail).to_contain_text("sides swapped")

    board.show(LAYING)
    for spot in 3, "d5", "c3", 23:
        board.target(spot).press("Enter")
    double_tap(panel.button("lay-band"))
    assert board.routes == [ZIGZAG]
    expect(panel.detail).to_contain_text("Now send your move")
    expect(panel.sheet).to_have_count(0)


def test_it_does_not_reach_the_board_behind_a_sheet(board, panel, double_tap):
    board.show(PLAYING)
    panel.open_sheet("menu")
    double_tap(panel.sheet.locator("[data-do='home']"))
    expect(board.page.locator("#choices")).to_be_visible()
    board.expect(Game())


def test_it_does_not_choose_from_the_sheet_that_it_opened(board, panel, double_tap):
    panel.open_sheet("menu")
    double_tap(panel.sheet.locator("[data-do='more']"))
    expect(panel.sheet).to_contain_text("Type a move")


def test_a_button_that_stays_is_pressed_twice(board, panel, double_tap):
    board.show(WON.up_to(20))
    double_tap(panel.button("undo"))
    board.expect(WON.up_to(18))


@pytest.fixture
def hint(board, panel):
    board.page.evaluate("link => location.hash = link", link := daily(0).link)
    board.expect(Puzzle.read(link).game)
    return panel.button("hint")


def hold_enter(board, button):
    button.focus()
    for _ in range(3):
        board.page.keyboard.down("Enter")
        board.next_frame()
    board.page.keyboard.up("Enter")


def test_it_does_not_turn_a_hint_into_the_answer(panel, double_tap, hint):
    double_tap(hint)
    expect(hint).to_have_text("Show the move")
    expect(panel.detail).not_to_contain_text(MOVE)
    hint.press("Enter")
    expect(panel.detail).to_contain_text(MOVE)


def test_a_held_key_does_not_turn_a_hint_into_the_answer(board, panel, hint):
    hold_enter(board, hint)
    expect(hint).to_have_text("Show the move")
    expect(panel.detail).not_to_contain_text(MOVE)


def test_a_held_key_goes_on_undoing(board, panel):
    board.show(WON.up_to(20))
    hold_enter(board, panel.button("undo"))
    board.expect(WON.up_to(17))
