"""Are the chances true? For each tenth of the scale, how often the side with that chance won."""

from argparse import ArgumentParser

import numpy as np

from force_core.engine.search.alphabeta import PROVED
from force_core.engine.search.analysis import CONFIDENCE
from training.fast_games import Player, native_network, self_play
from training.network import chances_of

TARGET = 5
_FIRST_SEED = 2 * 10**9  # Below every seed of training's, and above every match's.


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--nodes", type=int, default=2000)
    options = parser.parse_args()
    player, seeds = Player(native_network(), options.nodes), range(options.games)
    samples = np.concatenate([self_play(_FIRST_SEED + seed, player, 0) for seed in seeds])
    samples = samples[np.abs(samples["score"]) < PROVED]  # A proof is always right.
    chances = chances_of(CONFIDENCE * samples["score"])
    tenths, worst = np.minimum(chances * 10, 9).astype(int), 0.0
    print("| chance | positions | mean chance | won |\n| --- | --: | --: | --: |")
    for tenth in range(10):
        rows = tenths == tenth
        said, won = 100 * chances[rows].mean(), 100 * samples["points"][rows].mean()
        worst = max(worst, abs(said - won))
        print(f"| {10 * tenth}–{10 * tenth + 10}% | {rows.sum():,} | {said:.1f}% | {won:.1f}% |")
    raise SystemExit(int(worst > TARGET))


if __name__ == "__main__":
    main()
