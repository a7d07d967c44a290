"""Train the evaluation: `play` gathers self-play, `fit` rewrites the network, `match` judges it."""

from argparse import ArgumentParser
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from training import CACHE
from training.fast_games import Player, descriptions_of, native_network, play_pair, self_play
from training.network import (
    BATCH,
    NETWORK,
    chances_of,
    fit,
    loss,
    random_weights,
    read_weights,
    weights_text,
)
from training.optimiser import Floats

GAMES_PER_FILE = 500
STRAYING = 0.06  # The search also meets the positions after poor moves, so the fit must see some.
TRUST_IN_FUTURE = 0.65
HELD_OUT = 60_000


def targets_of(samples: NDArray[Any], trust: float = TRUST_IN_FUTURE) -> Floats:
    """Each position's own search, blended with those that followed it and with the result."""
    searched = chances_of(samples["score"])
    targets = searched.copy()
    for plies_left in range(samples["plies_left"].max() + 1):
        rows = np.flatnonzero((samples["plies_left"] == plies_left) & (samples["has_strayed"] == 0))
        later = 1 - targets[rows + 1] if plies_left else samples["points"][rows]
        targets[rows] += trust * (later - searched[rows])
    return targets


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


def files_of(names: list[str]) -> list[Path]:
    paths = [path for name in names for path in sorted((CACHE / name).glob("*.npy"))]
    if not paths:
        raise SystemExit("There are no games of that name: run `play` first.")
    return paths


def read_samples(names: list[str]) -> tuple[NDArray[Any], Floats]:
    """The positions of those runs' games, and their targets."""
    files = [(descriptions_of(each), targets_of(each)) for each in map(np.load, files_of(names))]
    positions, targets = map(np.concatenate, zip(*files, strict=True))
    return positions, targets


def refit(names: list[str], epochs: int, start: Path | None, output: Path) -> None:
    positions, targets = read_samples(names)
    cut = len(targets) - min(HELD_OUT, len(targets) // 10)
    weights = read_weights(start) if start else random_weights()
    weights = fit(weights, positions[:cut], targets[:cut], steps=epochs * cut // BATCH + 1)
    output.write_text(weights_text(weights))
    held_out = loss(read_weights(output), positions[cut:], targets[cut:])
    print(f"{len(targets)} positions; held-out loss {held_out:.4f}")


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--network", type=Path, default=NETWORK, help="the file to read or write")
    commands = parser.add_subparsers(dest="command", required=True)
    playing, fitting, match = map(commands.add_parser, ("play", "fit", "match"))
    playing.add_argument("name")
    fitting.add_argument("names", nargs="+")
    fitting.add_argument("--epochs", type=int, default=10)
    fitting.add_argument("--start", type=Path, help="a network to improve, instead of a random one")
    match.add_argument("other", type=Path, help="the network to play against")
    for command in playing, match:
        command.add_argument("--games", type=int, default=2000)
        command.add_argument("--nodes", type=int, default=500)
    options = parser.parse_args()

    if options.command == "fit":
        refit(options.names, options.epochs, options.start, options.network)
        return
    player = Player(native_network(options.network), options.nodes)
    if options.command == "play":
        play(options.name, options.games, player)
    else:
        other = player._replace(network=native_network(options.other))
        points = sum(play_pair(seed, player, other) for seed in range(options.games // 2))
        print(f"{points:g} of {options.games}: {points / options.games:.1%}")


if __name__ == "__main__":
    main()
