"""Sets of holes as integers.

Each symbol has a field, as wide as the commonest symbol needs, and a spare bit above it, so that
one addition tells which symbols a set contains.
"""

from collections.abc import Iterable, Iterator

from force_core.rules.board import Board, Hole, Symbol


class Masks:
    """The bit of each hole of one board."""

    def __init__(self, board: Board) -> None:
        fields = [[h for h in board.holes if board.symbols[h] is symbol] for symbol in Symbol]
        fields = [holes for holes in fields if holes]
        self.width = width = max(map(len, fields))
        """How many holes the commonest symbol has."""
        self.bits: dict[Hole, int] = {
            hole: 1 << ((width + 1) * field + place)
            for field, holes in enumerate(fields)
            for place, hole in enumerate(holes)
        }
        self.hole_at: dict[int, Hole] = {bit: hole for hole, bit in self.bits.items()}
        self.every_hole = sum(self.hole_at)
        self._carries = sum(1 << ((width + 1) * field + width) for field in range(len(fields)))
        self._full_fields = self._carries - (self._carries >> width)
        self.alike = {bit: self.same_symbol(bit) for bit in self.hole_at}
        """`same_symbol` of each single hole."""

    def mask_of(self, holes: Iterable[Hole]) -> int:
        return sum(self.bits[hole] for hole in holes)

    def holes_of(self, mask: int) -> list[Hole]:
        return [self.hole_at[bit] for bit in bits_of(mask)]

    def same_symbol(self, mask: int) -> int:
        """The whole field of each symbol in `mask`, with any bits of it that are no hole."""
        carries = (mask + self._full_fields) & self._carries
        return carries - (carries >> self.width)


def bits_of(mask: int) -> Iterator[int]:
    while mask:
        bit = mask & -mask
        yield bit
        mask ^= bit
