"""Red's score in full games: Red lays first, and Blue moves first. See docs/performance.md."""

from argparse import ArgumentParser
from random import Random

from training.fast_games import Player, native_network, play_from

from benchmarks.journal import points, summary
from force_core import Game
from force_core.engine import LEVELS, think
from force_core.engine.search_task import Budget, finish
from force_core.rules.handicap import Handicap, with_handicap
from force_core.rules.junior import JUNIOR
from force_core.rules.position import Phase
from force_core.rules.variant import CLASSIC, Variant

VARIANTS = {"classic": CLASSIC, "junior": JUNIOR}
LAYING, MOVING_NODES = Budget(nodes=20_000), 1000


def play(variant: Variant, level: int, seed: str) -> float:
    """Red's points from one game of `level` against itself."""
    position, random = Game.of(variant.for_full_game).position, Random(seed)
    # The native copy plays only the top level's moves, and only on the classic board.
    is_native = level == LEVELS[-1] and variant.board == CLASSIC.board
    while not position.outcome:
        action_seed, is_race = random.getrandbits(31), position.phase is Phase.PLAY
        if is_race and is_native:
            movers = play_from(position, Player(native_network(), MOVING_NODES), action_seed, 0)
            return movers if position.turn == 1 else 1 - movers
        budget = Budget(nodes=MOVING_NODES) if is_race else LAYING
        position = position.after(finish(think(position, level, budget, action_seed)))
    return points(position.outcome.winner, 1)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("levels", nargs="+", type=int, choices=LEVELS)
    parser.add_argument("--games", type=int, default=400, help="for each level")
    parser.add_argument("--variant", choices=VARIANTS, default="classic")
    parser.add_argument(
        "--handicap", type=Handicap, default=Handicap.NONE, help="each side gives it in turn"
    )
    parser.add_argument("--seed", default="fairness")
    options = parser.parse_args()
    for level in options.levels:
        reds, givers = [], []
        for number in range(options.games):
            giver = 1 + number % 2
            variant = with_handicap(VARIANTS[options.variant], options.handicap, giver)
            reds.append(play(variant, level, f"{options.seed} {number}"))
            givers.append(reds[-1] if giver == 1 else 1 - reds[-1])
        print(f"Level {level}: Red scores {summary(reds)}.", flush=True)
        if options.handicap is not Handicap.NONE:
            print(f"The side that gives the handicap scores {summary(givers)}.")


if __name__ == "__main__":
    main()
