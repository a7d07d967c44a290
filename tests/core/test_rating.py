import pytest

from force_core.rating import Rating


def test_the_worked_example_of_glickmans_paper():
    games = [(Rating(1400, 30), 1), (Rating(1550, 100), 0), (Rating(1700, 300), 0)]
    rating = Rating(1500, 200, 0.06).after_period(games)
    # The paper rounds at each step.
    assert rating.value == pytest.approx(1464.06, abs=0.01)
    assert rating.deviation == pytest.approx(151.52, abs=0.01)
    assert rating.volatility == pytest.approx(0.05999, abs=0.00001)


def test_the_expected_score_of_glickmans_paper_on_glicko():
    assert Rating(1400, 80).expected(Rating(1500, 150)) == pytest.approx(0.376, abs=0.001)


def test_a_period_without_games_only_adds_doubt_up_to_that_of_a_newcomer():
    rating = Rating(1600, 200).after_period([])
    assert (rating.value, rating.deviation) == (1600, pytest.approx(200.27, abs=0.01))
    assert Rating().after_period([]) == Rating()


def test_even_results_settle_a_rating_at_the_opponents():
    rating = Rating()
    assert rating.is_provisional
    for game in range(40):
        rating = rating.after(Rating(900, 50), game % 2)
    assert rating.value == pytest.approx(900, abs=40)
    assert not rating.is_provisional


def test_an_upset_raises_the_volatility_however_great_it_is():
    for value in (2500, 1e6):
        rating = Rating(1000, 40).after(Rating(value, 40), 1)
        assert rating.value > 1000
        assert rating.volatility > 0.06


def test_text_gives_the_same_rating_back():
    rating = Rating().after(Rating(1234, 56), 0.5)
    assert Rating.parse(str(rating)) == rating


@pytest.mark.parametrize("text", ["", "1500", "a b c", "nan 1 1", "1 -1 1", "1 1 0", "1 1 1 1"])
def test_other_text_is_refused(text):
    with pytest.raises(ValueError, match="is no rating"):
        Rating.parse(text)


def test_a_score_beyond_a_win_is_refused():
    with pytest.raises(ValueError, match="from 0 to 1"):
        Rating().after(Rating(), 2)
