"""Does the placing of pegs matter? Other ways of placing meet the top level's. It needs `cc`.

Each seed is played twice, with the roles swapped. Both sides lay by the tuned weights and move
alike, in the native copy.
"""

from argparse import ArgumentParser
from collections.abc import Callable
from math import dist
from random import Random

import numpy as np
from training.fast_games import Player, native_network, play_from
from training.laying import NODES, Choice, as_array

from benchmarks.journal import summary
from force_core import Game, Placement, Position
from force_core.engine import think
from force_core.engine.search_task import finish
from force_core.engine.setup.band_scoring import TUNED
from force_core.rules.board import Hole
from force_core.rules.position import Phase
from force_core.rules.variant import CLASSIC

_CENTRE = CLASSIC.board.width / 2, CLASSIC.board.height / 2
_SYMBOLS = CLASSIC.board.symbols

WAYS: dict[str, Callable[[Hole, Position], float]] = {
    "random": lambda hole, position: 0,
    "centre": lambda hole, position: -dist(hole, _CENTRE),
    "rim": lambda hole, position: dist(hole, _CENTRE),
    "crowding": lambda hole, position: sum(_SYMBOLS[p] is _SYMBOLS[hole] for p in position.pegs),
}
"""How much each way of placing likes a hole. "Crowding" fills the holes of the commonest symbol."""


def play(way: str | None, side: int, seed: int) -> float:
    """The points of `side`, who places in that way, or else as the top level does."""
    pegs, random = Game.of(CLASSIC.for_full_game).position, Random(seed)
    while pegs.phase is Phase.PEGS:
        if way and pegs.turn == side:
            liking = {hole: WAYS[way](hole, pegs) + random.random() for hole in pegs.open_holes}
            pegs = pegs.after(Placement(max(liking, key=liking.__getitem__)))
        else:
            pegs = pegs.after(finish(think(pegs, seed=seed)))
    position, generator = pegs, np.random.default_rng(seed)
    for weights in as_array(TUNED):
        position = Choice(pegs, position).laid(weights, generator)
    movers = play_from(position, Player(native_network(), NODES), seed, overlooked=0)
    return movers if position.turn == side else 1 - movers


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--pairs", type=int, default=100, help="of games, for each way")
    parser.add_argument("--way", choices=WAYS, help="try only this one")
    parser.add_argument("--seed", type=int, default=0, help="of the first pair")
    options = parser.parse_args()
    seeds = range(options.seed, options.seed + options.pairs)
    alike = [play(None, 1, seed) for seed in seeds]
    print(f"With the top level's placing on both sides, Red scores {summary(alike)}.")
    print("| placing | as Red | as Blue | in all |")
    for way in [options.way] if options.way else WAYS:
        red, blue = ([play(way, side, seed) for seed in seeds] for side in (1, 2))
        print("|", " | ".join((way, *map(summary, (red, blue, red + blue)))), "|", flush=True)


if __name__ == "__main__":
    main()
