"""Glicko-2 ratings, after Mark Glickman's "Example of the Glicko-2 system"."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

_SCALE = 400 / math.log(10)
"""Rating points to one unit of the formulas."""
_START = 1500.0
_MAX_DEVIATION = 350.0
_PROVISIONAL_DEVIATION = 110.0
_TAU = 0.5
"""How fast the volatility may change."""
_TOLERANCE = 1e-6


@dataclass(frozen=True)
class Rating:
    """A strength, how uncertain it is, and how erratic its owner's results are.

    >>> round(Rating().after(Rating(1400, 50), 1).value)
    1632
    """

    value: float = _START
    deviation: float = _MAX_DEVIATION
    volatility: float = 0.06

    def __post_init__(self) -> None:
        is_finite = all(map(math.isfinite, (self.value, self.deviation, self.volatility)))
        if not is_finite or self.deviation < 0 or self.volatility <= 0:
            raise ValueError(f"{str(self)!r} is no rating")

    @classmethod
    def parse(cls, text: str) -> "Rating":
        """Undoes `str`. Raises `ValueError` for any other text."""
        try:
            value, deviation, volatility = map(float, text.split())
        except ValueError:
            raise ValueError(f"{text!r} is no rating") from None
        return cls(value, deviation, volatility)

    def __str__(self) -> str:
        return f"{self.value} {self.deviation} {self.volatility}"

    @property
    def is_provisional(self) -> bool:
        """Whether it rests on too few results to be trusted."""
        return self.deviation > _PROVISIONAL_DEVIATION

    def expected(self, opponent: "Rating") -> float:
        """The likely score against `opponent`, from 0 to 1, given the doubt about both."""
        weight = _weight(math.hypot(self.deviation, opponent.deviation))
        return _logistic(weight * (self.value - opponent.value) / _SCALE)

    def after(self, opponent: "Rating", score: float) -> "Rating":
        """The rating after one game, with a `score` of 1 for a win, 0.5 or 0."""
        return self.after_period([(opponent, score)])

    def after_period(self, games: Sequence[tuple["Rating", float]]) -> "Rating":
        """The rating after games that count as simultaneous. With none, only the doubt grows."""
        information = surprise = 0.0
        for opponent, score in games:
            if not 0 <= score <= 1:
                raise ValueError(f"a score is from 0 to 1, not {score}")
            weight = _weight(opponent.deviation)
            expected = _logistic(weight * (self.value - opponent.value) / _SCALE)
            information += weight**2 * expected * (1 - expected)
            surprise += weight * (score - expected)
        volatility = self._next_volatility(information, surprise) if games else self.volatility
        variance = 1 / (1 / ((self.deviation / _SCALE) ** 2 + volatility**2) + information)
        deviation = min(_SCALE * math.sqrt(variance), _MAX_DEVIATION)
        return Rating(self.value + _SCALE * variance * surprise, deviation, volatility)

    def _next_volatility(self, information: float, surprise: float) -> float:
        """Step 5 of the paper: the root of `slope`, by the Illinois method."""
        spread = (self.deviation / _SCALE) ** 2 + 1 / information
        excess = (surprise / information) ** 2 - spread
        start = 2 * math.log(self.volatility)

        def slope(x: float) -> float:
            square = math.exp(x)
            return square * (excess - square) / (2 * (spread + square) ** 2) - (x - start) / _TAU**2

        kept = start
        if excess > 0:
            latest = math.log(excess)
        else:
            latest = start - _TAU
            while slope(latest) < 0:
                latest -= _TAU
        at_kept, at_latest = slope(kept), slope(latest)
        while abs(latest - kept) > _TOLERANCE:
            guess = kept + (kept - latest) * at_kept / (at_latest - at_kept)
            at_guess = slope(guess)
            if at_guess * at_latest <= 0:
                kept, at_kept = latest, at_latest
            else:
                at_kept /= 2
            latest, at_latest = guess, at_guess
        return math.exp(kept / 2)


def _weight(deviation: float) -> float:
    """How much a result says, when a rating is this uncertain."""
    return 1 / math.sqrt(1 + 3 * (deviation / _SCALE / math.pi) ** 2)


def _logistic(lead: float) -> float:
    # No game is quite certain: the formulas divide by the chance of each result.
    return 1 / (1 + math.exp(-max(-20.0, min(20.0, lead))))
