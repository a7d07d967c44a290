"""Puzzles: opening one, defending it, and keeping count."""

from asyncio import sleep
from time import perf_counter

from pyscript import document, window

from force_core.puzzles import Puzzle
from force_page.browser.page import Page
from force_page.browser.thinker import thinker
from force_page.language import tr
from force_page.puzzles.progress import Progress, number_of, of_the_day
from force_page.puzzles.solving import Solving, Stage
from force_page.thinking.answers import as_move
from force_page.view.puzzle_list import puzzle_list_html

_LEAST_SECONDS = 0.85  # An instant answer would land while the player's move is still settling.
_DAY_IN_MINUTES = 24 * 60


class Puzzling:
    def __init__(self, page: Page) -> None:
        self._page, self._table = page, page.table
        self._progress = Progress(page.settings)
        self._embedded = bool(document.documentElement.hasAttribute("data-embed"))
        page.table.watchers.append(self._follow_attempt)
        page.commands |= {
            "puzzles": self._show_list,
            "open-puzzle": self._open,
            "next-puzzle": self._open_next,
            "restart-puzzle": lambda: self._open(self._solving.fragment),
            "retry-puzzle": lambda: self._solving.retry(self._table),
            "puzzle-hint": lambda: self._solving.hint(self._table),
        }

    @property
    def _solving(self) -> Solving:
        assert isinstance(self._table.guide, Solving)
        return self._table.guide

    def _show_list(self) -> None:
        progress, current = self._progress, self._table.guide.fragment
        daily, upcoming = of_the_day(_local_day()), progress.next_unsolved()
        markup = puzzle_list_html(progress.solved(), daily, upcoming, current)
        self._page.sheet.show(tr("Puzzles"), markup)

    def _open(self, link: str) -> None:
        puzzle = Puzzle.read(link)
        self._page.sheet.close()
        self._table.open(puzzle.game, guide=Solving(puzzle, number_of(puzzle.link), self._embedded))
        if puzzle.length > 1:
            thinker()  # Its Worker starts while the player looks at the board.

    def _open_next(self) -> None:
        if link := self._progress.next_unsolved(after=self._solving.fragment):
            self._open(link)
        else:
            self._show_list()

    def _follow_attempt(self) -> None:
        guide = self._table.guide
        if not isinstance(guide, Solving):
            return
        stage = guide.stage(self._table)
        if stage is Stage.AWAITING_DEFENCE:
            self._page.send_on_errand(self._defend(guide))
        elif stage is Stage.SOLVED and not self._embedded:
            self._progress.mark_solved(guide.fragment)

    async def _defend(self, guide: Solving) -> None:
        table, due = self._table, perf_counter() + _LEAST_SECONDS
        reply, winning = await thinker().ask("defend", table.shown, guide.moves_left(table))
        await sleep(max(0, due - perf_counter()))
        guide.defend(table, as_move(reply), as_move(winning) if winning else None)


def _local_day() -> int:
    """Today's date where the player is, in days from 1970."""
    now = window.Date.new()
    return int((now.getTime() / 60_000 - now.getTimezoneOffset()) // _DAY_IN_MINUTES)
