"""Tune the weights by which the top level lays bands: `python -m training.laying`.

Each trial lays one band of a set-up in several ways, by the weights so far shaken at random. Each
way is then finished against the simple weights, and played out. New weights are fitted to how the
ways' results differ. A run that is stopped goes on from where it was.
"""

import json
from argparse import ArgumentParser
from functools import lru_cache
from math import dist
from typing import Any

import numpy as np
from numpy.typing import NDArray

from force_core import Game, Position
from force_core.engine.fast.shapes import tables_of
from force_core.engine.search_task import finish
from force_core.engine.setup.band_scoring import (
    SIMPLE,
    ZONE_PARTS,
    Weights,
    held_by,
    outer_notches,
    parts_between,
    regions_of,
)
from force_core.engine.setup.placing import choose_hole
from force_core.engine.setup.tangents import free_notches
from force_core.engine.setup.windings import flags
from force_core.rules.board import CLASSIC_BOARD, POINTS_BY_NAME
from force_core.rules.position import Phase
from force_core.rules.variant import BAND_COUNT, CLASSIC
from training import CACHE, DATA
from training.evaluation import targets_of
from training.fast_games import SCORE_TABLES, Player, hardest_band, native_network, self_play

PARTS = (*ZONE_PARTS, "touched")
REGIONS = tuple(regions_of(Position()))
TERMS = (*(f"{part} {region}" for part in PARTS for region in REGIONS), "outer_notches", "slack")
SIZES = np.array([0.3 if "notches" in t else 0.08 if "pegs" in t else 0.03 for t in TERMS])
"""How large each weight is expected to be. Holes and slack come in larger numbers than pegs."""
SHAKE = 0.35  # As a share of `SIZES`.
OWN_SHARE = 0.35  # Likewise: how far one band's weights are expected to lie from the common ones.
LOG_ODDS_PER_POINT = 5

FOLDER = CACHE / "laying"
GAMES = CACHE / "laid"
"""Its games are kept too, as a run for `training.evaluation fit`, for their hard bands."""
PLACINGS_PER_FILE = 25
WAYS = 6
TRIES = 1500
NODES = 150
TRUST_IN_FUTURE = 0.9
TRIAL = np.dtype([("terms", "f4", (WAYS, len(TERMS))), ("points", "f4", WAYS)])
"""For each way of laying one band: its terms, and what its layer got."""

_INDEXES = [list(POINTS_BY_NAME.values()).index(hole) for hole in CLASSIC_BOARD.holes]

Doubles = NDArray[np.float64]


def _rows(*sets: int) -> NDArray[np.uint8]:
    """For each hole set, 0 or 1 for each hole."""
    points = b"".join(flags(holes).ljust(len(POINTS_BY_NAME), b"\0") for holes in sets)
    return np.frombuffer(points, np.uint8).reshape(len(sets), -1)[:, _INDEXES]


@lru_cache(maxsize=128)
def _parts(pegs: Position, start: int, end: int) -> NDArray[np.uint8]:
    return _rows(*parts_between(pegs, start, end).values())


class Choice:
    """The next band of a position. `pegs` is that game before its first band."""

    def __init__(self, pegs: Position, position: Position) -> None:
        self._pegs, self._position = pegs, position
        self._regions = _rows(*regions_of(position).values()).astype(float)
        self._starts, self._ends = starts, ends = free_notches(position)
        self._parts = np.array([[_parts(pegs, a, b) for b in ends] for a in starts])
        self._outer = np.array([[outer_notches(position, a, b) for b in ends] for a in starts])

    def laid(self, weights: Doubles, random: np.random.Generator) -> Position:
        by_part = weights[:-2].reshape(len(PARTS), -1) @ self._regions
        score_tables = np.zeros((), SCORE_TABLES)
        stops = tables_of(CLASSIC_BOARD).segments.notch_stops
        for name, notches in ("start", self._starts), ("end", self._ends):
            score_tables[f"{name}_count"] = len(notches)
            score_tables[f"{name}s"][: len(notches)] = [stops[notch] for notch in notches]
        lines = score_tables["lines"][: len(self._starts), : len(self._ends)]
        lines[..., :-1] = np.einsum("seph,ph->seh", self._parts, by_part[:-1])
        lines[..., -1] = weights[-2] * self._outer
        score_tables["touched"], score_tables["per_slack"] = by_part[-1], weights[-1]
        route = hardest_band(self._position, score_tables, TRIES, int(random.integers(1 << 62)))
        return self._position.after(route)

    def terms(self, after: Position) -> Doubles:
        """The value of each of `TERMS` for the band that led to `after`."""
        band = after.bands[-1]
        start, _, end = band.route
        held = held_by([band])
        zone, touched = _rows(held.zone, held.touched)
        counts = np.vstack([_parts(self._pegs, start, end) * zone, touched]) @ self._regions.T
        slack = band.length - dist(band.shape.start, band.shape.end)
        return np.append(counts, [outer_notches(self._position, start, end), slack])


def as_array(weights: tuple[Weights, ...]) -> Doubles:
    return np.array([[each.get(term, 0) for term in TERMS] for each in weights])


def play_placing(weights: Doubles, player: Player, seed: int, games: list[Any]) -> NDArray[Any]:
    """A trial for each of the four bands, on one set of pegs. Its games join `games`."""
    random, pegs = np.random.default_rng(seed), Game.of(CLASSIC.for_full_game).position
    while pegs.phase is Phase.PEGS:
        pegs = pegs.after(finish(choose_hole(pegs, 5, seed)))
    simple = as_array(SIMPLE) / 2  # The annealing's heat suits log-odds.

    def laid_until(position: Position, count: int, tuned_side: int) -> Position:
        for band in range(len(position.bands), count):
            own = weights if band % 2 == tuned_side else simple
            position = Choice(pegs, position).laid(own[band], random)
        return position

    trials = np.zeros(BAND_COUNT, TRIAL)
    for band, trial in enumerate(trials):
        before = laid_until(pegs, band, band % 2)
        choice, layer = Choice(pegs, before), before.turn
        for way in range(WAYS):
            position = choice.laid(random.normal(weights[band], SHAKE * SIZES), random)
            start = laid_until(position, BAND_COUNT, band % 2)
            game = self_play(int(random.integers(1 << 62)), player, 0, start)
            games.append(game)
            points = targets_of(game, TRUST_IN_FUTURE)[0] if len(game) else 0.5
            trial["terms"][way] = choice.terms(position)
            trial["points"][way] = points if start.turn == layer else 1 - points
    return trials


def fit(trials: NDArray[Any]) -> Doubles:
    """By ridge regression: what each term adds to the log-odds of the player who lays the band.

    `trials` has a column for each band. Its weights are common ones, plus smaller ones of its own.
    """
    size = len(TERMS)
    gram = np.diag(np.concatenate([SIZES, *[OWN_SHARE * SIZES] * BAND_COUNT]) ** -2.0)
    sums = np.zeros(len(gram))
    is_used = np.zeros((BAND_COUNT, size), bool)
    for band in range(BAND_COUNT):
        terms, points = trials[:, band]["terms"].astype(float), trials[:, band]["points"]
        leads = np.tile((terms - terms.mean(axis=1, keepdims=True)).reshape(-1, size), 2)
        columns = np.r_[:size, (band + 1) * size : (band + 2) * size]
        gram[np.ix_(columns, columns)] += leads.T @ leads
        sums[columns] += leads.T @ (LOG_ODDS_PER_POINT * points.ravel())
        is_used[band] = terms.any(axis=(0, 1))
    common, *own = np.linalg.solve(gram, sums).reshape(-1, size)
    weights: Doubles = (common + own) * is_used
    return weights


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=8)
    parser.add_argument("--files", type=int, default=8, help="of 600 games, in each round")
    options = parser.parse_args()
    for folder in FOLDER, GAMES:
        folder.mkdir(parents=True, exist_ok=True)
    weights, player, played = as_array(SIMPLE) / 2, Player(native_network(), NODES), []
    for round_ in range(1, options.rounds + 1):
        for file in range(options.files):
            path = FOLDER / f"{round_}-{file}.npy"
            if not path.exists():
                first = 1_000_000 * round_ + PLACINGS_PER_FILE * file
                seeds = range(first, first + PLACINGS_PER_FILE)
                games: list[Any] = []
                trials = [play_placing(weights, player, seed, games) for seed in seeds]
                np.save(GAMES / path.name, np.concatenate(games))
                np.save(FOLDER / "partial.npy", trials)
                (FOLDER / "partial.npy").replace(path)
            played.append(np.load(path))
            print(f"Round {round_} of {options.rounds}: {file + 1} of {options.files}", flush=True)
        weights = fit(np.concatenate(played))
    named = [dict(zip(TERMS, row, strict=True)) for row in weights.round(3).tolist()]
    kept = [{term: w for term, w in each.items() if w or term == "slack"} for each in named]
    (DATA / "laying.json").write_text(json.dumps(kept, indent=0) + "\n")


if __name__ == "__main__":
    main()
