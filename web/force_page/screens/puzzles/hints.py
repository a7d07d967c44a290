"""A puzzle's hints. Each tells something that the board does not."""

from math import dist

from force_core import Move, Position
from force_core.rules.board import hole_name
from force_page.language import tr
from force_page.state.messages import Message


def clue(position: Position, winning: Move) -> Message | None:
    """Part of the answer: the peg, or two of its holes if no other peg can move.

    There is none if even that would rule out no move.
    """
    moves, source = position.legal_moves, hole_name(winning.source)
    if any(move.source != winning.source for move in moves):
        words = tr("Move the peg in {hole}. But where to?", hole=source)
        return Message(words, highlighted_holes=frozenset([winning.source]))
    if len(moves) <= 2:
        return None
    others = sorted(move.target for move in moves if move != winning)
    pair = frozenset([winning.target, min(others, key=lambda hole: dist(hole, winning.target))])
    first, second = map(hole_name, sorted(pair))
    words = tr(
        "The peg in {hole} goes to {first} or {second}. But which?",
        hole=source,
        first=first,
        second=second,
    )
    return Message(words, highlighted_holes=pair)


def answer(winning: Move) -> Message:
    source, target = map(hole_name, winning)
    words = tr("Move the peg in {source} to {target}.", source=source, target=target)
    return Message(words, arrow=winning)
