"""Back, Forward and reload always agree."""

import random

import pytest

from core.samples import RECORD
from force_core import Game, parse_action, read_link, read_record
from force_page.screens.puzzles.progress import LINKS
from page.positions import SETUP

ONE, OTHER = read_record(RECORD), read_record(SETUP)


def test_back_and_forward_go_between_two_games_links(open_tab):
    tab = open_tab(ONE)
    tab.follow(OTHER)
    tab.back()
    assert tab.game == read_link(tab.history.fragment()) == ONE
    tab.forward()
    assert tab.game == read_link(tab.history.fragment()) == OTHER
    assert len(tab.saves) == 2


@pytest.mark.parametrize(
    "steps",
    [
        ("home", "learn", "open-lesson"),
        ("home", "puzzles", "open-puzzle"),
        ("home", "puzzles", "train"),
        ("home", "puzzles", "puzzle-calendar", "puzzle-of-day"),
        ("home",),
        ("games",),
    ],
)
def test_back_returns_to_the_game_from_any_screen(open_tab, steps):
    tab = open_tab(ONE)
    for step in "menu", *steps:
        tab.press(step)
    for _ in set(steps) - {"puzzle-calendar"}:  # A sheet gives its entry to the next screen.
        tab.back()
    assert (tab.game, tab.sheet, tab.has_left_the_site) == (ONE, None, False)


def test_back_closes_a_sheet_first_and_forward_and_reload_bring_it_back(tab):
    tab.start_from_play()
    game = tab.game
    tab.from_menu("players")
    tab.back()
    assert (tab.game, tab.sheet) == (game, None)
    tab.forward()
    tab.reload()
    assert (tab.game, tab.sheet) == (game, "Players")
    tab.back()
    tab.back()
    tab.back()
    assert (tab.game, tab.title) == (Game(), "Free your two bands first!")


def test_a_sheet_that_was_closed_costs_no_step(open_tab):
    tab = open_tab(ONE)
    tab.follow(OTHER)
    for close in tab.dismiss_sheet, lambda: tab.press("close"):
        tab.press("menu")
        close()
    tab.follow("#l1")
    seen = []
    for step in tab.back, tab.back, tab.forward, tab.forward:
        step()
        seen.append(tab.history.fragment()[:12])
    one, other = seen[1], seen[0]
    assert seen == [other, one, other, "#l1"]
    assert one != other


def test_a_move_made_after_a_sheet_is_there_after_back_and_forward_with_storage_full(open_tab):
    tab = open_tab(ONE)
    tab.storage.is_full = True
    tab.follow(OTHER)
    tab.press("menu")
    tab.press("close")
    tab.play(move := parse_action("d5-b4"))
    tab.back()
    tab.forward()
    assert tab.game == OTHER.play(move)


def test_a_tab_left_open_by_an_earlier_release_reloads_its_own_game(open_tab):
    tab = open_tab(ONE)
    [key] = tab.saves
    tab.follow(OTHER)
    tab.history.replace("", key)
    tab.reload()
    assert tab.game == ONE


def test_back_to_a_deleted_game_shows_it_without_saving_it_again(open_tab):
    tab = open_tab(ONE)
    tab.from_menu("games")
    tab.press("delete")
    tab.back()
    assert (tab.game, tab.saves) == (ONE, {})


@pytest.mark.parametrize("seed", range(12))
def test_after_any_steps_a_reload_shows_the_same(open_tab, seed):
    chance, tab = random.Random(seed), open_tab()
    tab.storage.is_full = seed % 4 == 0

    def press_any():
        within = "#sheet" if tab.sheet else "#game"
        names = {node.get("data-do") for node in tab.all(f"{within} [data-do]")}
        # These leave nothing for a reload to show. A solved puzzle reloads at its finish.
        skipped = {"try-out", "rename", "delete", "puzzle-idea"}
        tab.press(chance.choice(sorted(name for name in names - skipped if tab.buttons(name))))

    def play_any():
        if not tab.sheet and (moves := tab.game.position.legal_moves):
            tab.play(chance.choice(moves))

    def follow_any():
        tab.follow(chance.choice([ONE, OTHER, ONE.up_to(17), "#l2", LINKS[0], "#g1broken"]))

    for _ in range(25):
        chance.choice([press_any] * 4 + [play_any, follow_any, tab.back, tab.forward])()
        if chance.random() < 0.3:
            before = tab.game, tab.sheet, tab.page.session.seats, tab.history.fragment()
            tab.reload()
            assert (tab.game, tab.sheet, tab.page.session.seats, tab.history.fragment()) == before
