"""Where the computer puts a peg.

Pegs belong to nobody, and each player lays two bands round the same ones, so the aim is a board
that suits the bands of the level: compact for short bands, wide for long ones.
"""

from math import dist
from random import Random

from force_core.engine.search_task import SearchTask
from force_core.rules.actions import Placement
from force_core.rules.board import CLASSIC_BOARD, Hole
from force_core.rules.position import Position

# By level: how far from the classic board's centre a peg may stand before that counts against it.
_RADIUS = {1: 2.0, 2: 2.3, 3: 2.6, 4: 2.9, 5: 3.2}
_ENOUGH_ROOM = 2.0


def choose_hole(position: Position, level: int, seed: int) -> SearchTask[Placement]:
    """A hole with room round it, on a symbol and in a line that few pegs use."""
    random = Random(seed * position.variant.pegs + len(position.pegs))
    board = position.board
    scale = (board.files + board.ranks) / (CLASSIC_BOARD.files + CLASSIC_BOARD.ranks)
    scores = {
        hole: _score(hole, position, scale * _RADIUS[level]) + random.random()
        for hole in position.open_holes
    }
    yield
    return Placement(max(scores, key=scores.__getitem__))


def _score(hole: Hole, position: Position, radius: float) -> float:
    pegs, board = position.pegs, position.board
    room = min([_ENOUGH_ROOM, *(dist(hole, peg) for peg in pegs)])
    outside = max(0.0, dist(hole, (board.width / 2, board.height / 2)) - radius)
    # A crowded symbol leaves its pegs few holes to move to.
    same_symbol = sum(board.symbols[peg] is board.symbols[hole] for peg in pegs)
    in_line = sum(x == hole[0] or y == hole[1] for x, y in pegs)
    return 1.2 * room - 1.5 * outside - 0.3 * same_symbol - 0.15 * in_line
