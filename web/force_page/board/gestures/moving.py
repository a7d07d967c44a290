"""Making a move: drag a peg, tap it and then a hole, or put the spare in and take a peg out."""

from collections.abc import Sequence
from functools import lru_cache

from force_core import IllegalAction, Move, Position, Reason
from force_core.geometry import Point
from force_core.rules.board import Hole, hole_name
from force_page.board.gestures.spots import hole_at
from force_page.board.gestures.tool import Tool


class Moving(Tool):
    """At most one half of the move is chosen: the peg (`source`) or the spare's hole (`target`)."""

    def __init__(self, position: Position) -> None:
        super().__init__(position)
        self.source: Hole | None = None
        self.target: Hole | None = None
        self.waiting: Move | None = None
        """A whole move that is still to be confirmed. Its peg is chosen, and its hole aimed at."""
        self._before: tuple[Hole | None, Hole | None, Move | None] | None = None
        self._pressed: Hole | None = None
        self._takes_spare = False
        self._starting_over = False

    @property
    def choices(self) -> frozenset[Hole]:
        """The holes that would continue the move: its pegs, or its targets once a peg is chosen."""
        return _choices(self.position, self.source, self.target, self.carried is not None)

    @property
    def preview(self) -> Move | None:
        """The legal move that is being aimed at."""
        move = self._completed_by(self.aim) if self.aim else None
        return move if move in self.position.legal_moves else None

    @property
    def redraw_key(self) -> object:
        return super().redraw_key, self.source, self.target, self.waiting

    @property
    def scene_key(self) -> object:
        return self.aim

    @property
    def under_way(self) -> bool:
        return bool(super().under_way or self.source or self.target)

    def can_drag(self, point: Point, from_supply: bool) -> bool:
        pegs = {self.target, *(move.source for move in self.position.legal_moves)} - {None}
        return from_supply or self._peg_at(point) in pegs

    def hover(self, point: Point | None) -> None:
        super().hover(self.waiting.target if self.waiting else point)

    def hold(self, move: Move) -> None:
        """Show a legal move without making it."""
        self.deselect()
        self.source, self.aim, self.waiting = move.source, move.target, move

    def press(self, point: Point, from_supply: bool) -> None:
        super().press(point, from_supply)
        self._before = self.source, self.target, self.waiting
        self._pressed = pressed = None if from_supply else self._peg_at(point)
        self._takes_spare = from_supply or (pressed is not None and pressed == self.target)

    def drag(self, points: Sequence[Point]) -> None:
        if self._takes_spare:
            self.source = self.target = None
        elif self._pressed in self.position.pegs:
            if not self.carried:
                self.position.check_liftable(self._pressed)
            self.source, self.target = self._pressed, None
        else:
            self.hover(None)
            return
        self.carried, self.waiting = points[-1], None
        self.hover(self.carried)

    def drop(self, point: Point) -> Move | None:
        carrying, source, hole = self.carried, self.source, hole_at(self.board, point)
        self.cancel()
        if not carrying:
            return None
        self.deselect()
        if hole is None or hole == source:
            return None
        if source:
            return Move(source, hole)
        self._put_spare_in(hole)
        return None

    def tap(self, point: Point) -> Move | None:
        hole = hole_at(self.board, point)
        # After a refusal, a player who taps the chosen peg means to try again, not to let go.
        starting_over, self._starting_over = self._starting_over, False
        self.aim = self.waiting = None
        if hole is None or hole == self.target or (hole == self.source and not starting_over):
            self.deselect()
        elif move := self._completed_by(hole):
            self._starting_over = True
            return move
        elif hole in self.position.pegs:
            self.position.check_liftable(hole)
            self.source = hole
        else:
            self._put_spare_in(hole)
        return None

    def cancel(self) -> None:
        super().cancel()
        if self._before:
            (self.source, self.target, self.waiting), self._before = self._before, None
        self.hover(None)

    def deselect(self) -> None:
        if self.waiting:
            self.aim = None
        self.source = self.target = self.waiting = None
        self._starting_over = False

    def _peg_at(self, point: Point) -> Hole | None:
        """The hole at `point`. The peg of a waiting move can be picked up where it would land."""
        hole = hole_at(self.board, point)
        return self.source if self.waiting and hole == self.waiting.target else hole

    def _completed_by(self, hole: Hole) -> Move | None:
        if hole in self.position.pegs:
            return Move(hole, self.target) if self.target else None
        return Move(self.source, hole) if self.source else None

    def _put_spare_in(self, hole: Hole) -> None:
        self.position.check_open(hole)
        if all(move.target != hole for move in self.position.legal_moves):
            raise IllegalAction(Reason.NO_PEG_OF_SYMBOL, hole=hole_name(hole))
        self.target = hole


@lru_cache(maxsize=4)
def _choices(
    position: Position, source: Hole | None, target: Hole | None, is_carrying: bool
) -> frozenset[Hole]:
    moves = position.legal_moves
    if source:
        return frozenset(move.target for move in moves if move.source == source)
    if is_carrying:
        return frozenset(move.target for move in moves)
    return frozenset(move.source for move in moves if target in (None, move.target))
