"""What each step of handicap is worth, between two levels, on the quick starts of the page."""

import argparse
from math import sqrt
from random import Random
from statistics import fmean, stdev

from force_core.engine.fast.states import after, state_of, steps, terminal_value
from force_core.engine.search.levels import choose_step
from force_core.engine.search_task import Budget, finish
from force_core.engine.setup.quick_start import make_quick_start
from force_core.rules.handicap import Handicap, with_handicap
from force_core.rules.position import Position
from force_core.rules.variant import CLASSIC

PAIRINGS = (2, 1), (3, 2), (3, 1)
BUDGET = Budget(nodes=1000)


def play(position: Position, levels: tuple[int, int], random: Random) -> float:
    """Player 1's points from one game."""
    state, plies = state_of(position), 0
    while not terminal_value(state) and steps(state):
        step = finish(choose_step(state, levels[plies % 2], BUDGET, random.getrandbits(32)))
        state, plies = after(state, *step), plies + 1
    return (1 + (-terminal_value(state) if plies % 2 else terminal_value(state))) / 2


def score(position: Position, side: int, strong: int, weak: int, games: int) -> float:
    """The stronger level's mean score, when it plays `side`."""
    levels, random = (strong, weak) if side == 1 else (weak, strong), Random(0)
    first = fmean(play(position, levels, random) for _ in range(games))
    return first if side == 1 else 1 - first


def interval(scores: list[float]) -> str:
    """Games on one set-up are alike, so the spread is taken between set-ups."""
    freedom = len(scores) - 1
    student = 1.96 + 2.4 / freedom + 3 / freedom**2  # Student's t at 95%, to within 1% from 4 up.
    mean, margin = fmean(scores), student * stdev(scores) / sqrt(len(scores))
    return f"{mean:.0%} ({100 * max(0, mean - margin):.0f}–{100 * min(1, mean + margin):.0f})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("steps", nargs="*", type=Handicap, default=list(Handicap))
    parser.add_argument("--setups", type=int, default=12, help="for each step")
    parser.add_argument("--games", type=int, default=8, help="for each set-up and pairing")
    options = parser.parse_args()
    pairings = " | ".join(f"{strong} against {weak}" for strong, weak in PAIRINGS)
    print(f"| handicap | limits | mean lengths laid | {pairings} |")
    for handicap in options.steps:
        setups = []
        for seed in range(options.setups):
            side = 1 + seed % 2
            game = finish(make_quick_start(with_handicap(CLASSIC, handicap, side), seed))
            setups.append((game.position, side))
        limits = with_handicap(CLASSIC, handicap, 1).stretch
        lengths = (
            fmean(b.length for p, side in setups for b in p.bands if (b.owner == side) == is_strong)
            for is_strong in (True, False)
        )
        cells = [
            handicap,
            " and ".join(map(str, limits)),
            " and ".join(f"{length:.1f}" for length in lengths),
            *(interval([score(*s, *pair, options.games) for s in setups]) for pair in PAIRINGS),
        ]
        print("|", " | ".join(cells), "|", flush=True)


if __name__ == "__main__":
    main()
