"""A board, put together. Any number of them can stand on one page."""

from collections.abc import Callable

from force_core import Position
from force_page.board.events import BoardEvent
from force_page.board.input import BoardInput
from force_page.board.state import BoardData, BoardState
from force_page.board.view import BoardView
from force_page.platform import Platform


class Board:
    def __init__(
        self,
        platform: Platform,
        selector: str,
        emit: Callable[[BoardEvent], None],
        supply: str = "",
    ) -> None:
        """`selector` finds a `live_board()`, and `supply` whatever pegs can be dragged from."""
        self._document = platform.document
        self.state = BoardState(emit)
        self.view = BoardView(platform.document.find(selector), self.state, platform.clock)
        self.input = BoardInput(self.state, self.view, emit)
        platform.document.listen_to_board(selector, supply, self.input)

    def show(
        self, data: BoardData, came_from: Position | None = None, afresh: bool = False
    ) -> None:
        """Take `data`, for the view's next `draw`. With `came_from`, its last move is acted out."""
        has_moved = afresh or data.position != self.state.data.position
        self.state.show(data, afresh)
        if has_moved:
            self.view.show_board(data.position.board)
            is_animated = came_from is not None and not self._document.prefers_reduced_motion()
            self.view.animate(came_from if is_animated else None)
