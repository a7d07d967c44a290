"""Moves travel to and from a job as text."""

from force_core import Move, parse_action


def as_move(text: str) -> Move:
    move = parse_action(text)
    assert isinstance(move, Move)
    return move
