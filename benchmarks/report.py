"""Measured times, and the table that sets them against their targets."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from math import ceil
from statistics import fmean


@dataclass
class Measure:
    """`target` is the time in milliseconds that the 95th percentile must stay under."""

    name: str
    target: float
    milliseconds: list[float] = field(default_factory=list)

    def percentile(self, percent: int) -> float:
        assert self.milliseconds, f"nothing was timed for: {self.name}"
        return sorted(self.milliseconds)[ceil(len(self.milliseconds) * percent / 100) - 1]

    @property
    def met(self) -> bool:
        return self.percentile(95) < self.target


def table(measures: Iterable[Measure]) -> str:
    lines = [f"{'milliseconds':<28}{'samples':>8}{'median':>8}{'95th':>8}{'worst':>8}{'target':>8}"]
    for measure in measures:
        times = "".join(f"{measure.percentile(percent):8.1f}" for percent in (50, 95, 100))
        verdict = "met" if measure.met else "MISSED"
        count = len(measure.milliseconds)
        lines.append(f"{measure.name:<28}{count:8}{times}{measure.target:8g}  {verdict}")
    return "\n".join(lines)


def comparison(ours: Iterable[Measure], theirs: Iterable[Measure]) -> str:
    """Our times over theirs. The mean shows what the page's coarse clock hides in a percentile."""
    lines = [f"{'ratio':<28}{'mean':>8}{'median':>8}{'95th':>8}"]
    for new, old in zip(ours, theirs, strict=True):
        ratios = [fmean(new.milliseconds) / fmean(old.milliseconds)]
        ratios += (new.percentile(percent) / old.percentile(percent) for percent in (50, 95))
        lines.append(f"{new.name:<28}" + "".join(f"{ratio:8.2f}" for ratio in ratios))
    return "\n".join(lines)
