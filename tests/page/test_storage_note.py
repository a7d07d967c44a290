"""Asking the browser to keep what is stored, and saying so if it will not."""

import pytest

from force_core import parse_action
from force_page.platform.services import Installing
from page.saving import GAME


def pass_a_lesson(tab):
    tab.follow("#l1")
    tab.play(parse_action("f4-h3"))


@pytest.mark.parametrize("make", [pass_a_lesson, lambda tab: tab.follow(GAME)])
def test_it_is_asked_for_as_soon_as_there_is_anything_to_lose(tab, make):
    tab.visit("settings")
    tab.press("theme", "dark")
    assert tab.persistence.requests == 0
    make(tab)
    assert tab.persistence.requests == 1
    tab.visit("games")
    assert (tab.persistence.requests, "may clear" in tab.text("#place-body")) == (1, False)
    tab.reload()
    assert tab.persistence.requests == 1


def test_somebody_who_does_only_lessons_is_told_once_on_home(tab):
    tab.persistence.will_grant = False
    pass_a_lesson(tab)
    assert not tab.buttons("backup")
    tab.from_menu("home")
    tab.press("backup")
    assert "may clear your games and progress" in tab.text("#sheet")
    tab.press("close")
    assert not tab.buttons("backup")


@pytest.mark.parametrize(
    ("way", "words"),
    [
        (Installing.HOME_SCREEN, "Add to Home Screen"),
        (Installing.DOCK, "Add to Dock"),
        (Installing.UNAVAILABLE, "may clear"),
    ],
)
def test_my_games_says_when_storage_may_be_cleared(tab, way, words):
    tab.persistence.will_grant, tab.persistence.way = False, way
    tab.follow(GAME)
    tab.visit("games")
    assert words in tab.text("#place-body")
    assert not tab.buttons("install")


def test_installing_through_the_browsers_prompt_takes_the_note_away(tab):
    tab.persistence.will_grant, tab.persistence.way = False, Installing.PROMPT
    tab.follow(GAME)
    tab.visit("games")
    tab.press("install")
    assert "may clear" not in tab.text("#place-body")
