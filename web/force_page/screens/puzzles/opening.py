"""Which puzzle an address or a button leads to, and how far into it."""

from force_core.puzzles import Puzzle, daily
from force_page.page import Page
from force_page.screens.puzzles.bookmark import Bookmark
from force_page.screens.puzzles.puzzle_screen import PuzzleScreen
from force_page.screens.puzzles.training.trainer import Training
from force_page.screens.puzzles.visit import PuzzleVisit
from force_page.state import commands
from force_page.state.address import Address
from force_page.store.daily_record import DailyRecord


def open_puzzle(page: Page, where: Address) -> PuzzleScreen:
    """Raises a `Refusal` for a link that is no puzzle."""
    clock, attempts = page.platform.clock, page.store.attempts
    record, visit = DailyRecord(page.store, clock), PuzzleVisit(clock.now())
    if where.name == commands.DAILY_PUZZLE.name:
        return _of_day(page, record, record.due_day())
    if where.name == commands.OPEN_DAY.name:
        return _of_day(page, record, min(int(where.detail), clock.today()))
    if where.name == commands.TRAIN.name:
        training = Training(page)
        link = training.next_link(where.detail)
        moves = attempts.of(link) if training.is_new(link) else ()  # A return starts afresh.
        return PuzzleScreen(page, Puzzle.read(link), visit._replace(training=where.detail), moves)
    puzzle = Puzzle.read(where.fragment or where.detail)
    if page.is_embedded:
        return PuzzleScreen(page, puzzle, visit, ())
    stored = attempts.of(puzzle.link)
    if mark := Bookmark.read(where.detail):
        moves = mark.shown if mark.based_on == stored else stored
        return PuzzleScreen(page, puzzle, mark.visit, moves)
    for day in clock.today(), record.due_day():
        if daily(day).link == puzzle.link:
            return _of_day(page, record, day)  # A friend's result leads here.
    return PuzzleScreen(page, puzzle, visit, stored)


def _of_day(page: Page, record: DailyRecord, day: int) -> PuzzleScreen:
    link = daily(day).link
    moves = page.store.attempts.of(link) if record.steps(day) else ()
    return PuzzleScreen(page, Puzzle.read(link), PuzzleVisit(page.platform.clock.now(), day), moves)
