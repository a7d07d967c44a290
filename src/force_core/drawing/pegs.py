"""Pegs and holes at true scale: a pin's radius and half a band's width make the rules' 0.18."""

from collections.abc import Iterable
from functools import cache, lru_cache
from math import cos, sin, tau

from force_core.drawing.bands import BAND_WIDTH
from force_core.drawing.markup import UNIT, at, discs, use
from force_core.drawing.symbols import symbol_id
from force_core.drawing.theme import BAND_COLOURS
from force_core.geometry import PEG_RADIUS
from force_core.rules.board import Board, Hole, Symbol
from force_core.rules.position import Position

PIN_RADIUS = PEG_RADIUS * UNIT - BAND_WIDTH / 2
"""In SVG units. A hole is as wide as a pin."""

PLATE_RADIUS = 37
"""The round foot of a peg, which bears its symbol. Bands pass over it, and only the pin holds."""

PEG_SYMBOL_SIZE, HOLE_SYMBOL_SIZE = 0.9, 0.47

_PLATE_THICKNESS = 3
_HEAD_RADIUS = 11
_EDGE = "stroke='var(--pin-rim)' stroke-width='2'"


def pin() -> str:
    paint = "fill='var(--pin)' stroke='var(--pin-rim)' stroke-width='1.5'"
    return f"<circle r='{PIN_RADIUS - 0.75}' {paint}/>"


def loose_peg(symbol: Symbol | None = None) -> str:
    """A peg in a hand, with the symbol that it came from."""
    return plate(f"<use href='#{symbol_id(symbol)}-peg'/>" if symbol else "") + pin()


def plate(face: str) -> str:
    """One peg's foot, round the origin."""
    return (
        f"<circle cy='{_PLATE_THICKNESS}' r='{PLATE_RADIUS}' fill='var(--plate-rim)'/>"
        f"<circle r='{PLATE_RADIUS}' fill='var(--plate)'/>{face}"
    )


def empty_holes(board: Board) -> str:
    """Every hole, as it looks while it is open: its symbol, little wider than a pin."""
    definitions = "".join(
        f"<use id='{name}-{kind}' href='#{name}' transform='scale({size})'/>"
        for name in map(symbol_id, Symbol)
        for kind, size in (("hole", HOLE_SYMBOL_SIZE), ("peg", PEG_SYMBOL_SIZE))
    )
    symbols = "".join(
        use(f"{symbol_id(symbol)}-hole", hole) for hole, symbol in board.symbols.items()
    )
    return f"<defs>{definitions}</defs><g opacity='.75'>{symbols}</g>"


def closed_holes(position: Position) -> str:
    """The sky is painted back over them: a covered hole keeps only a trace of its symbol."""
    covered = discs(sorted(position.covered), 21)
    return f"<path class='covered' d='{covered}' fill='var(--sky)' opacity='.65'/>"


def plates(pegs: Iterable[Hole]) -> str:
    """The pegs' feet: the only solid things on the map, each with an edge that shows its height."""
    outline = discs(sorted(pegs), PLATE_RADIUS)
    return (
        f"<path d='{outline}' transform='translate(0 {_PLATE_THICKNESS})' fill='var(--plate-rim)'/>"
        f"<path d='{outline}' fill='var(--plate)'/>"
    )


def lit_symbols(position: Position) -> str:
    """On a peg, the symbol is large and bright."""
    symbols = position.board.symbols
    return "".join(use(f"{symbol_id(symbols[peg])}-peg", peg) for peg in sorted(position.pegs))


def pins(pegs: Iterable[Hole]) -> str:
    return "".join(at(peg, pin()) for peg in sorted(pegs))


@lru_cache(maxsize=8)
def held_marks(*touched: frozenset[Hole]) -> str:
    """A pin's head takes the colour of each band that it holds, so a graze is no near miss.

    `touched` has the pegs of each band, in the order of laying.
    """
    held: dict[Hole, tuple[int, ...]] = {}
    for index in (1, 3, 2, 0):  # Each player's two bands lie side by side.
        for peg in touched[index] if index < len(touched) else ():
            held[peg] = (*held.get(peg, ()), index)
    return "".join(_held_mark(peg, held[peg]) for peg in sorted(held))


@cache
def _held_mark(peg: Hole, bands: tuple[int, ...]) -> str:
    if len(bands) == 1:
        return at(peg, f"<circle r='{_HEAD_RADIUS}' {_paint(bands[0])}/>", _EDGE)
    angles = (tau * part / len(bands) for part in range(len(bands) + 1))
    rim = [f"{-_HEAD_RADIUS * sin(a):.1f} {-_HEAD_RADIUS * cos(a):.1f}" for a in angles]
    slices = (
        f"<path d='M0 0L{rim[part]}A{_HEAD_RADIUS} {_HEAD_RADIUS} 0 0 0 {rim[part + 1]}z'"
        f" {_paint(index)}/>"
        for part, index in enumerate(bands)
    )
    return at(peg, "".join(slices), _EDGE)


def _paint(index: int) -> str:
    return f"class='band-{index}' fill='{BAND_COLOURS[index]}'"
