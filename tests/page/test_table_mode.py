"""People keep their chairs, so each card and prompt must keep facing the same person."""

import pytest

from core.samples import vectors
from force_core import read_record
from force_page.state.seats import Seats, computer

FINISHED = read_record(vectors("games")[0]["record"]).named("Ann", "Ben")


def near(tab):
    """The name on the card at the bottom of the screen."""
    [player] = tab.values("data-near")
    return tab.text(f"#seat-{player} .name")


@pytest.fixture
def tab(open_tab):
    """Ann and Ben have just begun a rematch."""
    tab = open_tab(FINISHED)
    tab.from_menu("table-mode")
    assert near(tab) == "Ann"
    tab.press("rematch")
    return tab


def test_a_rematch_swaps_the_colours_and_not_the_chairs(tab):
    assert (tab.game.names, near(tab)) == (("Ben", "Ann"), "Ann")
    assert tab.title == "Waiting for Ben"
    assert tab.text("#far-console h2") == "Ben to move"


@pytest.mark.parametrize(
    "interrupt",
    [
        pytest.param(lambda tab: tab.reload(), id="reload"),
        pytest.param(lambda tab: (tab.back(), tab.forward()), id="the game before"),
        pytest.param(lambda tab: (tab.follow("#l1"), tab.reload(), tab.back()), id="a lesson"),
        pytest.param(lambda tab: tab.follow(tab.history.fragment()), id="its own link"),
        pytest.param(
            lambda tab: (tab.from_menu("table-mode"), tab.reload(), tab.from_menu("table-mode")),
            id="off and on",
        ),
    ],
)
@pytest.mark.parametrize("moves", [0, 1])
def test_the_cards_stay_with_their_people(tab, interrupt, moves):
    tab.play(*tab.game.position.legal_moves[:moves])
    game = tab.game
    interrupt(tab)
    assert (tab.game, near(tab)) == (game, "Ann")


def test_they_stay_when_storage_is_full(open_tab):
    tab = open_tab(FINISHED)
    tab.from_menu("table-mode")
    tab.storage.is_full = True
    tab.press("rematch")
    tab.reload()
    assert (tab.game.names, near(tab)) == (("Ben", "Ann"), "Ann")


def test_they_stay_in_a_new_tab(tab, open_tab):
    again = open_tab(storage=tab.storage)
    assert (again.game, near(again)) == (tab.game, "Ann")


def test_the_game_before_keeps_its_own_seating(tab):
    tab.back()
    assert (tab.game, near(tab)) == (FINISHED, "Ann")


def test_a_second_rematch_after_a_reload_swaps_back(tab):
    tab.reload()
    tab.play(*FINISHED.actions[16:])
    tab.press("rematch")
    assert (tab.game.names, near(tab)) == (("Ann", "Ben"), "Ann")


def test_a_lesson_is_for_one_person(tab):
    tab.follow("#l1")
    assert tab.values("data-near") == []
    assert tab.text("#far-console h2") == ""


@pytest.mark.parametrize("player", [1, 2])
def test_a_lone_player_is_never_shown_their_prompt_upside_down(tab, player):
    tab.page.session.change_seats(Seats.against(computer(1), player))
    tab.wait()
    tab.page.render()
    assert tab.title.startswith("Your move")


def test_it_waits_for_the_next_game_between_two_people(tab):
    tab.new_game(opponent="computer")
    assert tab.values("data-near") == []
    tab.new_game(opponent="friend")
    assert len(tab.values("data-near")) == 1


@pytest.mark.parametrize("kind", ["quick-start", "full-game"])
def test_it_is_offered_when_two_people_start_until_they_have_chosen(open_tab, kind):
    tab = open_tab()
    tab.new_game(kind, opponent="computer")
    assert not tab.buttons("table-mode")
    tab.new_game(kind, opponent="friend")
    tab.press("table-mode")
    assert near(tab) == "Red"
    tab.from_menu("table-mode")
    tab.new_game(kind, opponent="friend")
    assert (tab.buttons("table-mode"), tab.values("data-near")) == ([], [])


def test_the_offer_goes_with_the_first_move(open_tab):
    tab = open_tab()
    tab.start_from_play()
    assert tab.buttons("table-mode")
    tab.play(tab.game.position.legal_moves[0])
    assert not tab.buttons("table-mode")


def test_the_screen_stays_awake_only_during_a_game_at_the_table(tab):
    assert tab.document.is_kept_awake
    tab.from_menu("settings")
    assert not tab.document.is_kept_awake
    tab.press("last-board")
    tab.play(*FINISHED.actions[16:-1])
    assert tab.document.is_kept_awake
    tab.play(FINISHED.actions[-1])
    assert not tab.document.is_kept_awake
    tab.new_game(opponent="computer")
    assert not tab.document.is_kept_awake
