"""A start with everything cached, and Home's demonstration. See docs/performance.md."""

import argparse
import sys
from statistics import median

from benchmarks.board import most_tangled_games
from benchmarks.browser import phone_boards, site_of
from benchmarks.revision import in_turn
from benchmarks.start import WATCH, judge
from benchmarks.stopwatch import ProcessorClock
from force_cli.site.builder import site_files
from force_cli.site.sources import Files
from force_core import write_link
from force_core.rules.variant import CLASSIC
from harness import Board

TARGET_RATIO = 0.75
TARGET_SHARE_OF_A_CORE = 0.1
DEMONSTRATION_MS = 22_000  # One whole loop.
REST_MS = 400  # The service worker checks its files after each start.


def start(board: Board) -> float:
    """The time until the page takes input."""
    board.page.goto(board.site_url)
    milliseconds, _ = board.page.evaluate("started")
    board.page.wait_for_selector("html[data-offline]", state="attached")
    board.page.wait_for_timeout(REST_MS)
    board.page.goto("about:blank")  # Or it would animate while the other page is timed.
    return float(milliseconds)


def compare_starts(name: str, boards: list[Board], repeats: int) -> bool:
    times: dict[Board, list[float]] = {board: [] for board in boards}
    for turn in range(repeats + 1):
        for board in in_turn(boards, turn):
            times[board].append(start(board))
    ours, theirs = (median(times[board][1:]) for board in boards)  # The first fills the cache.
    print(f"{name}: median {ours:.0f} ms, beside {theirs:.0f} ms")
    return judge("  ratio", ours / theirs, TARGET_RATIO)


def demonstration_share(board: Board) -> float:
    board.open()
    board.page.wait_for_timeout(REST_MS)
    clock = ProcessorClock(board.devtools)
    board.page.wait_for_timeout(DEMONSTRATION_MS)
    return clock.elapsed() / DEMONSTRATION_MS


def compare(ours: Files, theirs: Files, repeats: int) -> bool:
    with phone_boards([ours, theirs]) as boards:
        for board in boards:
            board.page.add_init_script(WATCH)
        results = [compare_starts("To Home", boards, repeats)]
        results += [judge("Demonstration", demonstration_share(boards[0]), TARGET_SHARE_OF_A_CORE)]
        game = most_tangled_games(1)[0].up_to(CLASSIC.setup_length + 4)
        for board in boards:
            board.open(write_link(game)).page.goto("about:blank")
        results += [compare_starts("To a saved game", boards, repeats)]
        for board in boards:
            board.open().expect(game)
    return all(results)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--against", metavar="REV", default="9f3212a", help="the other commit")
    parser.add_argument("--repeats", type=int, default=10, choices=range(1, 100), metavar="N")
    options = parser.parse_args()
    return 0 if compare(site_files(), site_of(options.against), options.repeats) else 1


if __name__ == "__main__":
    sys.exit(main())
