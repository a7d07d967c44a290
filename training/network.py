"""The network of `force_core/engine/search/network.py` as NumPy arrays, and how it is fitted."""

import json
from collections.abc import Iterable
from functools import cache
from itertools import product
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array

from force_core.engine.search import features
from force_core.engine.search.network import SCALE, UNITS
from training import DATA
from training.optimiser import Floats, Optimiser

NETWORK = DATA / "network.json"
DESCRIPTION = np.dtype([("kinds", "u2", (6, 10)), ("counts", "u2", 5)])
"""A position as the native copy describes it: indexes into `Inputs.kinds` and `Inputs.counts`."""

BATCH = 4096
RATE = 0.006
DECAY = 0.05
_WARM_UP_STEPS = 100
_SIGNS = np.repeat(np.array([1, -1], np.float32), UNITS // 2)


class Weights(NamedTuple):
    """Each layer has a row for each of its names in `Inputs`, and a column for each unit."""

    first: Floats
    second: Floats


class Inputs(NamedTuple):
    """The names of the layers' rows, and which features each kind and each count has."""

    first: list[str]
    """The holes' features, then the bias."""
    second: list[str]
    """The counts' features, the bias, then the units of the first layer."""
    kinds: csr_array
    counts: csr_array


@cache
def inputs() -> Inputs:
    """The counts are in the order of training/native/evaluation.c."""
    races = (
        features.race_features((mine, theirs, min(shared, mine, theirs)))
        for mine, theirs, shared in product(range(13), repeat=3)
    )
    bands = map(features.band_features, product(range(4), range(13), range(5), range(16)))
    first, kinds = _table(map(features.hole_features, range(features.KINDS)))
    second, counts = _table([*races, *bands])
    units = (f"unit {unit}" for unit in range(UNITS))
    return Inputs([*first, "bias"], [*second, "bias", *units], kinds, counts)


def _table(rows: Iterable[list[str]]) -> tuple[list[str], csr_array]:
    rows = list(rows)
    names, columns = np.unique([name for row in rows for name in row], return_inverse=True)
    starts = np.cumsum([0, *map(len, rows)])
    return names.tolist(), csr_array((np.ones(len(columns), np.float32), columns, starts))


def read_weights(path: Path = NETWORK) -> Weights:
    layers = json.loads(path.read_text())
    rows = ([layers[layer][name] for name in getattr(inputs(), layer)] for layer in Weights._fields)
    return Weights(*(np.array(each, np.float32) / np.float32(SCALE) for each in rows))


def weights_text(weights: Weights) -> str:
    """JSON, with a line of whole numbers for each name."""
    layers = []
    for layer, values in weights._asdict().items():
        rows = zip(
            getattr(inputs(), layer), np.rint(values * SCALE).astype(int).tolist(), strict=True
        )
        lines = (f'"{name}":{json.dumps(row, separators=(",", ":"))}' for name, row in rows)
        layers.append(f'"{layer}":{{\n' + ",\n".join(lines) + "\n}")
    return "{" + ",\n".join(layers) + "}\n"


class Sums(NamedTuple):
    """The weights, with the features' rows summed for every kind and every count."""

    kinds: Floats
    first_bias: Floats
    counts: Floats
    second_bias: Floats
    links: Floats


def summed(weights: Weights) -> Sums:
    first, second = weights
    kinds, counts = inputs().kinds @ first[:-1], inputs().counts @ second[: -UNITS - 1]
    return Sums(kinds, first[-1], counts, second[-UNITS - 1], second[-UNITS:])


def chances_of(scores: Floats) -> Floats:
    chances: Floats = 1 / (1 + np.exp(-scores.clip(-30, 30)))
    return chances


class _Pass:
    """Some positions, run through the network."""

    def __init__(self, weights: Weights, positions: NDArray[Any]) -> None:
        self._tables = tables = summed(weights)
        self._kinds = _choosing(positions["kinds"].reshape(-1, 10), len(tables.kinds))
        self._counts = _choosing(positions["counts"], len(tables.counts))
        first = (self._kinds @ tables.kinds + tables.first_bias).reshape(len(positions), -1, UNITS)
        self._is_active = first > 0
        self._pooled = np.einsum("psu->pu", first * self._is_active)
        self._second = (
            self._counts @ tables.counts + tables.second_bias + self._pooled @ tables.links
        )
        self.scores: Floats = np.maximum(self._second, 0) @ _SIGNS

    def gradient(self, targets: Floats) -> Weights:
        """Of the cross-entropy, summed over the positions."""
        second = (self._second > 0) * (chances_of(self.scores) - targets)[:, None] * _SIGNS
        first = (self._is_active * (second @ self._tables.links.T)[:, None]).reshape(-1, UNITS)
        by_kind, by_count = self._kinds.T @ first, self._counts.T @ second
        return Weights(
            np.vstack([inputs().kinds.T @ by_kind, np.einsum("pu->u", first)]),
            np.vstack([inputs().counts.T @ by_count, second.sum(axis=0), self._pooled.T @ second]),
        )


def _choosing(indexes: NDArray[Any], size: int) -> csr_array:
    """The matrix that adds up the rows named in each row of `indexes`."""
    starts = np.arange(0, indexes.size + 1, indexes.shape[1], dtype=np.int32)
    entries = np.ones(indexes.size, np.float32), indexes.ravel().astype(np.int32), starts
    return csr_array(entries, shape=(len(indexes), size))


def scores_of(weights: Weights, positions: NDArray[Any]) -> Floats:
    return _Pass(weights, positions).scores


def loss(weights: Weights, positions: NDArray[Any], targets: Floats) -> float:
    scores = scores_of(weights, positions)
    return float(np.mean(np.logaddexp(0, scores) - targets * scores))


def random_weights() -> Weights:
    random = np.random.default_rng(0)
    first, second = (random.normal(0, 0.008, (len(names), UNITS)) for names in inputs()[:2])
    second[-UNITS:] = random.normal(0, 0.15, (UNITS, UNITS))
    return Weights(first.astype(np.float32), second.astype(np.float32))


def fit(
    start: Weights, positions: NDArray[Any], targets: Floats, steps: int, batch: int = BATCH
) -> Weights:
    """Least cross-entropy."""
    random = np.random.default_rng(0)
    weights = Weights(*(layer.copy() for layer in start))
    optimisers = [Optimiser(layer) for layer in weights]
    for step in range(steps):
        rows = random.integers(len(positions), size=batch)
        gradients = _Pass(weights, positions[rows]).gradient(targets[rows])
        rate = RATE * min(1 - step / steps, (step + 1) / _WARM_UP_STEPS)
        for layer, optimiser, gradient in zip(weights, optimisers, gradients, strict=True):
            layer -= rate * (optimiser.direction(gradient) + DECAY * layer)  # noqa: PLW2901
        if step % 1000 == 999:
            print(f"{step + 1} of {steps} steps", flush=True)
    return weights
