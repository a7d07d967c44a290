"""The holes where a peg stands in a band's way."""

from force_core.engine.fast.shapes import shape_of
from force_core.rules.band import Band
from force_core.rules.board import Hole


def zone(band: Band) -> frozenset[Hole]:
    """The holes that `band` touches, winds round, or would cover when straight; none if free."""
    shape = shape_of(band)
    return frozenset(shape.tables.masks.holes_of(shape.zone))
