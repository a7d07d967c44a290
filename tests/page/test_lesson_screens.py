"""The lessons, played as a learner plays them."""

import pytest

from force_core import parse_action
from force_page.screens.learn.course import STEPS
from harness.games import LESSON_TRIES, PLAYING
from page.learning import win


def pass_lesson(tab, number):
    tab.play(parse_action(LESSON_TRIES[number][2]))
    tab.wait()


@pytest.mark.parametrize("number", LESSON_TRIES)
def test_a_wrong_try_gets_a_reason_and_a_right_one_praise(open_tab, number):
    wrong, reason, _, cheer = LESSON_TRIES[number]
    tab = open_tab(f"#l{number}")
    before = tab.game
    tab.play(parse_action(wrong))
    assert reason in tab.refusal
    assert tab.game == before
    pass_lesson(tab, number)
    assert tab.title == cheer
    tab.visit("learn")
    assert "1 of 30" in tab.text("#place-body")
    assert tab.all(f"#place-body [data-with='#l{number}'] .passed")


def test_blue_replies_and_is_caught(open_tab):
    tab = open_tab("#l4")
    pass_lesson(tab, 4)
    assert "26 f3- 15" in tab.values("data-route")


def test_an_unknown_lesson_is_refused_and_the_board_stays(open_tab):
    tab = open_tab("#l2")
    tab.follow("#l99")
    assert "not a link" in tab.refusal
    assert "3/30" in tab.title


def test_skipping_the_lessons_goes_back_to_the_game_that_was_left(open_tab):
    tab = open_tab(PLAYING)
    tab.follow("#l2")
    tab.press("skip-lessons")
    assert tab.game == PLAYING


def test_a_learner_skips_comes_back_and_goes_on_to_a_game(open_tab, tab):
    assert tab.all(".primary[data-do='next-lesson']")
    tab.press("next-lesson")
    pass_lesson(tab, 1)
    tab.press("open-lesson")
    tab.press("skip-lessons")
    assert tab.all(".primary[data-do='play-computer']")

    tab = open_tab(storage=tab.storage)
    tab.press("learn")
    tab.press("open-lesson", tab.all(".lessons .primary")[0].get("data-with"))
    for step in STEPS[1:]:
        assert f"{step.place}/30" in tab.title
        assert tab.history.fragment() == step.fragment
        if step.is_game:
            win(tab)
        else:
            tab.play(parse_action(step.answer))
            tab.wait()
        assert not tab.saves
        tab.press("play-computer" if step is STEPS[-1] else "open-lesson")
    assert "Your move" in tab.title
    assert not tab.all("[data-lesson]")
