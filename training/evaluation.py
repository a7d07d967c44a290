"""Train the evaluation: `play` gathers self-play, `fit` rewrites the network, `match` judges it."""

import json
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from force_core.engine.search.network import SCALE, UNITS
from force_core.engine.search.terms import TERMS
from training import CACHE, DATA
from training.fast_games import Player, Weights, play_pair, self_play

NETWORK = DATA / "network.json"
GAMES_PER_FILE = 500
STRAYING = 0.06  # The search also meets the positions after poor moves, so the fit must see some.
TRUST_IN_FUTURE = 0.65
BATCH = 1024
HELD_OUT = 0.04
SIGNS = np.repeat(np.array([1, -1], np.float32), UNITS // 2)

Floats = NDArray[np.float32]


def read_weights(path: Path = NETWORK) -> Weights:
    rows = json.loads(path.read_text())
    return np.array([rows[name] for name in (*TERMS, "bias")], np.float32) / np.float32(SCALE)


def weights_text(weights: Weights) -> str:
    """JSON, with a line of whole numbers for each term."""
    rows = zip((*TERMS, "bias"), np.rint(weights * SCALE).astype(int).tolist(), strict=True)
    lines = (f'"{name}":{json.dumps(row, separators=(",", ":"))}' for name, row in rows)
    return "{\n" + ",\n".join(lines) + "\n}\n"


def chances_of(scores: Floats) -> Floats:
    chances: Floats = 1 / (1 + np.exp(-scores.clip(-30, 30)))
    return chances


def targets_of(samples: NDArray[Any]) -> Floats:
    """Each position's own search, blended with those that followed it and with the result."""
    searched = chances_of(samples["score"])
    targets = searched.copy()
    for plies_left in range(samples["plies_left"].max() + 1):
        rows = np.flatnonzero((samples["plies_left"] == plies_left) & (samples["has_strayed"] == 0))
        later = 1 - targets[rows + 1] if plies_left else samples["points"][rows]
        targets[rows] += TRUST_IN_FUTURE * (later - searched[rows])
    return targets


def scores_of(weights: Weights, terms: NDArray[Any]) -> Floats:
    scores: Floats = np.maximum(terms @ weights[:-1] + weights[-1], 0) @ SIGNS
    return scores


def loss(weights: Weights, terms: NDArray[Any], targets: Floats) -> float:
    scores = scores_of(weights, terms)
    return float(np.mean(np.logaddexp(0, scores) - targets * scores))


def fit(terms: NDArray[Any], targets: Floats, epochs: int) -> Weights:
    """Least cross-entropy, by Adam. The terms are whitened first, since many nearly coincide."""
    random = np.random.default_rng(0)
    mean = terms.mean(axis=0)
    variances, axes = np.linalg.eigh(np.cov(terms[:200_000], rowvar=False))
    whitening = (axes / np.sqrt(variances + 0.3) @ axes.T).astype(np.float32)
    inputs = np.ones((len(terms), terms.shape[1] + 1), np.float32)
    inputs[:, :-1] = (terms - mean.astype(np.float32)) @ whitening

    weights = random.normal(0, 0.04, (inputs.shape[1], UNITS)).astype(np.float32)
    drift, spread = np.zeros_like(weights), np.zeros_like(weights)
    steps = epochs * (len(inputs) // BATCH + 1)
    for step in range(steps):
        rows = random.integers(len(inputs), size=BATCH)
        batch = inputs[rows]
        units = batch @ weights
        errors = chances_of(np.maximum(units, 0) @ SIGNS) - targets[rows]
        gradient = batch.T @ ((units > 0) * errors[:, None]) * SIGNS / BATCH + 2e-5 * weights
        drift += 0.1 * (gradient - drift)
        spread += max(0.005, 1 / (step + 1)) * (gradient**2 - spread)
        weights -= 0.006 * (1 - step / steps) * drift / (np.sqrt(spread) + 1e-8)

    unwhitened = whitening @ weights[:-1]
    return np.vstack([unwhitened, weights[-1] - mean @ unwhitened]).astype(np.float32)


def play(name: str, games: int, player: Player) -> None:
    """Each file is whole or absent, so a run can be stopped, resumed or shared among cores."""
    (CACHE / name).mkdir(parents=True, exist_ok=True)
    first_seed = int.from_bytes(name.encode()[-4:]) << 32
    for start in range(0, games, GAMES_PER_FILE):
        path = CACHE / name / f"{start}.npy"
        if not path.exists():
            seeds = range(first_seed + start, first_seed + start + GAMES_PER_FILE)
            samples = np.concatenate([self_play(seed, player, STRAYING) for seed in seeds])
            np.save(partial := CACHE / f"{name}-{start}.npy", samples)
            partial.replace(path)
        print(f"{start + GAMES_PER_FILE} of {games} games", flush=True)


def read_samples(names: list[str]) -> NDArray[Any]:
    paths = [path for name in names for path in sorted((CACHE / name).glob("*.npy"))]
    if not paths:
        raise SystemExit("There are no games of that name: run `play` first.")
    return np.concatenate([np.load(path) for path in paths])


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--network", type=Path, default=NETWORK, help="the file to read or write")
    commands = parser.add_subparsers(dest="command", required=True)
    playing, fitting, match = map(commands.add_parser, ("play", "fit", "match"))
    playing.add_argument("name")
    fitting.add_argument("names", nargs="+")
    fitting.add_argument("--epochs", type=int, default=30)
    match.add_argument("other", type=Path, help="the network to play against")
    for command in playing, match:
        command.add_argument("--games", type=int, default=2000)
        command.add_argument("--nodes", type=int, default=500)
    options = parser.parse_args()

    if options.command == "fit":
        samples = read_samples(options.names)
        terms, targets, cut = samples["terms"], targets_of(samples), -int(HELD_OUT * len(samples))
        weights = fit(terms[:cut], targets[:cut], options.epochs)
        options.network.write_text(weights_text(weights))
        print(
            f"{len(samples)} positions; held-out loss {loss(weights, terms[cut:], targets[cut:])}"
        )
        return
    player = Player(read_weights(options.network), options.nodes)
    if options.command == "play":
        play(options.name, options.games, player)
    else:
        other = player._replace(weights=read_weights(options.other))
        points = sum(play_pair(seed, player, other) for seed in range(options.games // 2))
        print(f"{points:g} of {options.games}: {points / options.games:.1%}")


if __name__ == "__main__":
    main()
