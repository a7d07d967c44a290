"""Check the ideas that the lessons on laying teach: `python -m training.laying_ideas`.

One layer follows an idea and the other does not. Each set of pegs is played twice, with the layers
swapped, and the same player moves for both sides.
"""

from argparse import ArgumentParser

import numpy as np

from force_core import Position
from force_core.engine.search_task import finish
from force_core.engine.setup.band_scoring import Weights
from force_core.engine.setup.placing import choose_hole
from force_core.rules.position import Phase
from force_core.rules.variant import CLASSIC
from training.fast_games import Player, native_network, play_from
from training.laying import NODES, Choice, as_array

_SHORT = {"slack": -0.4}  # Otherwise every band takes every peg, as no learner's does.
_PLAIN = _SHORT | {"zone pegs": 0.6}

IDEAS: dict[str, tuple[Weights, Weights]] = {
    "pegs in the way": (_PLAIN, _SHORT | {"touched pegs": 0.6}),
    "hidden pegs": (_PLAIN | {"touched pegs": -0.2}, _PLAIN),
    "a wide sweep": (_PLAIN | {"zone holes": 0.05}, _PLAIN),
    "notches by a corner": (_PLAIN | {"outer_notches": 1.0}, _PLAIN),
    "only pegs that the other band lacks": (_SHORT | {"zone new_pegs": 0.6}, _PLAIN),
    "also pegs that the other band lacks": (_PLAIN | {"zone new_pegs": 0.6}, _PLAIN),
}
"""The weights of a layer who follows each, and of one who does not."""


def points_in_pair(layers: tuple[Weights, Weights], player: Player, seed: int) -> float:
    """What the first of `layers` gets in two games."""
    random, weights = np.random.default_rng(seed), as_array(layers)
    pegs, points = Position(variant=CLASSIC.for_full_game), 0.0
    while pegs.phase is Phase.PEGS:
        pegs = pegs.after(finish(choose_hole(pegs, 3, seed)))
    for side in 1, 2:
        position = pegs
        while position.phase is Phase.BANDS:
            position = Choice(pegs, position).laid(weights[int(position.turn != side)], random)
        movers = play_from(position, player, seed)
        points += movers if position.turn == side else 1 - movers
    return points


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--pairs", type=int, default=100)
    pairs, player = parser.parse_args().pairs, Player(native_network(), NODES)
    for idea, layers in IDEAS.items():
        points = sum(points_in_pair(layers, player, seed) for seed in range(pairs))
        print(f"{idea}: {points:g} of {2 * pairs}", flush=True)


if __name__ == "__main__":
    main()
