"""Training: the rating, the choice of puzzle, and missed ones coming back."""

import pytest

from fake_browser import MemoryStorage, store_of
from fake_browser.solving import go_wrong, on_board, solve
from force_core.puzzles import Entry, Theme, collection, daily
from force_core.rating import Rating
from force_page.screens.puzzles.progress import entry_of
from force_page.screens.puzzles.training.choosing import next_puzzle
from force_page.screens.puzzles.training.rating import FIRST_RATING, rating_of
from force_page.screens.puzzles.words import theme_title
from force_page.store.training import TrainingResult

POOL = [Entry(f"#{rating}", 2, Theme.REACH, rating) for rating in range(600, 2500, 50)]


def train(tab, theme="any"):
    tab.visit("puzzles")
    tab.press("train", theme)
    return entry_of(on_board(tab))


def results(storage):
    return store_of(storage).training_results.all()


def after_one(entry, score):
    return round(FIRST_RATING.after(Rating(entry.rating, 100), score).value)


class Trainee:
    def __init__(self):
        self.results, self.day = [], 0

    def play(self, *outcomes):
        """Gives the ratings of the puzzles that were offered."""
        offered = []
        for is_clean in outcomes:
            entry = next_puzzle(POOL, self.results, (), self.day)
            result = TrainingResult(len(self.results), self.day, entry.link, is_clean, entry.rating)
            self.results.append(result)
            offered.append(entry.rating)
        return offered


def test_puzzles_get_harder_with_success_and_easier_with_failure():
    rising, falling = Trainee().play(*[True] * 4), Trainee().play(*[False] * 4)
    assert rising[0] == falling[0] == 1000
    assert rising == sorted(set(rising))
    assert falling[:3] == [1000, 900, 800]


def test_a_first_miss_costs_under_150_points():
    trainee = Trainee()
    trainee.play(False)
    assert 0 < FIRST_RATING.value - rating_of(trainee.results).value < 150


def test_a_miss_returns_after_three_others_and_then_daily_until_it_is_clean():
    trainee = Trainee()
    first, *others, again = trainee.play(False, True, True, True, False)
    assert again == first not in others
    assert first not in trainee.play(*[True] * 5)
    for is_clean in False, True:
        trainee.day += 1
        assert trainee.play(is_clean, True)[0] == first
    trainee.day += 1
    assert first not in trainee.play(*[True] * 5)


def test_misses_take_turns_with_new_puzzles():
    trainee = Trainee()
    missed = trainee.play(False, False)
    trainee.day += 1
    offered = trainee.play(*[True] * 4)
    assert offered[::2] == missed
    assert not set(offered[1::2]) & set(missed)


def test_when_all_are_solved_the_one_met_longest_ago_is_next():
    trainee = Trainee()
    offered = trainee.play(*[True] * len(POOL))
    assert (len(set(offered)), trainee.play(True, True)) == (len(POOL), offered[:2])


def test_a_clean_solution_raises_the_rating_once_and_reveals_the_theme(tab):
    entry = train(tab)
    assert tab.detail.startswith("Your rating is 1200.")
    assert theme_title(entry.theme) not in tab.text("#game")
    solve(tab)
    rating = after_one(entry, 1)
    tab.reload()
    assert tab.title == f"Solved! Rating {rating} (+{rating - 1200})"
    assert theme_title(entry.theme) in tab.detail
    tab.press("restart-puzzle")
    tab.press("hint")
    solve(tab)
    assert len(results(tab.storage)) == 1

    tab.press("train")
    assert entry_of(on_board(tab)).rating > entry.rating
    assert tab.detail.startswith(f"Your rating is {rating}.")
    tab.back()
    assert (on_board(tab), tab.title) == (entry.link, f"Solved! Rating {rating} (+{rating - 1200})")


@pytest.mark.parametrize("slip", ["hint", "wrong move"])
def test_a_slip_is_a_miss_and_its_return_is_not_rated(tab, slip):
    entry = train(tab)
    score = f"Rating {after_one(entry, 0)} (−{1200 - after_one(entry, 0)})"
    if slip == "hint":
        tab.press("hint")
        assert tab.detail.endswith(f"A hint counts as a miss. {score}.")
    else:
        go_wrong(tab)
        assert score in tab.detail
        tab.press("retry-puzzle")
        tab.press("hint")
        assert tab.detail.endswith(("But where to?", "But which?"))
    tab.reload()
    solve(tab)
    assert tab.title == f"Solved! Rating {after_one(entry, 0)}"
    tab.clock.day += 1
    assert train(tab) == entry
    assert "not rated" in tab.detail
    solve(tab)
    assert round(rating_of(results(tab.storage)).value) == after_one(entry, 0)
    tab.clock.day += 1
    assert train(tab) != entry


def test_a_miss_outside_training_is_not_rated_but_comes_back(open_tab):
    tab = open_tab(collection()[0].link)
    tab.press("hint")
    tab.clock.day += 1
    assert train(tab) == collection()[0]
    assert rating_of(results(tab.storage)) == FIRST_RATING


def test_a_chosen_theme_is_named_and_kept_and_counts_its_solved(tab):
    theme = collection()[0].theme
    assert train(tab, theme).theme is theme
    assert tab.detail.startswith(theme_title(theme))
    solve(tab)
    tab.reload()
    tab.press("train")
    assert entry_of(on_board(tab)).theme is theme
    tab.press("puzzles")
    total = sum(entry.theme is theme for entry in collection())
    assert tab.text(f"#place-body [data-with='{theme}'] small") == f"1 of {total} solved"


def test_training_passes_over_solved_puzzles_and_todays(tab):
    first = train(tab)
    tab.storage[f"setting:puzzle:{first.link}"] = "solved"
    assert train(tab) != first
    days = {daily(day): day for day in range(365)}
    while (offered := train(tab)) not in days:
        tab.storage[f"setting:puzzle:{offered.link}"] = "solved"
    tab.clock.day = days[offered]
    assert train(tab) != daily(tab.clock.day)


def test_two_tabs_on_one_puzzle_rate_only_the_first_result(tab, open_tab):
    entry, other = train(tab), open_tab(storage=tab.storage)
    assert train(other) == entry
    other.press("hint")
    solve(tab)
    assert round(rating_of(results(tab.storage)).value) == after_one(entry, 0)


def test_merged_devices_agree_and_count_each_puzzle_once():
    phone, laptop = MemoryStorage(), MemoryStorage()
    a, b, c = (TrainingResult(time, 0, f"#{time}", time != 2, 1400) for time in (1, 2, 3))
    for storage, own in (phone, [a, c]), (laptop, [b, a._replace(time=4, is_clean=False)]):
        for result in own:
            store_of(storage).training_results.record(result.time, result)
    for here, there in [(phone, laptop), (laptop, phone)] * 2:
        for name, text in there.items():
            store_of(here).add_entry(name, text)
    assert rating_of(results(phone)) == rating_of(results(laptop)) == rating_of([a, b, c])
    assert rating_of([a, b, c]) != rating_of([a, c])


@pytest.mark.parametrize(
    "text", ["?", "7", "[]", '[1, 1, 1, "x"]', "[1e999, 1, 1, 1]", "[1, 1, 1, NaN]"]
)
def test_a_damaged_result_is_left_out(text):
    assert results(MemoryStorage({"setting:training:1:#p": text})) == []


def test_training_goes_on_when_storage_is_full(tab):
    tab.storage.is_full = True
    entry = train(tab)
    solve(tab)
    assert str(after_one(entry, 1)) in tab.title
    assert train(tab) != entry
