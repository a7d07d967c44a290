"""What the race aids add to the Python's cost of weaving a band. See docs/performance.md."""

import sys
from time import process_time

from benchmarks.board import GAMES, most_tangled_games, strides_along
from fake_browser.tab import Tab
from force_core import Game

TARGET_RATIO = 1.2


def weaving_seconds(game: Game, has_aids: bool) -> float:
    tab, seconds = Tab(game.up_to(game.variant.pegs)), 0.0
    if not has_aids:
        tab.change_setting("race-aids")
    for band in game.positions[game.setup_length].bands:
        corners = band.shape.outline()
        strides = list(strides_along(corners))
        start = process_time()
        tab.drag(corners[0], *strides)
        seconds += process_time() - start
        tab.press("lay-band")
    assert tab.game == game.up_to(game.setup_length), "the page did not lay the bands"
    tab.close()
    return seconds


def main() -> int:
    warm_up, *games = most_tangled_games(3 * GAMES + 1)
    weaving_seconds(warm_up, has_aids=True)
    seconds = {True: 0.0, False: 0.0}
    for number, game in enumerate(games):
        for has_aids in (True, False) if number % 2 else (False, True):
            seconds[has_aids] += weaving_seconds(game, has_aids)
    ratio = seconds[True] / seconds[False]
    print(f"{4 * len(games)} bands: aids on {seconds[True]:.2f} s, off {seconds[False]:.2f} s")
    print(f"Ratio {ratio:.2f}, target {TARGET_RATIO}")
    return int(ratio > TARGET_RATIO)


if __name__ == "__main__":
    sys.exit(main())
