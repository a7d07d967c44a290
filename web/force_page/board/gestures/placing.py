"""Placing a peg: drag one from the supply, or tap a hole."""

from collections.abc import Sequence

from force_core import Placement, Position
from force_core.geometry import Point
from force_page.board.gestures.spots import hole_at
from force_page.board.gestures.tool import Tool


class Placing(Tool):
    def __init__(self, position: Position) -> None:
        super().__init__(position)
        self._from_supply = False

    def can_drag(self, point: Point, from_supply: bool) -> bool:
        return from_supply

    def press(self, point: Point, from_supply: bool) -> None:
        super().press(point, from_supply)
        self._from_supply = from_supply

    def drag(self, points: Sequence[Point]) -> None:
        self.aim = None
        if self._from_supply:
            self.carried = points[-1]
            self.hover(self.carried)

    def drop(self, point: Point) -> Placement | None:
        carrying = self.carried
        self.cancel()
        return self.tap(point) if carrying else None

    def tap(self, point: Point) -> Placement | None:
        hole = hole_at(self.board, point)
        return Placement(hole) if hole else None
