"""How fast the board answers a finger on the most tangled games. See docs/performance.md."""

import argparse
import json
import sys
from itertools import pairwise
from math import ceil, dist

from benchmarks import ROOT
from benchmarks.browser import phone_boards, site_of
from benchmarks.report import Measure, comparison, table
from benchmarks.revision import add_against_option, in_turn
from benchmarks.stopwatch import Stopwatch
from force_cli.site.builder import site_files
from force_core import Game, Move, Position, read_record, write_link
from force_core.geometry import Point
from force_core.rules.band import Band
from force_core.rules.variant import CLASSIC
from harness import Board, Touch

GAMES = 4
MOVES_A_GAME = 10  # Bands only ever loosen, so later moves would flatter the figures.
STRIDE = 0.3  # Board units between two events: a brisk finger at 60 events a second.
PULL_TOUR = [(2.5, 2.5), (6.5, 2.5), (6.5, 6.5), (2.5, 6.5)]


def most_tangled_games(count: int) -> list[Game]:
    """The vector games whose bands start with the most contacts and whole turns."""

    def tangle(game: Game) -> int:
        bands = game.positions[CLASSIC.setup_length].bands
        return sum(1 + contact.turns for band in bands for contact in band.route.contacts)

    lines = (ROOT / "tests/vectors/games.jsonl").read_text(encoding="utf-8").splitlines()
    games = (read_record(json.loads(line)["record"]) for line in lines)
    return sorted(games, key=tangle, reverse=True)[:count]


def strides_along(corners: list[Point]) -> list[Point]:
    points: list[Point] = []
    for (x0, y0), (x1, y1) in pairwise(corners):
        count = ceil(dist((x0, y0), (x1, y1)) / STRIDE)
        parts = (step / count for step in range(1, count + 1))
        points += ((x0 + (x1 - x0) * part, y0 + (y1 - y0) * part) for part in parts)
    return points


class BoardBenchmark:
    def __init__(self, board: Board) -> None:
        self._board = board
        self._finger = Touch(board)
        self._stopwatch = Stopwatch(board)
        self._weaving = Measure("Weaving a band", target=8)
        self._pulling = Measure("Pulling a band", target=8)
        self._dragging = Measure("Dragging a peg, new ghost", target=8)
        self._moving = Measure("A move", target=16)
        self._snapping = Measure("A frame of the snap", target=16)
        self.measures = self._weaving, self._pulling, self._dragging, self._moving, self._snapping

    def open(self, game: Game) -> None:
        """Load the page afresh, with the game's pegs placed."""
        self._board.open(write_link(game.up_to(CLASSIC.pegs)))

    def play(self, game: Game, index: int) -> None:
        """Lay the band, or make the move, that is the game's action `index`."""
        action, after = game.actions[index], game.positions[index + 1]
        if isinstance(action, Move):
            self._move(game.positions[index], action)
        else:
            self._weave(after.bands[-1])
            self._pull(after.bands[-1])
            self._finger.tap(self._board.page.locator("[data-do='lay-band']"))
        # A gesture that the page ignored would be timed as very fast.
        expected = sorted(str(band.route) for band in after.bands)
        assert sorted(self._board.routes) == expected, f"the page did not play {action}"

    def _weave(self, band: Band) -> None:
        self._finger.down(band.route.start)
        with self._stopwatch.timing(pointermove=self._weaving):
            self._finger.move(*strides_along(band.shape.outline()))
        self._finger.up()

    def _pull(self, band: Band) -> None:
        """Carry the draft round the board from its middle peg, then leave it as it was."""
        contacts = band.route.contacts
        grip = contacts[len(contacts) // 2].peg
        self._finger.down(grip)
        with self._stopwatch.timing(pointermove=self._pulling):
            self._finger.move(*strides_along([grip, *PULL_TOUR]))
        assert self._board.page.locator(".ghost").count(), "the band was not pulled"
        self._finger.cancel()

    def _move(self, position: Position, move: Move) -> None:
        """Every event lands on another target, so each one has a new ghost to work out."""
        rivals = [m for m in position.legal_moves if m.source == move.source and m != move]
        self._finger.down(move.source)
        with self._stopwatch.timing(pointermove=self._dragging):
            self._finger.move(*(rival.target for rival in rivals), move.target)
        assert self._board.page.locator(".ghost").count(), "no ghost was shown"
        with self._stopwatch.timing(pointerup=self._moving, frame=self._snapping):
            self._finger.up()
            # A locator would poll on frames, and compete with the ones being timed.
            self._board.page.wait_for_function("!document.querySelector('.snapping')", polling=100)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    add_against_option(parser)
    parser.add_argument("--games", type=int, default=GAMES, choices=range(1, 25), metavar="N")
    options = parser.parse_args()
    sites = [site_files(), site_of(options.against)] if options.against else [site_files()]
    with phone_boards(sites) as boards:
        benchmarks = [BoardBenchmark(board) for board in boards]
        for game in most_tangled_games(options.games):
            for benchmark in benchmarks:
                benchmark.open(game)
            for index in range(
                CLASSIC.pegs, min(len(game.actions), CLASSIC.setup_length + MOVES_A_GAME)
            ):
                for benchmark in in_turn(benchmarks, index):
                    benchmark.play(game, index)
    ours = benchmarks[0].measures
    print(table(ours))
    if options.against:
        theirs = benchmarks[1].measures
        print(f"\n{options.against}\n{table(theirs)}")
        print(f"\nThis tree over {options.against} (below 1 is faster)\n{comparison(ours, theirs)}")
    return 0 if all(measure.met for measure in ours) else 1


if __name__ == "__main__":
    sys.exit(main())
