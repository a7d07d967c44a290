"""Lessons and puzzles fit a small phone, whatever they have to say."""

import pytest
from playwright.sync_api import expect

from force_core import parse_action
from force_page.screens.learn.course import STEPS
from force_page.screens.puzzles.progress import LINKS
from harness.fit import misfits
from harness.games import LESSON_TRIES
from harness.steps import play


@pytest.mark.parametrize("number", LESSON_TRIES)
def test_a_lesson_its_reason_and_its_praise_fit(board, panel, touch, number):
    wrong, reason, right, cheer = LESSON_TRIES[number]
    board.resize(360, 640)
    board.follow(f"#l{number}")
    place = next(step.place for step in STEPS if step.number == number)
    expect(panel.title).to_contain_text(f"{place}/{len(STEPS)}")
    assert misfits(board) == []

    play(touch, parse_action(wrong))
    expect(panel.refusal).to_contain_text(reason)
    assert misfits(board) == []

    if board.phase == "bands":
        panel.press("clear-band")
    play(touch, parse_action(right))
    expect(panel.title).to_have_text(cheer)
    assert misfits(board) == []


@pytest.mark.parametrize("step", STEPS, ids=lambda step: step.fragment)
def test_a_steps_task_fits(board, panel, step):
    board.resize(360, 640)
    board.follow(step.fragment)
    expect(panel.title).to_contain_text(f"{step.place}/{len(STEPS)}")
    assert misfits(board) == []


def test_a_puzzle_and_the_list_of_puzzles_fit(board, panel):
    board.resize(360, 640)
    panel.visit("puzzles")
    assert misfits(board) == []
    board.page.locator(".puzzle-length summary", has_text="Win in 1").click()
    assert misfits(board) == []
    board.page.get_by_role("button", name="Puzzle 1", exact=True).click()
    assert board.page.url.endswith(LINKS[0])
    assert misfits(board) == []
