"""Arranging pegs freely: tap a hole to fill or empty it, or drag a peg anywhere."""

from collections.abc import Sequence

from force_core import Move, Placement, Position
from force_core.geometry import Point
from force_core.rules.board import Hole
from force_page.board.gestures.spots import hole_at, on_board
from force_page.board.gestures.tool import Tool


class Arranging(Tool):
    """A `Placement` on a peg means that it is taken out."""

    def __init__(self, position: Position) -> None:
        super().__init__(position)
        self.source: Hole | None = None
        """The hole of the peg that is being dragged."""
        self._pressed: Hole | None = None

    def can_drag(self, point: Point, from_supply: bool) -> bool:
        return not from_supply and hole_at(self.board, point) in self.position.pegs

    def press(self, point: Point, from_supply: bool) -> None:
        super().press(point, from_supply)
        self._pressed = self.aim if self.can_drag(point, from_supply) else None

    def drag(self, points: Sequence[Point]) -> None:
        self.source = self._pressed
        self.carried = points[-1] if self.source else None
        self.hover(self.carried)

    def drop(self, point: Point) -> Move | Placement | None:
        source, hole = self.source, hole_at(self.board, point)
        self.cancel()
        if source and not on_board(self.board, point, margin=-0.5):
            return Placement(source)
        return Move(source, hole) if source and hole and hole != source else None

    def tap(self, point: Point) -> Placement | None:
        hole = hole_at(self.board, point)
        return Placement(hole) if hole else None

    def cancel(self) -> None:
        super().cancel()
        self.source = self._pressed = None
