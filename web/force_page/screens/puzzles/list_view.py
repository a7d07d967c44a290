"""The list of every puzzle."""

from force_core.drawing.markup import escape
from force_core.puzzles import links_by_length
from force_page.language import tr, trn
from force_page.screens.puzzles.progress import LINKS, number_of
from force_page.screens.puzzles.words import length_name
from force_page.state.commands import OPEN_PUZZLE
from force_page.ui.controls import Button, paragraph, row, runs
from force_page.ui.icons import icon


def puzzle_list_html(solved: set[str], upcoming: str | None) -> str:
    """Puzzles are given by their links."""
    top = paragraph(tr("You have solved every puzzle. Bravo!"), "lead")
    if upcoming:
        top = row(Button(OPEN_PUZZLE(upcoming), tr("Next puzzle"), "puzzle"))
    groups = "".join(_group(length, solved) for length in links_by_length())
    return (
        f"<section class='puzzle-group'><h3>{escape(tr('All puzzles'))}</h3>{top}{groups}</section>"
    )


def _name(link: str, solved: set[str]) -> str:
    if link in solved:
        return tr("Puzzle {number}, solved", number=number_of(link))
    return tr("Puzzle {number}", number=number_of(link))


def _group(length: int, solved: set[str]) -> str:
    links = links_by_length()[length]
    count = len(solved.intersection(links))
    tally = trn("{count} of {total} solved", "{count} of {total} solved", count, total=len(links))
    cells = "".join(
        f"<button type='button' {runs(OPEN_PUZZLE(link))}"
        f" class='{'solved' if link in solved else ''}' aria-label='{escape(_name(link, solved))}'"
        ">"
        f"{number}{icon('check') if link in solved else ''}</button>"
        for number, link in enumerate(links, start=LINKS.index(links[0]) + 1)
    )
    return (
        f"<details class='puzzle-length'><summary>"
        f"<b>{escape(length_name(length))}</b> "
        f"<small>{escape(tally)}</small></summary><div class='puzzle-grid'>{cells}</div></details>"
    )
