"""Tune the weights by which the top level lays bands: `python -m training.laying`.

Each round lays set-ups with the weights so far, shaken at random, plays them out, and fits new
weights to the results. A run that is stopped goes on from where it was.
"""

import json
from argparse import ArgumentParser
from random import Random

import numpy as np
from numpy.typing import NDArray

from force_core import Position
from force_core.engine.setup.laying import STYLES, choose_route
from force_core.engine.setup.placing import choose_hole
from force_core.engine.setup.worth import SIMPLE, Weights, parts_of, regions_of
from force_core.engine.thought import Budget, finish
from force_core.rules.position import Phase
from force_core.rules.variant import BAND_COUNT
from training import CACHE, DATA
from training.evaluation import read_weights
from training.fast_games import Player, play_from, terms_and_score

REGIONS = {
    "zone": "pegs new_pegs unheld_pegs twin_near_pegs my_pegs my_near_pegs crowded_pegs "
    "holes new_holes unheld_holes my_holes my_near_holes crowded_holes my_crowded_holes "
    "lonely_holes covered_holes",
    "core": "pegs new_pegs twin_core_pegs my_core_pegs my_touched_pegs",
    "touched": "pegs twin_touched_pegs my_pegs my_touched_pegs",
    "line": "pegs new_pegs my_pegs my_near_pegs holes",
    "near": "pegs new_pegs my_pegs my_near_pegs holes my_holes crowded_holes",
}
COUNTS = [(part, region) for part, regions in REGIONS.items() for region in regions.split()]
TERMS = (*map(" ".join, COUNTS), "slack")

FOLDER = CACHE / "laying"
PLACINGS_PER_FILE = 10
SETUPS_PER_PLACING = 8
NODES = 150
ROUNDS = ((1, 3),)  # A narrow search: many fair set-ups teach more than a few good ones.
SIZES = np.array([0.15 if "pegs" in term else 0.07 for term in TERMS])
"""How large each weight is expected to be. Holes and slack come in larger numbers than pegs."""
SHAKE = 0.6  # As a share of `SIZES`.
CORRECTION = 0.5  # Likewise: how far the evaluation is expected to misjudge a term.

SETUP = np.dtype([("terms", "f8", (BAND_COUNT, len(TERMS))), ("score", "f8"), ("points", "f8")])
"""The terms of each band, the evaluation's log-odds for player 1, and their points in a game."""

Floats = NDArray[np.float64]


def terms_of(before: Position, after: Position) -> list[float]:
    """The value of each of `TERMS` for the band that was laid between two positions."""
    band, regions = after.bands[-1], regions_of(before)
    parts, notches = parts_of([band])._asdict(), before.board.notches
    straight = np.linalg.norm(np.subtract(notches[band.route.start], notches[band.route.end]))
    counts = [(parts[part] & regions[region]).bit_count() for part, region in COUNTS]
    return [*counts, band.length - float(straight)]


def shaken(weights: Weights, random: Random) -> Weights:
    return {
        term: weights.get(term, 0) + random.gauss(0, SHAKE * size)
        for term, size in zip(TERMS, SIZES.tolist(), strict=True)
    }


def play_placing(weights: tuple[Weights, ...], player: Player, seed: int) -> NDArray[np.void]:
    """Several set-ups on the same pegs."""
    random, pegs = Random(seed), Position()
    level = random.choice((3, 4, 5, 5, 5))
    while pegs.phase is Phase.PEGS:
        pegs = pegs.after(finish(choose_hole(pegs, level, seed)))
    setups = []
    for _ in range(SETUPS_PER_PLACING):
        style = STYLES[5]._replace(rounds=ROUNDS, weights=tuple(shaken(w, random) for w in weights))
        position, terms = pegs, []
        while position.phase is Phase.BANDS:
            route = finish(choose_route(position, style, Budget(), random.getrandbits(31)))
            before, position = position, position.after(route)
            terms.append(terms_of(before, position))
        _, score = terms_and_score(position, player.weights)
        setups.append((terms, score, play_from(position, player, random.getrandbits(31))))
    return np.array(setups, SETUP)


def log_odds(setups: NDArray[np.void]) -> Floats:
    """Player 1's in each set-up, by a logistic regression. They are less noisy than its game."""
    points = setups["points"].ravel()
    terms = setups["terms"].reshape(len(points), -1)
    inputs = np.column_stack([np.ones_like(points), setups["score"].ravel(), terms - terms.mean(0)])
    ridge = np.diag([0, 0, *np.tile((CORRECTION * SIZES) ** -2, BAND_COUNT)])
    weights = np.zeros(inputs.shape[1])
    for _ in range(8):
        chances = 1 / (1 + np.exp(-inputs @ weights))
        curvature = (inputs.T * chances * (1 - chances)) @ inputs + ridge
        weights += np.linalg.solve(curvature, inputs.T @ (points - chances) - ridge @ weights)
    return np.reshape(inputs @ weights, setups.shape)


def fit(setups: NDArray[np.void]) -> tuple[Weights, ...]:
    """What each term adds to the log-odds of the player who lays the band, all else being equal.

    The players share their weights: one set for a first band, and one for a second.
    """
    terms = setups["terms"].reshape(-1, BAND_COUNT, len(TERMS))
    centred = terms - terms.mean(axis=0)
    leads = (centred[:, 0::2] - centred[:, 1::2]).reshape(len(terms), -1)
    gram = leads.T @ leads + np.diag(np.tile(SIZES**-2, 2))
    solved = np.linalg.solve(gram, leads.T @ log_odds(setups).ravel()).reshape(2, -1).round(3)
    return tuple(
        {
            term: float(solved[band // 2, i])
            for i, term in enumerate(TERMS)
            if terms[:, band, i].any()
        }
        for band in range(BAND_COUNT)
    )


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=4)
    parser.add_argument("--files", type=int, default=12, help="of 80 set-ups, in each round")
    options = parser.parse_args()
    FOLDER.mkdir(parents=True, exist_ok=True)
    weights, player, played = SIMPLE, Player(read_weights(), NODES), []
    for round_ in range(1, options.rounds + 1):
        for file in range(options.files):
            path = FOLDER / f"{round_}-{file}.npy"
            if not path.exists():
                first = 1_000_000 * round_ + PLACINGS_PER_FILE * file
                seeds = range(first, first + PLACINGS_PER_FILE)
                np.save(FOLDER / "partial.npy", [play_placing(weights, player, s) for s in seeds])
                (FOLDER / "partial.npy").replace(path)
            played.append(np.load(path))
            print(f"Round {round_} of {options.rounds}: {file + 1} of {options.files}", flush=True)
        weights = fit(np.concatenate(played))
    (DATA / "laying.json").write_text(json.dumps(weights, indent=0) + "\n")


if __name__ == "__main__":
    main()
