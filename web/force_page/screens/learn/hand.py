"""A hand that shows the drag from peg to hole, for a child who cannot read."""

from functools import lru_cache

from force_core import Move, Position
from force_core.drawing.markup import at, to_svg
from force_core.rules.position import opponent
from force_core.rules.race import pegs_to_clear_after
from force_page.screen import Scope

STEPS_WITH_HAND = 10
PAUSE_MS = 6000

# The tip of the forefinger is at the origin.
_OUTLINE = (
    "M-11 8a11 11 0 0 1 22 0v33a10 10 0 0 1 20 3a10 10 0 0 1 19 5a9 9 0 0 1 18 5v26"
    "q0 19-10 32h-56q-9-6-16-17l-22-30c-8-13 8-23 17-12l8 11z"
)
_KNUCKLES = "M11 41v17M31 44v16M50 49v14"
_HAND = (
    f"<g transform='rotate(-22)'><path class='glove' d='{_OUTLINE}'/>"
    f"<path class='knuckles' d='{_KNUCKLES}'/>"
    "<rect class='cuff' x='-3' y='110' width='66' height='20' rx='6'/></g>"
)


class PointingHand:
    def __init__(self, owner: Scope) -> None:
        self._page, self._waiting = owner.page, owner.new_task_slot()
        self._is_shown = False

    def show(self) -> None:
        self._waiting.cancel()
        self._is_shown = True

    def show_after_pause(self) -> None:
        """Leave the learner time to find the move alone."""
        self._is_shown = False
        self._waiting.start(self._wait())

    async def _wait(self) -> None:
        await self._page.platform.clock.sleep(PAUSE_MS)
        self._is_shown = True

    @property
    def is_due(self) -> bool:
        """It gives way to the learner's own hand."""
        board = self._page.board.state
        return self._is_shown and board.data.takes_input and not board.tool.carried


@lru_cache(maxsize=1)
def helpful_move(position: Position) -> Move | None:
    """In a game: one that frees nobody else, clears most, and then gets most in the way."""

    def merit(move: Move) -> tuple[bool, int, int]:
        own = pegs_to_clear_after(position, move, position.turn)
        other = pegs_to_clear_after(position, move, opponent(position.turn))
        return other > 0, -own, other

    return max(position.legal_moves, key=merit, default=None)


def hand_svg(move: Move) -> str:
    """Without motion it rests on the peg, at the start of its dotted way."""
    (x, y), (to_x, to_y) = map(to_svg, move)
    across, down = to_x - x, to_y - y
    way = (
        f"<path class='way' d='M0 0L{across} {down}'/>"
        f"<circle class='goal' cx='{across}' cy='{down}' r='43'/>"
    )
    hand = (
        f"<g class='travels' style='--across:{across}px;--down:{down}px'>"
        f"<circle class='dragged' r='24'/><g class='presses'>{_HAND}</g></g>"
    )
    return at(move.source, way + hand, f"class='pointing' data-pointing='{move}'")
