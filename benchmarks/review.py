"""Whether the review finds a careless band, and how true its chances are during the set-up.

python -m benchmarks.review careless --games 200
python -m benchmarks.review calibration --games 2000
"""

import sys
from argparse import ArgumentParser
from collections import defaultdict
from statistics import fmean
from time import process_time

from force_core import Game
from force_core.engine import LEVELS, think
from force_core.engine.coach.review import review_game
from force_core.engine.search_task import Budget, finish
from force_core.rules.position import Phase
from force_core.rules.variant import CLASSIC

_LAYING, _MOVING = Budget(nodes=20_000), Budget(nodes=300)
_CARELESS_LEVELS = 1, 2
_LEAST_SHARE_FOUND = 0.9
_WIDEST_GAP = 0.08


def play(seed: int, laying_levels: dict[int, int]) -> Game:
    """A full game at the top level, but for the bands of the players in `laying_levels`."""
    game = Game.of(CLASSIC.for_full_game)
    while not (position := game.position).outcome:
        level, budget = LEVELS[-1], _MOVING
        if position.phase is Phase.BANDS:
            level, budget = laying_levels.get(position.turn, level), _LAYING
        game = game.play(finish(think(position, level, budget, seed)))
    return game


def careless(seeds: range) -> bool:
    found, seconds = 0, []
    for seed in seeds:
        player, level = 1 + seed % 2, _CARELESS_LEVELS[seed // 2 % 2]
        game, started = play(seed, {player: level}), process_time()
        review = finish(review_game(game))
        seconds.append(process_time() - started)
        worst = review.costliest(player)
        found += worst is not None and worst < game.setup_length
        chances = " ".join(f"{chance:.2f}" for chance in list(review.red_chances.values())[:5])
        print(f"seed {seed}: player {player}, level {level}, costliest {worst}, Red {chances}")
    print(f"A band was the careless player's costliest action in {found} of {len(seeds)} games.")
    print(f"A review took {fmean(seconds):.1f} s, and at most {max(seconds):.1f} s.")
    return found >= _LEAST_SHARE_FOUND * len(seeds)


def calibration(seeds: range) -> bool:
    """Red's chance before each band, against the result of the top level's play."""
    tenths: defaultdict[int, list[tuple[float, float]]] = defaultdict(list)
    for seed in seeds:
        game = play(seed, {})
        assert game.position.outcome
        score = {1: 1.0, 2: 0.0, None: 0.5}[game.position.outcome.winner]
        review = finish(review_game(game.up_to(game.setup_length)))
        for chance in (review.red_chances[index] for index in review.judged):
            tenths[min(int(chance * 10), 9)].append((chance, score))
    gaps = []
    for tenth, samples in sorted(tenths.items()):
        chance, won = map(fmean, zip(*samples, strict=True))
        gaps.append(abs(chance - won))
        print(f"{tenth * 10:2}% up: {len(samples):4} positions, said {chance:.0%}, won {won:.0%}")
    print(f"The widest gap is {100 * max(gaps):.0f} points, in {len(seeds)} games.")
    return max(gaps) <= _WIDEST_GAP


def main() -> int:
    measures = {"careless": careless, "calibration": calibration}
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("measure", choices=measures)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=7000, help="the first game's")
    arguments = parser.parse_args()
    seeds = range(arguments.seed, arguments.seed + arguments.games)
    return 0 if measures[arguments.measure](seeds) else 1


if __name__ == "__main__":
    sys.exit(main())
