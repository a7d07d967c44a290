"""The holes where a peg stands in a band's way."""

from force_core.band import Band
from force_core.board import Hole
from force_core.computer.masks import holes_of
from force_core.computer.shapes import shape_of


def zone(band: Band) -> frozenset[Hole]:
    """The holes that `band` touches, winds round, or would cover when straight; none if free."""
    return frozenset(holes_of(shape_of(band).zone))
