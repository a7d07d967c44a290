"""Stars in signs and in words, and a result to share."""

from force_core.tangles import daily
from force_page.language import tr
from force_page.screens.puzzles.daily.dates import date_name
from force_page.screens.puzzles.tangles.progress import number_of
from force_page.store.tangles import MOST_STARS


def star_signs(stars: int) -> str:
    return "★" * stars + "☆" * (MOST_STARS - stars)


def tangle_name(link: str, today: int) -> str:
    if link == daily(today).link:
        return tr("Tangle of the day")
    return tr("Tangle {number}", number=number) if (number := number_of(link)) else tr("Tangle")


def result_text(link: str, today: int, stars: int) -> str:
    """It says nothing of the band."""
    if link == daily(today).link:
        heading = tr("FORCE tangle, {date}", date=date_name(today))
    else:
        heading = f"FORCE · {tangle_name(link, today)}"
    return f"{heading}\n{star_signs(stars)}"
