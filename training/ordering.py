"""Learn which moves to try first from self-play: `python -m training.ordering NAME...`."""

import json
from argparse import ArgumentParser

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize

from force_core.engine.search.features import KINDS
from training import DATA
from training.evaluation import files_of
from training.fast_games import moves_of
from training.network import inputs

UNDECIDED = 2.5
"""In log-odds. Beyond this, many moves are as good as the one that was chosen."""
RIDGE = 3.0

Doubles = NDArray[np.float64]


def fit(choices: list[NDArray[np.uint16]]) -> dict[str, float]:
    """A multinomial logit. Each choice has the two kinds of every move, the chosen one first."""
    features = inputs().kinds
    sources, targets = np.concatenate(choices).T.astype(int, order="C")
    sizes = np.array(list(map(len, choices)))
    firsts = np.cumsum(sizes) - sizes

    def loss_and_gradient(weights: Doubles) -> tuple[float, Doubles]:
        priors = features @ weights
        odds = np.exp(priors[sources] + priors[targets])
        shares = odds / np.repeat(np.add.reduceat(odds, firsts), sizes)
        loss = RIDGE * weights @ weights - np.log(shares[firsts]).sum()
        shares[firsts] -= 1
        by_kind = np.bincount(sources, shares, KINDS) + np.bincount(targets, shares, KINDS)
        return loss / len(sizes), (features.T @ by_kind + 2 * RIDGE * weights) / len(sizes)

    start = np.zeros(features.shape[1])
    found = minimize(loss_and_gradient, start, jac=True, method="L-BFGS-B", options={"maxiter": 80})
    return dict(zip(inputs().first[:-1], found.x.round(3).tolist(), strict=True))


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="+", help="runs of `training.evaluation play`")
    parser.add_argument("--every", type=int, default=5, help="use one position in this many")
    options = parser.parse_args()
    choices = []
    for samples in map(np.load, files_of(options.names)):
        rows = np.flatnonzero(np.abs(samples["score"]) < UNDECIDED)[:: options.every]
        choices += [moves_of(samples[row : row + 1]) for row in rows]
    (DATA / "ordering.json").write_text(json.dumps(fit(choices), indent=0) + "\n")
    print(f"{len(choices)} choices")


if __name__ == "__main__":
    main()
