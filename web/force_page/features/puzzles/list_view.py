"""The sheet of puzzles: today's, the next unsolved, and all of them."""

from force_core.drawing import board_svg
from force_core.drawing.markup import escape
from force_core.puzzles import Puzzle, links_by_length
from force_page.features.puzzles.progress import LINKS, number_of
from force_page.language import tr, trn
from force_page.state.commands import CommandWith
from force_page.ui.controls import paragraph, picture, runs
from force_page.ui.icons import icon

OPEN_PUZZLE = CommandWith("open-puzzle", str)


def puzzle_list_html(solved: set[str], daily: str, upcoming: str | None, current: str) -> str:
    """Puzzles are given by their links. `current` is the one on the board."""
    cards = _card(tr("Next puzzle"), upcoming, solved) if upcoming else ""
    cards += _card(tr("Puzzle of the day"), daily, solved)
    praise = "" if upcoming else paragraph(tr("You have solved every puzzle. Bravo!"), "lead")
    groups = "".join(_group(length, solved, current) for length in links_by_length())
    return f"{praise}<div class='puzzle-cards'>{cards}</div>{groups}"


def _length_name(length: int) -> str:
    return trn("Win in {count} move", "Win in {count} moves", length)


def _name(link: str, solved: set[str]) -> str:
    if link in solved:
        return tr("Puzzle {number}, solved", number=number_of(link))
    return tr("Puzzle {number}", number=number_of(link))


def _card(title: str, link: str, solved: set[str]) -> str:
    puzzle = Puzzle.read(link)
    return (
        f"<button type='button' {runs(OPEN_PUZZLE(link))}>"
        f"{picture(board_svg(puzzle.game))}<b>{escape(title)}</b>"
        f"<small>{escape(_name(link, solved))}</small>"
        f"<small>{escape(_length_name(puzzle.length))}</small></button>"
    )


def _group(length: int, solved: set[str], current: str) -> str:
    links = links_by_length()[length]
    count = len(solved.intersection(links))
    tally = trn("{count} of {total} solved", "{count} of {total} solved", count, total=len(links))
    cells = "".join(
        f"<button type='button' {runs(OPEN_PUZZLE(link))}"
        f" class='{'solved' if link in solved else ''}' aria-label='{escape(_name(link, solved))}'"
        f" aria-current='{str(link == current).lower()}'>"
        f"{number}{icon('check') if link in solved else ''}</button>"
        for number, link in enumerate(links, start=LINKS.index(links[0]) + 1)
    )
    return (
        f"<section class='puzzle-group'><h3>{escape(_length_name(length))}</h3>"
        f"<small>{escape(tally)}</small><div class='puzzle-grid'>{cells}</div></section>"
    )
