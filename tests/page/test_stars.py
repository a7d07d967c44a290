"""The row of stars."""

from force_page.ui.stars import stars_html


def test_the_earned_stars_are_filled_and_named():
    row = stars_html(2)
    assert (row.count("'earned'"), row.count("'unearned'")) == (2, 1)
    assert "aria-label='2 stars out of 3'" in row
