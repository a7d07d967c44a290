"""Home: its choices, what Continue says, and taking over from the page that was loading."""

import pytest

from fake_browser import dom
from force_core import Game
from force_core.puzzles import daily
from force_core.rules.variant import CLASSIC
from force_page.platform.storage import StorageError
from force_page.state.seats import SeatKind
from harness.games import PLAYING, WON
from page.saving import play_on

PLACES = ["play", "learn", "puzzles", "games", "settings"]
OTHERS = ["play-computer", *PLACES]


def is_home(tab):
    return bool(tab.all("html[data-home]"))


def choices(tab):
    return [button.get("data-do") for button in tab.all("#choices button")]


def note(tab):
    return tab.text("#choices .primary small")


@pytest.fixture
def while_loading(monkeypatch):
    """Leaves the page as web/boot/home.js would."""

    def leave(chosen=None, rules_are_open=False):
        page = dom.page_html(False).replace("<html ", "<html data-home ")
        if chosen:
            page = page.replace("<html ", f"<html data-chosen='{chosen}' ")
        if rules_are_open:
            page = page.replace("<dialog ", "<dialog open='' ")
            page = page.replace('id="sheet-body">', 'id="sheet-body">as it was')
        monkeypatch.setattr("fake_browser.tab.page_html", lambda _: page)

    return leave


def test_a_newcomer_is_led_to_the_lessons_and_nothing_is_stored(tab):
    assert is_home(tab)
    assert choices(tab) == ["next-lesson", *PLACES]
    assert tab.all("#choices .primary") == tab.all("#choices [data-do='next-lesson']")
    assert not tab.storage.names()


def test_a_newcomers_tap_on_the_board_starts_the_first_lesson(tab):
    [cover] = tab.all("#home-tap [data-do]")
    tab.press(cover.get("data-do"))
    assert (tab.history.fragment(), tab.saves) == ("#l1", {})
    assert not tab.all("html[data-home], #home-tap [data-do]")


def test_a_game_with_no_action_is_never_listed_or_continued(open_tab, tab):
    tab.new_game("full-game", opponent="computer")
    tab.reload()
    assert not is_home(tab)
    assert is_home(open_tab(storage=tab.storage))
    tab.from_menu("home")
    assert choices(tab) == OTHERS
    tab.press("games")
    assert (tab.buttons("resume"), tab.saves) == ([], {})


def test_todays_puzzle_opens_from_puzzles(tab):
    tab.press("puzzles")
    tab.press("daily-puzzle")
    assert (tab.history.fragment(), tab.sheet) == (daily(tab.clock.today()).link, None)


def test_continue_leads_and_says_which_game_and_whose_move(open_tab):
    game = PLAYING.up_to(CLASSIC.setup_length).named("<b>Ada", "Bo")
    tab = open_tab(game)
    assert not is_home(tab)
    tab.from_menu("home")
    assert choices(tab) == ["continue", *PLACES]
    assert note(tab) == "<b>Ada to move · <b>Ada – Bo"
    tab.press("continue")
    assert (tab.game, len(tab.saves)) == (game, 1)


def test_against_the_computer_continue_says_your_move(tab):
    tab.start_from_play("play-opponent")
    play_on(tab, 1)
    tab.wait()
    tab.from_menu("home")
    assert note(tab) == "Your move · Red – Luna"


def test_continue_passes_over_finished_and_damaged_games(open_tab):
    tab = open_tab(WON)
    tab.from_menu("home")
    assert choices(tab) == OTHERS
    tab.start_from_play()
    play_on(tab, 1)
    unfinished = tab.game
    tab.follow(WON)
    tab.storage["game:bad"] = '{"version": 1, "record": "?", "cursor": 0, "updated": 9999999999999}'
    tab.from_menu("home")
    tab.press("continue")
    assert tab.game == unfinished


def test_continue_goes_when_its_game_is_deleted(open_tab):
    tab = open_tab(PLAYING)
    tab.from_menu("home")
    tab.from_menu("games")
    tab.press("delete")
    tab.from_menu("home")
    assert choices(tab) == OTHERS


def test_continue_finds_a_game_that_could_not_be_stored(tab, monkeypatch):
    def refuse(*_):
        raise StorageError

    monkeypatch.setattr(tab.storage, "write", refuse)
    tab.start_from_play()
    play_on(tab, 1)
    game = tab.game
    tab.from_menu("home")
    tab.press("continue")
    assert (tab.game, tab.saves) == (game, {})


def test_opening_home_and_playing_from_it_leaves_the_save_alone(open_tab):
    tab = open_tab(PLAYING)
    tab.from_menu("home")
    stored = dict(tab.storage)
    tab.reload()
    assert (is_home(tab), tab.game, dict(tab.storage)) == (True, Game(), stored)
    assert open_tab(storage=tab.storage).game == PLAYING
    saves = tab.saves
    tab.start_from_play()
    play_on(tab, 1)
    assert len(tab.saves) == 2
    assert all(tab.saves[key] == saved for key, saved in saves.items())


def test_a_choice_made_while_loading_is_carried_out_and_back_leads_home(open_tab, while_loading):
    while_loading(chosen="play-computer")
    tab = open_tab()
    assert tab.page.session.seats.has(SeatKind.COMPUTER)
    assert not tab.all("[data-home], [data-chosen]")
    tab.back()
    assert is_home(tab)


@pytest.mark.parametrize("chosen", [None, *OTHERS])
def test_rules_opened_while_loading_stay_as_they_are(open_tab, while_loading, chosen):
    while_loading(chosen, rules_are_open=True)
    tab = open_tab()
    assert (tab.page.sheet.opener.name, tab.text("#sheet-body")) == ("rules", "as it was")
    assert is_home(tab) == (chosen is None)
    tab.back()
    assert (tab.page.sheet.opener, tab.has_left_the_site) == (None, False)
