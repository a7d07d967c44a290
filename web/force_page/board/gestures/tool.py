"""What every phase's gestures have in common."""

from collections.abc import Sequence

from force_core.geometry import Point
from force_core.rules.actions import Action
from force_core.rules.board import Hole
from force_core.rules.position import Position
from force_page.board.gestures.spots import hole_at


class Tool:
    """The gestures of one turn. This base class does nothing, for when nobody may act.

    A gesture that is complete returns its action, and only the rules judge it. A gesture that is
    hopeless from the start raises the rules' refusal at once.
    """

    def __init__(self, position: Position) -> None:
        self.position, self.board = position, position.board
        self.aim: Hole | None = None
        """The hole that is hovered, focused, pressed or dragged over."""
        self.carried: Point | None = None
        """Where the finger holds a peg."""

    @property
    def redraw_key(self) -> object:
        """The panel is redrawn only when this changes."""
        return self.carried is None

    @property
    def scene_key(self) -> object:
        """While this stays the same, only what the finger holds is drawn again."""
        return object()

    @property
    def under_way(self) -> bool:
        """Whether the player has begun an action."""
        return self.carried is not None

    @property
    def is_holding(self) -> bool:
        """Whether a drag has hold of a peg or a band."""
        return self.carried is not None

    def can_drag(self, point: Point, from_supply: bool) -> bool:
        """Whether there is something to pick up. In an embed, any other swipe scrolls the post."""
        return False

    def hover(self, point: Point | None) -> None:
        self.aim = hole_at(self.board, point) if point else None

    def press(self, point: Point, from_supply: bool) -> None:
        self.hover(None if from_supply else point)

    def drag(self, points: Sequence[Point]) -> None:
        self.hover(points[-1])

    def drop(self, point: Point) -> Action | None:
        self.cancel()
        return None

    def tap(self, point: Point) -> Action | None:
        """Called after `cancel`, so a shaky finger's small drag has left no trace."""
        return None

    def cancel(self) -> None:
        """End the gesture under way as if it had never begun."""
        self.aim = self.carried = None

    def deselect(self) -> None:
        """Forget a choice that is half made."""
