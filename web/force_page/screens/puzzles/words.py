"""Phrases that several parts of the puzzles use."""

from force_core.puzzles.themes import Theme, theme_name
from force_core.rating import Rating
from force_page.language import in_use, tr, trn


def length_name(length: int) -> str:
    return trn("Win in {count} move", "Win in {count} moves", length)


def rating_name(rating: Rating) -> str:
    return tr("Rating {rating}", rating=round(rating.value))


def theme_title(theme: Theme) -> str:
    return theme_name(theme, in_use())
