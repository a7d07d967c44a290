"""The five places, the menus, and what is loaded when."""

import os
import subprocess
import sys

import pytest

from force_page.screens.puzzles.progress import LINKS
from harness.games import PLAYING, WON

TITLES = {
    "play": "Play",
    "learn": "Learn",
    "puzzles": "Puzzles",
    "games": "My games",
    "settings": "Settings",
}


def shown(tab):
    return tab.history.fragment(), tab.text("#place-head h2")


@pytest.mark.parametrize(("place", "title"), TITLES.items())
def test_a_place_has_an_address_that_outlasts_reload_and_back(open_tab, tab, place, title):
    expected = f"#/{place}", title
    tab.press(place)
    assert shown(tab) == shown(open_tab(f"#/{place}")) == expected
    tab.reload()
    assert shown(tab) == expected
    tab.follow(PLAYING)
    assert not tab.all("[data-place]")
    tab.back()
    assert shown(tab) == expected
    tab.back()
    assert tab.all("html[data-home]")
    tab.forward()
    assert shown(tab) == expected


def test_back_goes_through_the_places_in_order(tab):
    for place in TITLES:
        tab.press(place)
    for place, title in reversed(TITLES.items()):
        assert shown(tab) == (f"#/{place}", title)
        tab.back()


SCREENS = {
    "home": lambda tab: None,
    **{place: lambda tab, place=place: tab.press(place) for place in TITLES},
    "game": lambda tab: tab.follow(PLAYING),
    "finished game": lambda tab: tab.follow(WON),
    "against the computer": lambda tab: tab.new_game(opponent="computer"),
    "by message": lambda tab: tab.new_game(opponent="message"),
    "match": lambda tab: tab.new_game(games="match"),
    "lesson": lambda tab: tab.follow("#l1"),
    "puzzle": lambda tab: tab.follow(LINKS[0]),
    "study": lambda tab: (tab.follow(PLAYING), tab.from_menu("study")),
    "editor": lambda tab: (tab.follow(PLAYING), tab.from_menu("compose")),
}


@pytest.mark.parametrize("screen", SCREENS)
def test_no_menu_has_over_ten_controls(tab, screen):
    def controls():
        return tab.all("#sheet-body button, #sheet-body a, #sheet-body input, #sheet-body select")

    SCREENS[screen](tab)
    tab.press("menu")
    assert 0 < len(controls()) <= 10
    if tab.buttons("more"):
        tab.press("more")
        assert 0 < len(controls()) <= 10


def test_ready_offline_is_said_once_and_then_kept_in_settings(tab):
    def become_ready():
        tab.document.root.set("data-offline", "ready")
        for handler in tab.document.offline_handlers:
            handler()
        tab.clock.advance(150)

    tab.press("settings")
    assert "Not ready to play offline" in tab.text("#place-body")
    become_ready()
    assert tab.text("#toast") == "Ready offline"
    tab.reload()
    become_ready()
    assert tab.text("#toast") == ""
    assert "Ready offline" in tab.text("#place-body")


_VISITS = """
import sys
from fake_browser import Tab

def report():
    names = (name.split(".") for name in sys.modules if name.startswith("force_page.screens."))
    print(*sorted({parts[2] for parts in names}))

tab = Tab("#/settings")
report()
for link in "#/play", "#/games", "#/learn":
    tab.follow(link)
    report()
tab.close()
"""


def test_a_screen_is_imported_only_when_it_is_opened():
    # This process has imported every screen already.
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    output = subprocess.check_output([sys.executable, "-c", _VISITS], env=environment, text=True)
    assert output.splitlines() == [
        "settings",
        "play settings",
        "games play settings",
        "games learn play settings",
    ]
