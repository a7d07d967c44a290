"""A small neural network, quick enough in pure Python because a layer's units share one integer.

Each unit has a lane of bits in that integer, so one look-up and one addition take a hole to every
unit at once. The first layer reads the holes of one symbol, and is run for each symbol in turn. The
second reads the sum of those runs, and the counts. The score is the sum of the first half of its
units that are positive, less that of the second half.
"""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from operator import itemgetter, mul
from struct import Struct
from typing import TypeVar

from force_core.engine.fast.states import State
from force_core.engine.search.features import band_features, describe, hole_features, race_features
from force_core.rules.board import Symbol

UNITS = 32
SCALE = 512
"""Weights are whole numbers, and this many stand for 1."""

Rows = Mapping[str, Sequence[int]]
"""By name, a weight for each unit."""

_LANE_BITS = 32
_SIGN_BIT = _LANE_BITS - 1
_LANES = Struct(f"<{UNITS}I")
_CAPACITY = 6000
_SYMBOLS = len(Symbol)
LARGEST_SUM = 1 << _SIGN_BIT
"""No unit may reach this size. A test checks the weights."""

_Key = TypeVar("_Key", bound=Hashable)


def _packed(row: Sequence[int]) -> int:
    return sum(value << (_LANE_BITS * unit) for unit, value in enumerate(row))


# Added to every lane, so that none borrows from the next. A lane that keeps it is not negative.
_SIGNS = _packed([LARGEST_SUM] * UNITS)


class _Sums(dict[_Key, int]):
    """For each kind or count that has been met, the sum of its features' rows."""

    def __init__(self, features: Callable[[_Key], Iterable[str]], rows: Rows, scale: int) -> None:
        self._features = features
        self._rows = {name: scale * _packed(row) for name, row in rows.items()}

    def __missing__(self, key: _Key) -> int:
        if len(self) >= _CAPACITY:
            self.clear()
        total = self[key] = sum(map(self._rows.__getitem__, self._features(key)))
        return total


class Network:
    def __init__(self, layers: Mapping[str, Rows]) -> None:
        """`layers` is what network.json holds."""
        first, second = layers["first"], layers["second"]
        self._holes = _Sums(hole_features, first, 1)
        self._first_bias = _SIGNS + _packed(first["bias"])
        # The second layer multiplies two weights, so its own rows are scaled twice.
        self._races = _Sums(race_features, second, SCALE)
        self._bands = _Sums(band_features, second, SCALE)
        self._second_bias = _SIGNS + SCALE * _packed(second["bias"])
        self._links = [_packed(second[f"unit {unit}"]) for unit in range(UNITS)]
        self._unused_symbol = _packed([max(0, bias) for bias in first["bias"]])

    def score(self, state: State) -> float:
        kinds, race, (a, b, c, d) = describe(state)
        rows, bias = itemgetter(*kinds)(self._holes), self._first_bias
        symbols = state[1].tables.lanes.symbols
        pooled = self._unused_symbol * (_SYMBOLS - len(symbols))
        for symbol in symbols:
            units: int = sum(rows[symbol], bias)
            signs = units & _SIGNS
            pooled += units & signs - (signs >> _SIGN_BIT)

        bands = self._bands
        units = self._second_bias + self._races[race] + bands[a] + bands[b] + bands[c] + bands[d]
        inputs = _LANES.unpack(pooled.to_bytes(_LANES.size, "little"))
        units = sum(map(mul, self._links, inputs), units)
        signs = units & _SIGNS
        units &= signs - (signs >> _SIGN_BIT)
        outputs: tuple[int, ...] = _LANES.unpack(units.to_bytes(_LANES.size, "little"))
        return (sum(outputs[: UNITS // 2]) - sum(outputs[UNITS // 2 :])) / SCALE**2
