"""A small neural network, quick enough in pure Python because all its units share one integer.

Each unit has a lane of bits in that integer, so one look-up and one addition take a term to every
unit at once. The score is the sum of the first half of the units that are positive, less
that of the second half.
"""

from collections.abc import Sequence
from operator import getitem

UNITS = 32
SCALE = 1024
"""Weights are whole numbers, and this many stand for 1."""

MAX_TERM = 64

_LANE_BITS = 24
_SIGN_BIT = _LANE_BITS - 1
_LANE = (1 << _LANE_BITS) - 1
_HALF_BITS = _LANE_BITS * UNITS // 2
_FIRST_HALF = (1 << _HALF_BITS) - 1
LARGEST_SUM = 1 << _SIGN_BIT
"""No unit may reach this size, nor may either half's sum. A test checks the weights."""


def _packed(row: Sequence[int]) -> int:
    return sum(value << (_LANE_BITS * unit) for unit, value in enumerate(row))


# Added to every lane, so that none borrows from the next. A lane that keeps it is not negative.
_SIGNS = _packed([LARGEST_SUM] * UNITS)


class Network:
    def __init__(self, weights: Sequence[Sequence[int]], biases: Sequence[int]) -> None:
        """`weights` has a row for each term, with a number for each unit."""
        self._multiples = tuple(
            tuple(row * term for term in range(MAX_TERM + 1)) for row in map(_packed, weights)
        )
        self._start = _SIGNS + _packed(biases)

    def score(self, terms: Sequence[int]) -> float:
        """
        >>> Network([[-SCALE] + [0] * 30 + [SCALE]], [0] * 32).score([2])
        -2.0
        """
        units: int = sum(map(getitem, self._multiples, terms), self._start)
        signs = units & _SIGNS
        units &= signs - (signs >> _SIGN_BIT)
        # Casting out lanes, as one casts out nines, adds them up.
        return ((units & _FIRST_HALF) % _LANE - (units >> _HALF_BITS) % _LANE) / SCALE
