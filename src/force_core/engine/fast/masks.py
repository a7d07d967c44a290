"""Sets of holes as integers.

Each symbol has a field of ten bits and a spare bit above it, so that one addition tells which
symbols a set contains.
"""

from collections.abc import Iterable, Iterator

from force_core.rules.board import HOLES, SYMBOLS, Hole, Symbol

_FIELD = 11

BITS: dict[Hole, int] = {
    hole: 1 << (_FIELD * field + place)
    for field, symbol in enumerate(Symbol)
    for place, hole in enumerate(hole for hole in HOLES if SYMBOLS[hole] is symbol)
}
HOLE_AT: dict[int, Hole] = {bit: hole for hole, bit in BITS.items()}
BOARD = sum(HOLE_AT)
_CARRIES = sum(1 << (_FIELD * field + 10) for field in range(len(Symbol)))


def mask_of(holes: Iterable[Hole]) -> int:
    return sum(BITS[hole] for hole in holes)


def bits_of(mask: int) -> Iterator[int]:
    while mask:
        bit = mask & -mask
        yield bit
        mask ^= bit


def holes_of(mask: int) -> list[Hole]:
    return [HOLE_AT[bit] for bit in bits_of(mask)]


def same_symbol(mask: int) -> int:
    """Every hole that shares its symbol with a hole of `mask`."""
    carries = (mask + BOARD) & _CARRIES
    return carries - (carries >> 10)
