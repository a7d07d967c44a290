"""The star map, the pointing hand and reading aloud."""

from itertools import combinations
from types import SimpleNamespace

import pytest

from force_core import parse_action
from force_page.platform.voices import local_voice
from force_page.screens.learn.course import STEPS, words
from force_page.screens.learn.hand import PAUSE_MS, STEPS_WITH_HAND
from force_page.screens.learn.route import constellations

FIRST = STEPS[0]
UNAIDED = next(step for step in STEPS if not (step.answer_shown or step.is_game))


def pointed(tab):
    return [move.split("-") for move in tab.values("data-pointing")]


def test_the_map_opens_every_step_in_order_and_leads_to_the_next(open_tab):
    tab = open_tab(FIRST.fragment)
    tab.play(parse_action(FIRST.answer))
    tab.visit("learn")
    buttons = tab.all(".lessons ol > li > button:not([aria-disabled])")
    assert [each.get("data-with") for each in buttons] == [step.fragment for step in STEPS]
    assert tab.all("[aria-current='step']") == [buttons[1]]
    assert tab.all(".lessons .star-row") == tab.all(f"[data-with='{FIRST.fragment}'] .star-row")
    assert tab.all(".lessons .star-row .earned")
    assert len(tab.all(".lessons .opponent")) == sum(step.is_game for step in STEPS)


def test_an_adult_goes_from_the_map_straight_to_a_game(open_tab):
    tab = open_tab("#/learn")
    tab.press("play-computer")
    assert "Your move" in tab.title


@pytest.mark.parametrize(("columns", "width"), [(3, 30), (7, 13.4)])
def test_no_two_stars_overlap_and_none_leaves_the_map(columns, width):
    for size, (spots, height) in enumerate(constellations(range(1, 16), columns), start=1):
        assert len(spots) == size
        assert all(width / 2 < x < 100 - width / 2 and y + 5 < height for x, y, _ in spots)
        for one, other in combinations(spots, 2):
            assert abs(one.x - other.x) >= width or abs(one.y - other.y) >= 7


@pytest.mark.parametrize("step", STEPS[:STEPS_WITH_HAND], ids=lambda step: step.fragment)
def test_following_the_hand_passes_the_step(open_tab, step):
    tab = open_tab(step.fragment)
    assert bool(pointed(tab)) == step.answer_shown
    for _ in range(20):
        tab.clock.advance(PAUSE_MS)
        for move in pointed(tab):
            tab.drag(*move)
            assert not pointed(tab)
            tab.wait()
    assert tab.page.store.passed_lessons.has(step.number)


def test_a_wrong_try_brings_the_hand_which_gives_way_to_a_drag(open_tab):
    tab = open_tab(UNAIDED.fragment)
    source, target = UNAIDED.answer.split("-")
    tab.drag(source, next(peg for peg in tab.values("data-peg") if peg != source))
    assert pointed(tab) == [[source, target]]
    tab.down(source)
    tab.move(target)
    assert not pointed(tab)


def test_later_steps_have_no_hand(open_tab):
    tab = open_tab(STEPS[STEPS_WITH_HAND].fragment)
    tab.clock.advance(PAUSE_MS)
    assert not pointed(tab)


def test_only_a_voice_on_the_device_may_read():
    remote = SimpleNamespace(lang="fr-FR", localService=False, default=True)
    frisian = SimpleNamespace(lang="fry", localService=True, default=True)
    local = SimpleNamespace(lang="fr_CA", localService=True, default=False)
    assert local_voice([remote, frisian], "fr") is None
    assert local_voice([remote, frisian, local], "fr") is local


def test_reading_is_offered_only_with_a_voice_in_the_language_of_the_page(open_tab):
    tab = open_tab(FIRST.fragment, language="fr")
    tab.speech.add_voice("en")
    assert not tab.buttons("read-aloud")
    tab.speech.add_voice("fr")
    assert tab.buttons("read-aloud")
    assert not tab.speech.said


def test_the_words_are_read_once_each_and_the_choice_is_remembered(open_tab):
    tab = open_tab(FIRST.fragment)
    tab.speech.add_voice("en")
    tab.press("read-aloud")
    tab.drag(*FIRST.answer.split("-"))
    tab.wait()
    assert tab.speech.said == [words(FIRST).task, tab.detail]
    tab.visit("learn")
    assert not tab.speech.is_speaking

    tab = open_tab(UNAIDED.fragment, storage=tab.storage)
    tab.speech.add_voice("en")
    assert tab.speech.said == [words(UNAIDED).task]
    tab.press("read-aloud")
    assert not tab.speech.is_speaking
