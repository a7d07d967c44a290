"""The sheet that lists every puzzle."""

from force_core.drawing.markup import escape
from force_core.puzzles import links_by_length
from force_page.features.puzzles.commands import OPEN_PUZZLE
from force_page.features.puzzles.progress import LINKS, number_of
from force_page.features.puzzles.words import length_name
from force_page.language import tr, trn
from force_page.state.commands import PUZZLES
from force_page.ui.controls import Button, paragraph, row, runs
from force_page.ui.icons import icon


def puzzle_list_html(solved: set[str], upcoming: str | None, current: str) -> str:
    """Puzzles are given by their links. `current` is the one on the board."""
    back = Button(PUZZLES, tr("Puzzles"), "previous")
    if upcoming:
        top = row(back, Button(OPEN_PUZZLE(upcoming), tr("Next puzzle"), style="primary"))
    else:
        top = row(back) + paragraph(tr("You have solved every puzzle. Bravo!"), "lead")
    return top + "".join(_group(length, solved, current, upcoming) for length in links_by_length())


def _name(link: str, solved: set[str]) -> str:
    if link in solved:
        return tr("Puzzle {number}, solved", number=number_of(link))
    return tr("Puzzle {number}", number=number_of(link))


def _group(length: int, solved: set[str], current: str, upcoming: str | None) -> str:
    links = links_by_length()[length]
    is_open = (current if current in LINKS else upcoming) in links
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
        f"<details class='puzzle-length'{' open' if is_open else ''}><summary>"
        f"<b>{escape(length_name(length))}</b> "
        f"<small>{escape(tally)}</small></summary><div class='puzzle-grid'>{cells}</div></details>"
    )
