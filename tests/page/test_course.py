"""The course's slope, its games, and its stars."""

from functools import cache
from itertools import pairwise

import pytest
from benchmarks.course import measure

from fake_browser import MemoryStorage, store_of
from force_core import parse_action
from force_core.rules.race import pegs_to_clear, pegs_to_clear_after
from force_page.screens.learn.course import STEPS, Chapter, words
from force_page.screens.learn.progress import stars_of
from page.learning import play_out, win

BY_NUMBER = {step.number: step for step in STEPS}
GAMES = [step for step in STEPS if step.is_game]


@cache
def figures(step):
    return measure(step.game, step.opponent)


def test_every_step_has_its_own_number_and_the_chapters_come_in_order():
    assert sorted(step.number for step in STEPS) == list(range(1, len(STEPS) + 1))
    chapters = [step.chapter for step in STEPS]
    assert chapters == sorted(chapters, key=list(Chapter).index)
    assert STEPS[-1].game.variant.is_classic
    assert not STEPS[-1].game.actions


def test_no_step_has_over_two_pegs_more_to_clear_than_the_hardest_before_it():
    counts = [
        figures(step).pegs if step.is_game else pegs_to_clear(step.game.position, 1)
        for step in STEPS
    ]
    assert counts[0] <= 2
    assert all(count <= max(counts[:index]) + 2 for index, count in enumerate(counts) if index)


def test_the_model_wins_the_first_game_and_meets_no_cliff():
    wins = [figures(step).wins for step in GAMES]
    assert wins[0] >= 85
    assert all(before - after <= 15 for before, after in pairwise(wins))


def test_a_games_par_is_the_one_measured():
    assert [step.par for step in GAMES] == [figures(step).par for step in GAMES]


def test_the_spare_is_not_spoken_of_in_the_first_ten_steps():
    places = [step.place for step in STEPS if "spare" in " ".join(words(step))]
    assert len(places) == 1
    assert places[0] > 10


def stars_shown(tab):
    return len(tab.all(".star-row .earned"))


@pytest.mark.parametrize(("wrong_tries", "stars"), [(0, 3), (1, 2), (2, 2), (3, 1)])
def test_wrong_tries_cost_stars_even_across_a_reload(open_tab, wrong_tries, stars):
    tab = open_tab("#l6")
    for _ in range(wrong_tries):
        tab.play(parse_action("f6-d6"))
    tab.reload()
    tab.play(parse_action("f6-h5"))
    assert stars_shown(tab) == stars_of(tab.page.store, BY_NUMBER[6]) == stars


def test_being_shown_counts_as_one_try_and_the_best_stars_stay(open_tab):
    storage = MemoryStorage()
    for presses, shown, best in (3, 2, 2), (0, 3, 3), (1, 2, 3):
        tab = open_tab("#l6", storage=storage)
        for _ in range(presses):
            tab.press("show-answer")
        tab.play(parse_action("f6-h5"))
        assert (stars_shown(tab), stars_of(store_of(storage), BY_NUMBER[6])) == (shown, best)


def test_a_lesson_passed_before_there_were_stars_has_one():
    store = store_of(MemoryStorage({"setting:lessons": "1 2", "setting:stars:2": "9"}))
    assert [stars_of(store, BY_NUMBER[number]) for number in (1, 2, 3)] == [1, 1, 0]
    for text in "2", "3", "1":
        store.add_entry("setting:stars:2", text)
    assert stars_of(store, BY_NUMBER[2]) == 3


def test_a_won_game_earns_stars_by_its_moves_and_leads_on(open_tab):
    step = GAMES[0]
    tab = open_tab(step.fragment)
    assert f"Win in {step.par} moves" in tab.detail
    win(tab)
    assert len(tab.game.actions) - len(step.game.actions) == 2 * step.par - 1
    assert stars_shown(tab) == stars_of(tab.page.store, step) == 3
    assert tab.all("#ending .primary")[0].get("data-with") == STEPS[step.place].fragment
    assert not tab.page.store.results.all()


def test_a_hint_counts_as_a_move(open_tab):
    tab = open_tab(GAMES[0].fragment)
    tab.press("hint")
    tab.wait()
    win(tab)
    assert stars_shown(tab) == 2


def test_a_lost_game_earns_nothing_and_starts_again_with_the_same_colour(open_tab):
    step = GAMES[2]
    tab = open_tab(step.fragment)

    def worst(at):
        def deficit(move):
            return pegs_to_clear_after(at, move, 1) - pegs_to_clear_after(at, move, 2)

        return max(at.legal_moves, key=deficit)

    play_out(tab, worst)
    assert tab.game.position.outcome.winner == 2
    assert stars_shown(tab) == stars_of(tab.page.store, step) == 0
    assert tab.all("#ending .primary")[0].get("data-do") == "rematch"
    tab.press("rematch")
    assert (tab.game, tab.page.session.seats.lone_player) == (step.game, 1)


def test_a_game_goes_on_after_a_reload(open_tab):
    step = GAMES[2]
    tab = open_tab(step.fragment)
    tab.play(move := step.game.position.legal_moves[0])
    tab.reload()
    tab.wait()
    assert tab.game.actions[len(step.game.actions) :][:-1] == (move,)
