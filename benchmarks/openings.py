"""Seeded set-ups for matches and tuning, made without the computer's own way of laying bands."""

from random import Random

from force_core.actions import Placement, Route
from force_core.board import HOLES, NOTCHES
from force_core.geometry import tighten
from force_core.position import PEG_COUNT, Phase, Position
from force_core.refusal import IllegalAction


def opening(seed: str, shortest: float = 18) -> Position:
    """Pegs at random, and four bands pulled taut through random points, none under `shortest`."""
    random = Random(seed)
    position = Position()
    for hole in random.sample(HOLES, PEG_COUNT):
        position = position.after(Placement(hole))
    while position.phase is Phase.BANDS:
        edge = position.next_band_edge
        start, end = random.choice(edge.notches), random.choice(edge.opposite.notches)
        count = random.randint(3, 7)
        points = [(random.uniform(0.5, 8.5), random.uniform(0.5, 8.5)) for _ in range(count)]
        band = tighten([NOTCHES[start], *points, NOTCHES[end]], position.pegs)
        if band.length >= shortest:
            try:
                position = position.after(Route(start, band.contacts, end))
            except IllegalAction:
                continue
    return position
