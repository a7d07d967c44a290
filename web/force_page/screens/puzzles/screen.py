"""Puzzles: today's, training, the calendar, the themes, the whole list, and tangles."""

from force_page.page import Page
from force_page.place import Place
from force_page.screens.puzzles.list_view import puzzle_list_html
from force_page.screens.puzzles.overview import overview_html
from force_page.screens.puzzles.progress import next_unsolved, solved_links
from force_page.screens.puzzles.tangles.section import tangles_html
from force_page.screens.puzzles.training.rating import rating_of
from force_page.state.commands import PUZZLES
from force_page.store.daily_record import DailyRecord


class PuzzlesScreen(Place):
    def __init__(self, page: Page) -> None:
        super().__init__(page, PUZZLES)

    def html(self) -> str:
        store, clock = self.page.store, self.page.platform.clock
        rating, solved = rating_of(store.training_results.all()), solved_links(store.solved_puzzles)
        return (
            overview_html(DailyRecord(store, clock), clock.today(), rating, solved)
            + tangles_html(store.tangle_results, clock.today())
            + puzzle_list_html(solved, next_unsolved(store.solved_puzzles))
            + self.page.storage_note.html()
        )
