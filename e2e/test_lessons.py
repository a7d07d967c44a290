"""The lessons, played as a learner plays them."""

import pytest
from playwright.sync_api import expect

from force_core import parse_action
from harness import Panel, Touch
from harness.fit import misfits
from harness.games import PLAYING
from harness.steps import play

# A wrong try, the reason that it gets, a right one, and the praise.
TRIES = {
    1: ("f4-c5", "catch your own band", "f4-h3", "Snap!"),
    2: ("d4-c4", "different symbol", "d7-h6", "Sun for sun!"),
    3: ("c3-d6", "d6 is covered", "e3-h5", "Well spotted!"),
    4: ("d8-c6", "would miss that peg", "d8-f3", "Blocked!"),
    5: ("4 f6- 20", "One peg is too easy", "4 f6- c3+ 20", "What a tangle!"),
    6: ("f6-d6", "catch your own band", "f6-b7", "You win!"),
}


@pytest.mark.parametrize("number", TRIES)
def test_a_wrong_try_gets_a_reason_and_a_right_one_praise(board, panel, touch, number):
    wrong, reason, right, cheer = TRIES[number]
    board.resize(360, 640)
    board.follow(f"#l{number}")
    expect(panel.title).to_contain_text(f"{number}/6")
    assert misfits(board) == []
    pegs = board.pegs

    play(touch, parse_action(wrong))
    expect(panel.refusal).to_contain_text(reason)
    assert board.pegs == pegs
    assert misfits(board) == []

    if board.phase == "bands":
        panel.press("clear-band")
    play(touch, parse_action(right))
    expect(panel.title).to_have_text(cheer)
    assert misfits(board) == []
    panel.open_sheet("lessons")
    expect(panel.sheet).to_contain_text("1 of 6")
    expect(panel.sheet.locator(f"[data-with='#l{number}'] .passed")).to_be_visible()


def test_blue_replies_and_is_caught(board, mouse):
    board.follow("#l4")
    play(mouse, parse_action("d8-f3"))
    expect(board.page.locator("[data-route='26 f3- 15']")).to_be_attached()


def test_an_unknown_lesson_is_refused_and_the_board_stays(board, panel):
    board.follow("#l2")
    board.follow("#l7")
    expect(panel.refusal).to_contain_text("not a link")
    expect(panel.title).to_contain_text("2/6")


def test_skipping_the_lessons_goes_back_to_the_game_that_was_left(board, panel):
    board.show(PLAYING)
    board.follow("#l2")
    panel.press("skip-lessons")
    board.expect(PLAYING)


def test_a_learner_skips_comes_back_and_goes_on_to_a_game(phone):
    panel, touch = Panel(phone), Touch(phone)
    expect(panel.button("learn")).to_have_class("primary")
    panel.press("learn")
    play(touch, parse_action(TRIES[1][2]))
    panel.press("open-lesson", "skip-lessons")
    expect(panel.button("play-computer")).to_have_class("primary")

    phone.open()
    panel.press("learn")
    for number in range(2, 7):
        expect(panel.title).to_contain_text(f"{number}/6")
        assert phone.page.url.endswith(f"#l{number}")
        play(touch, parse_action(TRIES[number][2]))
        assert not phone.page.evaluate("Object.keys(localStorage).some(k => k.includes(':game:'))")
        panel.press("open-lesson" if number < 6 else "play-computer")
    expect(panel.title).to_contain_text("Your move")
    expect(phone.page.locator("[data-lesson]")).to_have_count(0)
