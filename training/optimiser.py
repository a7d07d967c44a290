"""Adam, run along the principal axes of a matrix's gradients (the method known as SOAP).

Many features nearly coincide, and plain Adam is slow to tell them apart.
"""

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float32]

_STEPS_PER_TURN = 60
_FLOOR = 0.02  # Keeps a direction that no position has tried from being blown up.


class Optimiser:
    def __init__(self, weights: Floats) -> None:
        self._steps = 0
        self._drift, self._spread = np.zeros_like(weights), np.zeros_like(weights)
        self._products = [np.zeros((size, size), np.float32) for size in weights.shape]
        self._axes = self._products

    def direction(self, gradient: Floats) -> Floats:
        """Which way the loss rises, in steps of about one size."""
        for products, side in zip(self._products, (gradient, gradient.T), strict=True):
            products += 0.01 * (side @ side.T - products)  # noqa: PLW2901
        if self._steps % (10 if self._steps < _STEPS_PER_TURN else _STEPS_PER_TURN) == 0:
            self._axes = [np.linalg.eigh(products)[1] for products in self._products]
        self._steps += 1
        rows, columns = self._axes
        self._drift += 0.07 * (gradient - self._drift)
        turned = rows.T @ gradient @ columns
        self._spread += max(0.03, 1 / self._steps) * (turned**2 - self._spread)
        scaled = rows.T @ self._drift @ columns / (np.sqrt(self._spread) + _FLOOR)
        return np.asarray(rows @ scaled @ columns.T, np.float32)
