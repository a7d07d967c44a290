"""Drawing arrows and rings on the board."""

from collections.abc import Callable, Sequence
from functools import partial

from force_core import Move, Position, Refusal
from force_core.drawing.arrows import note_marks
from force_core.geometry import Point
from force_core.rules.board import Hole
from force_core.rules.study import Note
from force_page.board.gestures.spots import hole_at
from force_page.board.gestures.tool import Tool
from force_page.page import Page
from force_page.screens.study.editor import StudyEditor

ARROW, RING = "arrow", "ring"


class _Pencil(Tool):
    """A drag draws an arrow. A tap draws a ring, or else is one end of an arrow."""

    def __init__(self, draw: Callable[[Hole, Hole], None], kind: str, position: Position) -> None:
        super().__init__(position)
        self._draw, self._kind = draw, kind
        self._tapped: Hole | None = None
        self._pressed: Hole | None = None

    @property
    def ends(self) -> tuple[Hole, Hole] | None:
        """Those of the mark that is being drawn."""
        start = self._tapped or self._pressed
        return (start, self.aim or start) if start else None

    @property
    def under_way(self) -> bool:
        return self._tapped is not None

    def can_drag(self, point: Point, from_supply: bool) -> bool:
        return not from_supply

    def press(self, point: Point, from_supply: bool) -> None:
        super().press(point, from_supply)
        self._pressed = self.aim

    def drag(self, points: Sequence[Point]) -> None:
        super().drag(points)
        self._tapped = None

    def drop(self, point: Point) -> None:
        start, end = self._pressed, hole_at(self.board, point)
        self.cancel()
        if start and end:
            self._draw(start, end)

    def tap(self, point: Point) -> None:
        start, hole, self._tapped = self._tapped, hole_at(self.board, point), None
        if hole and self._kind == RING:
            self._draw(hole, hole)
        elif hole and start and start != hole:
            self._draw(start, hole)
        elif not start:
            self._tapped = hole

    def cancel(self) -> None:
        super().cancel()
        self._pressed = None

    def deselect(self) -> None:
        self._tapped = None


class Marking:
    """A finger or a key takes up a pencil first. A mouse's second button always draws."""

    def __init__(self, page: Page, editor: StudyEditor) -> None:
        self._page, self._editor = page, editor
        self._pencil = ""
        self._dragged: tuple[Hole, Hole] | None = None
        page.shell.follow_drags("#board", is_right_button=True)

    @property
    def pencil(self) -> str:
        """`ARROW`, `RING`, or nothing while the board takes moves."""
        return self._pencil

    def toggle_pencil(self, kind: str) -> None:
        self._pencil = "" if kind == self._pencil else kind
        make = partial(_Pencil, self._editor.toggle_mark, kind) if self._pencil else None
        self._page.board.state.use_tool(make)

    def right_dragged(self, points: Sequence[Point], is_over: bool) -> None:
        page = self._page
        board = page.session.position.board
        start, end = (hole_at(board, point) for point in page.board.input.board_points(points))
        self._dragged = (start, end) if start and end and not is_over else None
        if not is_over:
            page.board.view.redraw()
            return
        try:
            if start and end:
                self._editor.toggle_mark(start, end)
        except Refusal as refusal:
            page.messages.explain(refusal)
        page.render()

    def marks(self) -> str:
        tool, markup = self._page.board.state.tool, note_marks(self._editor.note)
        if ends := self._dragged or (tool.ends if isinstance(tool, _Pencil) else None):
            draft = Note(rings=ends[:1]) if ends[0] == ends[1] else Note(arrows=(Move(*ends),))
            markup += f"<g opacity='.55'>{note_marks(draft)}</g>"
        return markup
