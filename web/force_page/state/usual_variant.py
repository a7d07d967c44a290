"""The rules that a board is offered with, in New game and on paper."""

from force_core.rules.board import Board
from force_core.rules.junior import JUNIOR, JUNIOR_BOARD
from force_core.rules.variant import CLASSIC, PEG_COUNTS, Variant

_HOLES_A_PEG = 5
_STRETCH_BY_SIDE = {5: 10, 6: 12, 7: 18, 8: 24}


def usual_variant(board: Board) -> Variant:
    """Pegs and stretch in proportion to the board. Raises a `Refusal` if it has too few holes."""
    if board == JUNIOR_BOARD:
        return JUNIOR
    pegs = min(PEG_COUNTS, key=lambda count: abs(count - len(board.holes) / _HOLES_A_PEG))
    stretch = _STRETCH_BY_SIDE[max(board.files, board.ranks)]
    return Variant(board, min(pegs, CLASSIC.pegs), (stretch, stretch))
