"""Games kept in a file as they end, so that a run can be stopped, resumed or shared out."""

import json
from collections import defaultdict
from collections.abc import Iterable
from math import sqrt
from pathlib import Path
from statistics import mean
from typing import NamedTuple


class Result(NamedTuple):
    """One game. `side` and `score` are those of the pairing's first player."""

    pairing: str
    setup: int
    side: int
    score: float
    play: str
    """Its moves, or its link."""


class Journal:
    def __init__(self, file: Path) -> None:
        self._file = file
        file.parent.mkdir(parents=True, exist_ok=True)
        self._played = {result[:3] for result in self.results()}

    def has(self, pairing: str, setup: int, side: int) -> bool:
        return (pairing, setup, side) in self._played

    def add(self, result: Result) -> None:
        self._played.add(result[:3])
        with self._file.open("a", encoding="utf-8") as lines:
            lines.write(json.dumps(result) + "\n")

    def results(self) -> list[Result]:
        """Read afresh, since another process may be playing the other half of the games."""
        lines = self._file.read_text(encoding="utf-8").splitlines() if self._file.exists() else []
        return [Result(*json.loads(line)) for line in lines]


def points(winner: int | None, side: int) -> float:
    return 0.5 if winner is None else float(winner == side)


def scores_by_pairing(results: Iterable[Result]) -> dict[str, list[float]]:
    scores = defaultdict(list)
    for result in results:
        scores[result.pairing].append(result.score)
    return scores


def wilson(score: float, games: int) -> tuple[float, float]:
    """The 95% interval of a mean score."""
    z = 1.96
    middle = score + z * z / (2 * games)
    spread = z * sqrt(score * (1 - score) / games + (z / (2 * games)) ** 2)
    return (middle - spread) / (1 + z * z / games), (middle + spread) / (1 + z * z / games)


def summary(scores: list[float]) -> str:
    """The mean score, the number of games and the 95% interval."""
    low, high = wilson(mean(scores), len(scores))
    return f"{mean(scores):.1%} of {len(scores)} ({100 * low:.0f}–{high:.0%})"
