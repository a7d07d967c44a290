"""What a board shows, and the gesture under way on it."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from force_core import Move, Position, Refusal, Route
from force_core.geometry import Point
from force_core.rules.actions import Action
from force_core.rules.board import Hole
from force_core.rules.position import Phase
from force_page.board.events import ActionMade, BoardEvent, GestureBegan, GestureRefused
from force_page.board.gestures.arranging import Arranging
from force_page.board.gestures.draft import Draft
from force_page.board.gestures.laying import Laying
from force_page.board.gestures.moving import Moving
from force_page.board.gestures.placing import Placing
from force_page.board.gestures.spots import hole_at, notch_at
from force_page.board.gestures.tool import Tool

_TOOLS: dict[Phase, type[Tool]] = {
    Phase.PEGS: Placing,
    Phase.BANDS: Laying,
    Phase.PLAY: Moving,
    Phase.OVER: Tool,
}


class Marks(NamedTuple):
    """What is pointed out on the board."""

    highlighted_holes: frozenset[Hole] = frozenset()
    arrow: Move | None = None
    ghost: Route | None = None
    """A way to lay the next band, drawn in dashes."""


class BoardData(NamedTuple):
    position: Position
    last_action: Action | None = None
    takes_input: bool = False
    is_editable: bool = False
    """Whether any peg may be put in, taken out or moved, as in the position editor."""


def _tool_for(data: BoardData) -> type[Tool]:
    if not data.takes_input:
        return Tool
    if data.is_editable and data.position.phase is not Phase.BANDS:
        return Arranging
    return _TOOLS[data.position.phase]


class BoardState:
    def __init__(self, emit: Callable[[BoardEvent], None]) -> None:
        self._emit = emit
        self._data = BoardData(Position())
        self._tool = Tool(self._data.position)
        self._band_shown_alone: int | None = None
        self._is_pressed = False
        self.is_typed_on = False
        """Whether actions are being typed, for which the notches need their numbers."""
        self._own_tool: Callable[[Position], Tool] | None = None
        self._must_confirm: Callable[[], bool] = lambda: False

    @property
    def data(self) -> BoardData:
        return self._data

    @property
    def tool(self) -> Tool:
        return self._tool

    @property
    def laying(self) -> Laying | None:
        """The tool, if it is the one that lays a band."""
        return self._tool if isinstance(self._tool, Laying) else None

    @property
    def spare_is_in(self) -> bool:
        """Whether the spare has been put in, and no peg taken out yet."""
        return isinstance(self._tool, Moving) and self._tool.target is not None

    @property
    def waiting_move(self) -> Move | None:
        """The move that is shown, and still to be confirmed."""
        return self._tool.waiting if isinstance(self._tool, Moving) else None

    @property
    def draft(self) -> Draft | None:
        """The band that has been begun, and not yet laid."""
        return self._tool.draft if isinstance(self._tool, Laying) else None

    @property
    def band_shown_alone(self) -> int | None:
        return self._band_shown_alone

    def show(self, data: BoardData, afresh: bool = False) -> None:
        """A gesture under way ends, unless `data` is what the board already has."""
        if data == self._data and not afresh:
            return
        self._data = data
        self._tool = (self._own_tool or _tool_for(data))(data.position)
        self._band_shown_alone = None
        self._is_pressed = False

    def use_tool(self, make: Callable[[Position], Tool] | None) -> None:
        """Let the owner's tool take the gestures in every position. `None` brings back play."""
        self._own_tool = make
        self.show(self._data, afresh=True)

    def confirm_moves_if(self, condition: Callable[[], bool]) -> None:
        self._must_confirm = condition

    def hold(self, action: Action) -> bool:
        """Returns whether `action` now waits to be confirmed. An illegal one never does."""
        tool = self._tool
        if not (isinstance(action, Move) and isinstance(tool, Moving) and self._must_confirm()):
            return False
        if is_legal := action in tool.position.legal_moves:
            tool.hold(action)
        return is_legal

    def confirm(self) -> None:
        if move := self.waiting_move:
            self._tool.deselect()
            self._emit(ActionMade(move))

    def show_alone(self, band: int | None) -> None:
        self._band_shown_alone = band

    def toggle_alone(self, band: int) -> None:
        self.show_alone(None if band == self._band_shown_alone else band)

    @property
    def is_holding(self) -> bool:
        return self._tool.is_holding

    def hover(self, point: Point | None) -> None:
        self._tool.hover(point)

    def press(self, point: Point, from_supply: bool = False) -> None:
        self._is_pressed = True
        self._emit(GestureBegan())
        self._tool.press(point, from_supply)

    def drag(self, points: Sequence[Point]) -> None:
        if self._is_pressed:
            with self._reporting_refusals():
                self._tool.drag(points)

    def drop(self, point: Point) -> None:
        if self._is_pressed:
            self._is_pressed = False
            with self._reporting_refusals():
                self._finish(self._tool.drop(point))

    def tap(self, point: Point) -> None:
        if not self._is_pressed:
            return
        self.cancel()
        if (move := self.waiting_move) and move.target == hole_at(self._tool.board, point):
            self.confirm()
            return
        notch = notch_at(self._tool.board, point)
        for index, band in self._data.position.bands_by_index.items():
            if notch in (band.route.start, band.route.end) and not self.laying:
                self.toggle_alone(index)
                return
        with self._reporting_refusals():
            self._finish(self._tool.tap(point))

    def cancel(self) -> None:
        self._is_pressed = False
        self._tool.cancel()

    def activate(self, point: Point) -> None:
        """A whole tap at once, as a key or a screen reader makes it."""
        self.press(point)
        self.tap(point)

    def _finish(self, action: Action | None) -> None:
        if action is not None and not self.hold(action):
            self._emit(ActionMade(action))

    @contextmanager
    def _reporting_refusals(self) -> Iterator[None]:
        try:
            yield
        except Refusal as refusal:
            self._emit(GestureRefused(refusal))
