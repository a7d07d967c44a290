"""All the processor time that a gesture costs, beside another commit's. See docs/performance.md."""

import argparse
import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from benchmarks.board import GAMES, MOVES_A_GAME, most_tangled_games, strides_along
from benchmarks.browser import phone_boards, site_of
from benchmarks.revision import in_turn
from benchmarks.stopwatch import ProcessorClock
from force_cli.site.builder import site_files
from force_cli.site.sources import Files
from force_core import Game, Move, Position, write_link
from force_core.geometry import Point
from force_core.rules.band import Band
from force_core.rules.variant import CLASSIC
from harness import Board, Touch

TARGET_RATIO = 0.6
WEAVE, MOVE = "Weaving a band", "Dragging a peg and moving"
# A timer, since a wait on frames would itself make the browser draw them.
UNTIL_QUIET = """async () => {
    const pause = wait => new Promise(done => setTimeout(done, wait));
    do await pause(350);
    while (document.querySelector(".snapping")
        || document.getAnimations().some(animation => animation.playState == "running"));
}"""


class GestureCosts:
    def __init__(self, board: Board) -> None:
        self._board, self._finger = board, Touch(board)
        self.milliseconds: dict[str, float] = {WEAVE: 0, MOVE: 0}
        self.counts = Counter[str]()

    def open(self, game: Game) -> None:
        self._board.open(write_link(game.up_to(CLASSIC.pegs)))

    def play(self, game: Game, index: int) -> None:
        action, after = game.actions[index], game.positions[index + 1]
        if isinstance(action, Move):
            self._drag(MOVE, [action.source, action.target])
        else:
            self._weave(after.bands[-1])
        self._check(after)

    def _weave(self, band: Band) -> None:
        self._drag(WEAVE, band.shape.outline())
        self._finger.tap(self._board.page.locator("[data-do='lay-band']"))

    def _drag(self, name: str, corners: list[Point]) -> None:
        first, *rest = self._board.pixels([corners[0], *strides_along(corners)])
        with self._timing(name):
            self._finger.drag(first, *rest, steps=1)

    def _check(self, position: Position) -> None:
        """A gesture that the page ignored would be timed as very cheap."""
        expected = sorted(str(band.route) for band in position.bands)
        assert sorted(self._board.routes) == expected, "the page did not play the action"

    @contextmanager
    def _timing(self, name: str) -> Iterator[None]:
        self._board.page.evaluate(UNTIL_QUIET)
        clock = ProcessorClock(self._board.devtools)
        yield
        self._board.page.evaluate(UNTIL_QUIET)
        self.milliseconds[name] += clock.elapsed()
        self.counts[name] += 1


def compare(ours: Files, theirs: Files, games: int) -> bool:
    """Prints the mean costs, and says whether both targets are met."""
    with phone_boards([ours, theirs]) as boards:
        new, old = both = [GestureCosts(board) for board in boards]
        for game in most_tangled_games(games):
            for costs in both:
                costs.open(game)
            end = min(len(game.actions), CLASSIC.setup_length + MOVES_A_GAME)
            for index in range(CLASSIC.pegs, end):
                for costs in in_turn(both, index):
                    costs.play(game, index)
    print(f"{'mean milliseconds':<28}{'samples':>8}{'ours':>8}{'theirs':>8}{'ratio':>8}")
    ratios = {name: new.milliseconds[name] / old.milliseconds[name] for name in new.counts}
    for name, count in new.counts.items():
        means = "".join(f"{costs.milliseconds[name] / count:8.0f}" for costs in both)
        verdict = "met" if ratios[name] <= TARGET_RATIO else "MISSED"
        print(f"{name:<28}{count:8}{means}{ratios[name]:8.2f}  target {TARGET_RATIO}: {verdict}")
    return max(ratios.values()) <= TARGET_RATIO


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--against", metavar="REV", default="9f3212a", help="the other commit")
    parser.add_argument("--games", type=int, default=GAMES, choices=range(1, 25), metavar="N")
    options = parser.parse_args()
    return 0 if compare(site_files(), site_of(options.against), options.games) else 1


if __name__ == "__main__":
    sys.exit(main())
