"""What moves between one position and the next. It is derived from the two, and decides nothing."""

from collections.abc import Iterator

from force_core import Move, Position
from force_core.geometry import Taut
from force_page.board.snap import snap_frames

_PEGS_MS = 130  # The spare goes in and the peg comes out before the bands may move.
_MOST_STEPS_A_FRAME = 3


class MoveAnimation:
    """`pieces` holds the current frame of each band that is still snapping, by the band's index."""

    def __init__(self, before: Position, move: Move, after: Position, started: float) -> None:
        self.before, self.move = before, move
        self.steps = 0
        self.pieces: dict[int, list[Taut]] = {}
        self._started = started
        self._frames: dict[int, Iterator[list[Taut]]] = {}
        for index, band in enumerate(before.bands):
            if move.source in band.touched:
                self._frames[index] = snap_frames(band.shape, move.source, after.pegs)
                self.pieces[index] = [band.shape]

    def advance(self, now: float) -> set[int]:
        """Catch up with the time `now`, in milliseconds. Returns the bands that have settled."""
        snapping = set(self.pieces)
        # The bands gather speed as they go.
        elapsed = now - self._started - _PEGS_MS
        due = int(elapsed / 22 + (elapsed / 95) ** 2) + 1 if elapsed >= 0 else 0
        for _ in range(min(due - self.steps, _MOST_STEPS_A_FRAME)):
            self.steps += 1
            stepped = {index: next(self._frames[index], None) for index in self.pieces}
            self.pieces = {index: pieces for index, pieces in stepped.items() if pieces}
        return snapping - self.pieces.keys()
