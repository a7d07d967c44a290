"""What each way of finishing a move would do, for the marks on the board and their words."""

from functools import lru_cache

from force_core import Position
from force_core.rules.board import Hole
from force_core.rules.race import MoveEffect, allows_win, move_effect
from force_page.board.gestures.moving import Moving
from force_page.board.gestures.tool import Tool

_GAINS = MoveEffect.BOTH, MoveEffect.CLEARS, MoveEffect.BLOCKS


def target_effects(tool: Tool) -> dict[Hole, MoveEffect]:
    """The effect of each legal target of the lifted peg."""
    if not (isinstance(tool, Moving) and tool.source):
        return {}
    moves = (move for move in tool.position.legal_moves if move.source == tool.source)
    return {move.target: move_effect(tool.position, move) for move in moves}


def marked_holes(tool: Tool) -> dict[Hole, MoveEffect]:
    """The holes that wear a mark: a lifted peg's targets, or the pegs once the spare is in."""
    if isinstance(tool, Moving) and (tool.source or tool.target):
        return _marked(tool.position, tool.source, tool.target)
    return {}


@lru_cache(maxsize=4)
def _marked(position: Position, source: Hole | None, target: Hole | None) -> dict[Hole, MoveEffect]:
    marked: dict[Hole, MoveEffect] = {}
    for move in position.legal_moves:
        if move.source == source or move.target == target:
            effect = move_effect(position, move)
            # A gain is not called good if the opponent then wins.
            is_in_vain = effect in _GAINS and allows_win(position, move)
            if effect is not MoveEffect.NONE and not is_in_vain:
                marked[move.target if source else move.source] = effect
    return marked
