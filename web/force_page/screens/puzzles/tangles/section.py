"""The tangles' part of Puzzles: today's, the next, and the whole list."""

from force_core.drawing import board_svg
from force_core.drawing.markup import escape
from force_core.tangles import Tangle, daily
from force_page.language import tr
from force_page.screens.puzzles.overview import card_html
from force_page.screens.puzzles.tangles.progress import listed_links, next_tangle, number_of
from force_page.screens.puzzles.tangles.words import star_signs
from force_page.state.commands import DAILY_TANGLE, OPEN_TANGLE
from force_page.store.tangles import MOST_STARS, TangleResults
from force_page.ui.controls import paragraph, picture, runs
from force_page.ui.icons import icon
from force_page.ui.stars import stars_name


def tangles_html(results: TangleResults, today: int) -> str:
    link = daily(today).link
    board = picture(board_svg(Tangle.read(link).game))
    cards = card_html(
        DAILY_TANGLE, board, tr("Tangle of the day"), stars_name(results.of(link).stars)
    )
    if upcoming := next_tangle(results):
        name = tr("Tangle {number}", number=number_of(upcoming))
        cards += card_html(OPEN_TANGLE(upcoming), icon("star"), tr("Next tangle"), name)
    stars = {link: results.of(link).stars for link in listed_links()}
    tally = stars_name(sum(stars.values()), MOST_STARS * len(stars))
    cells = "".join(_cell(number, *each) for number, each in enumerate(stars.items(), start=1))
    return (
        f"<section class='puzzle-group' id='tangles'><h3>{escape(tr('Tangles'))}</h3>"
        + paragraph(tr("With one short band, put as many pegs in the way as you can."))
        + f"<div class='puzzle-cards'>{cards}</div>"
        f"<details class='puzzle-length'><summary><b>{escape(tr('All tangles'))}</b> "
        f"<small>{escape(tally)}</small></summary><div class='puzzle-grid'>{cells}</div></details>"
        "</section>"
    )


def _cell(number: int, link: str, stars: int) -> str:
    name = f"{tr('Tangle {number}', number=number)}, {stars_name(stars)}"
    return (
        f"<button type='button' {runs(OPEN_TANGLE(link))} aria-label='{escape(name)}'"
        f" class='{'solved' if stars == MOST_STARS else ''}'>"
        f"{number}<small>{star_signs(stars)}</small></button>"
    )
