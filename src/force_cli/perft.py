"""Counting move sequences, by which two implementations of the rules can be compared."""

from force_core import Position


def count_sequences(position: Position, depth: int) -> int:
    """The number of legal sequences of exactly `depth` moves."""
    if depth == 0:
        return 1
    if depth == 1:
        return len(position.legal_moves)  # Making them would settle bands that nobody looks at.
    return sum(count_sequences(position.after(move), depth - 1) for move in position.legal_moves)
