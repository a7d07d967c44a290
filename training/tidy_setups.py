"""Laying bands that are easy to read on a phone."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from force_core import Game, Position
from force_core.engine.search_task import Budget, finish
from force_core.engine.setup.laying import Style, choose_route

LAYING = Budget(nodes=1000)
LAYING_TRIES = 20


class Kind(NamedTuple):
    """The level that places the pegs, the bands' style, and the pegs that each must touch."""

    name: str
    level: int
    style: Style
    fewest_touched: int
    most_bands_on_a_peg: int = 4


def with_tidy_band(game: Game, kind: Kind, seed: int) -> Iterator[Game]:
    seen = set()
    for attempt in range(seed * LAYING_TRIES, (seed + 1) * LAYING_TRIES):
        route = finish(choose_route(game.position, kind.style, LAYING, attempt))
        if route not in seen and is_tidy((laid := game.play(route)).position, kind):
            yield laid
        seen.add(route)


def is_tidy(position: Position, kind: Kind) -> bool:
    """Each band touches enough pegs, no peg is crowded, and no two bands lie side by side."""
    runs = [
        frozenset((first.peg, second.peg))
        for band in position.bands
        for first, second in pairwise(band.route.contacts)
    ]
    bands_on = Counter(peg for band in position.bands for peg in band.touched)
    return (
        min(len(band.touched) for band in position.bands) >= kind.fewest_touched
        and max(bands_on.values()) <= kind.most_bands_on_a_peg
        and len(runs) == len(set(runs))
    )
