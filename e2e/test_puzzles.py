"""The puzzle of the day goes by the browser's own clock and time zone."""

from datetime import datetime

from force_core.puzzles import Puzzle, daily
from harness import Board, Panel


def test_the_day_is_local(new_context, site_url):
    context = new_context(timezone_id="Pacific/Auckland")
    # There, it is already the next day: day 20,000.
    context.clock.set_fixed_time(datetime.fromisoformat("2024-10-03T20:00Z"))
    board = Board(context.new_page(), site_url).open()
    Panel(board).visit("puzzles")
    board.page.get_by_text("Puzzle of the day").click()
    board.expect(Puzzle.read(daily(20_000).link).game)
