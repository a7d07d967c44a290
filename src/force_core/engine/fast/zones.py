"""The holes where a peg stands in a band's way."""

from force_core.engine.fast.masks import holes_of
from force_core.engine.fast.shapes import shape_of
from force_core.rules.band import Band
from force_core.rules.board import Hole


def zone(band: Band) -> frozenset[Hole]:
    """The holes that `band` touches, winds round, or would cover when straight; none if free."""
    return frozenset(holes_of(shape_of(band).zone))
