"""Fit the evaluation to self-play: `play` gathers positions, and `fit` rewrites the weights."""

import argparse
import json
from collections.abc import Iterator, Sequence
from operator import mul
from pathlib import Path
from random import Random

from benchmarks import ROOT
from benchmarks.openings import opening
from force_core.engine.fast.states import after, state_of, steps, verdict
from force_core.engine.search.alphabeta import Search
from force_core.engine.search.evaluation import FEATURES, WEIGHTS, chance_of, features
from force_core.engine.thought import Budget, finish

WEIGHTS_FILE = ROOT / "src/force_core/data/weights.json"
EXPLORATION = 0.12
TRUST_IN_FUTURE = 0.7
RIDGE = 3.0

Sample = tuple[int, tuple[float, ...], float]
"""A stage, its features, and the chance of winning that they should give."""


def samples(seed: str, nodes: int) -> Iterator[Sample]:
    """Play one game. Each position's target blends its search with those that followed it."""
    random = Random(seed)
    state = state_of(opening(seed, tries=random.choice((20, 80, 200))))
    played = []
    while not verdict(state) and (moves := steps(state)):
        search = Search(state, moves, Budget(nodes=nodes))
        finish(search.run())
        # The search also meets the positions after poor moves, so the fit must see some.
        strayed = random.random() < EXPLORATION
        played.append((features(state), chance_of(search.score), strayed))
        state = after(state, *(random.choice(moves) if strayed else search.best))
    target = (1 + verdict(state)) / 2
    for (stage, terms), chance, strayed in reversed(played):
        target = chance if strayed else chance + TRUST_IN_FUTURE * (1 - target - chance)
        yield stage, terms, target


def regress(rows: list[tuple[float, ...]], targets: list[float]) -> list[float]:
    """Logistic regression with a ridge penalty, by Newton's method."""
    columns = list(zip(*rows, strict=True))
    fitted = [0.0] * len(columns)
    for _ in range(6):
        chances = [chance_of(sum(map(mul, fitted, row))) for row in rows]
        errors = [target - chance for target, chance in zip(targets, chances, strict=True)]
        spreads = [chance * (1 - chance) for chance in chances]
        system = []
        for i, column in enumerate(columns):
            weighted = list(map(mul, column, spreads))
            equation = [sum(map(mul, weighted, other)) for other in columns]
            equation[i] += RIDGE
            system.append([*equation, sum(map(mul, column, errors)) - RIDGE * fitted[i]])
        fitted = [weight + change for weight, change in zip(fitted, solve(system), strict=True)]
    return fitted


def solve(system: list[list[float]]) -> list[float]:
    """Gauss–Jordan elimination. The matrix is positive definite, so it needs no pivoting."""
    for i in range(len(system)):
        pivot = [value / system[i][i] for value in system[i]]
        system = [[a - row[i] * b for a, b in zip(row, pivot, strict=True)] for row in system]
        system[i] = pivot
    return [row[-1] for row in system]


def fit(files: list[Path]) -> list[list[float]]:
    """For each stage, a weight for each feature."""
    data = [json.loads(line) for file in files for line in file.read_text().splitlines()]
    weights = []
    for stage in range(len(WEIGHTS)):
        chosen = [sample for sample in data if sample[0] == stage]
        if not chosen:
            raise SystemExit(f"No position is of stage {stage}: play more games, then fit again.")
        _, rows, targets = zip(*chosen, strict=True)
        weights.append(regress(list(rows), list(targets)))
        print(f"stage {stage}: {len(rows)} positions")
    return weights


def weights_text(weights: Sequence[Sequence[float]]) -> str:
    """JSON, with a line for each feature."""
    lines = (
        f'  "{name}": {json.dumps([round(weight, 3) for weight in by_stage])}'
        for name, *by_stage in zip(FEATURES, *weights, strict=True)
    )
    return "{\n" + ",\n".join(lines) + "\n}\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    play = commands.add_parser("play", help="print positions from self-play, one a line")
    play.add_argument("seed")
    play.add_argument("--games", type=int, default=1000)
    play.add_argument("--nodes", type=int, default=300)
    commands.add_parser("fit").add_argument("files", type=Path, nargs="+")
    options = parser.parse_args()
    if options.command == "fit":
        WEIGHTS_FILE.write_text(weights_text(fit(options.files)))
        return
    for game in range(options.games):
        for sample in samples(f"tuning {options.seed} {game}", options.nodes):
            print(json.dumps(sample), flush=True)


if __name__ == "__main__":
    main()
