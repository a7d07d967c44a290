"""Turning pointers and keys into gestures on one board."""

from collections.abc import Callable, Sequence

from force_core.drawing.backdrop import view_square
from force_core.geometry import Point
from force_core.rules.board import SIDES
from force_page.board.events import BoardChanged, BoardEvent, GestureMoved
from force_page.board.gestures.pointer import PointerTracker
from force_page.board.gestures.spots import spot_named
from force_page.board.state import BoardState
from force_page.board.view import BoardView
from force_page.platform.dom import KeyPress, Sample

_ARROWS = {"ArrowLeft": (-1, 0), "ArrowRight": (1, 0), "ArrowUp": (0, 1), "ArrowDown": (0, -1)}


class BoardInput:
    """For the keyboard, the board is one stop for Tab, and the arrows move within it."""

    def __init__(
        self, state: BoardState, view: BoardView, emit: Callable[[BoardEvent], None]
    ) -> None:
        self._state, self._view, self._emit = state, view, emit
        self._tracker = PointerTracker(state)

    @property
    def is_pressed(self) -> bool:
        return self._tracker.busy

    @property
    def is_dragging(self) -> bool:
        return self._tracker.dragging

    def can_drag(self, sample: Sample, from_supply: bool) -> bool:
        return self._state.tool.can_drag(self._in_board_units(sample).points[-1], from_supply)

    def pointer_down(self, sample: Sample, from_supply: bool) -> bool:
        if is_followed := self._tracker.down(self._in_board_units(sample), from_supply):
            self._emit(BoardChanged())
        return is_followed

    def pointer_move(self, sample: Sample, can_hover: bool) -> None:
        tool = self._state.tool
        before, scene = tool.redraw_key, tool.scene_key
        self._tracker.move(self._in_board_units(sample), can_hover)
        tool = self._state.tool
        if before != tool.redraw_key:
            self._emit(BoardChanged())
            return
        if scene == tool.scene_key:
            self._view.follow()
        else:
            self._view.redraw()
        self._emit(GestureMoved())

    def pointer_up(self, sample: Sample) -> None:
        self._tracker.up(self._in_board_units(sample))
        self._focus_waiting_move()
        self._emit(BoardChanged())

    def pointer_cancel(self, pointer: int) -> None:
        self._tracker.cancel(pointer)
        self._emit(BoardChanged())

    def pointer_leave(self) -> None:
        if not self._tracker.busy:
            self._state.hover(None)
            self._view.redraw()

    def interrupt(self) -> None:
        self._tracker.abandon()
        self._emit(BoardChanged())

    def activate(self, target: str) -> None:
        self._state.activate(spot_named(self._state.tool.board, target))
        self._focus_waiting_move()
        self._emit(BoardChanged())

    def focus_moved(self, target: str | None, by_keyboard: bool) -> None:
        spot = spot_named(self._state.tool.board, target) if target else None
        if spot:
            self._view.move_tab_stop(spot)
        if by_keyboard or not spot:  # A pointer does its own aiming.
            self._state.hover(spot)
            self._view.redraw()

    def key(self, press: KeyPress) -> bool:
        if press.control:
            return False  # Cmd with an arrow is Back or Forward.
        if press.key in _ARROWS:
            self._step(*_ARROWS[press.key])
        elif press.key in ("Enter", " "):
            if not press.repeat:
                self._state.activate(self._view.tab_stop)
                self._focus_waiting_move()
        elif press.key == "Escape" and self._tracker.busy:
            self._tracker.abandon()
        elif press.key == "Escape" and self._state.tool.under_way:
            self._state.tool.deselect()
        else:
            return False
        self._emit(BoardChanged())
        return True

    def _focus_waiting_move(self) -> None:
        """Enter then confirms it, however it was made."""
        if move := self._state.waiting_move:
            self._view.targets[move.target].focus()

    def _step(self, dx: int, dy: int) -> None:
        (x, y), targets = self._view.tab_stop, self._view.targets
        ahead = ((x + dx * steps, y + dy * steps) for steps in range(1, SIDES.stop + 1))
        if spot := next((spot for spot in ahead if spot in targets), None):
            targets[spot].focus()

    def _in_board_units(self, sample: Sample) -> Sample:
        return Sample(sample.pointer, self.board_points(sample.points), sample.size, sample.time)

    def board_points(self, points: Sequence[Point]) -> list[Point]:
        """`points` run from (0, 0) at the top left of the board's element to (1, 1)."""
        (left, top), side = view_square(self._state.tool.board)
        return [(left + x * side, top - y * side) for x, y in points]
