"""Pegs and holes at true scale: a pin's radius and half a band's width make the rules' 0.18."""

from collections.abc import Iterable
from functools import cache, lru_cache
from math import cos, sin, tau

from force_core.drawing.bands import BAND_WIDTH
from force_core.drawing.markup import UNIT, at, discs, sockets, use
from force_core.drawing.symbols import symbol_id
from force_core.drawing.theme import BAND_COLOURS
from force_core.geometry import PEG_RADIUS
from force_core.rules.board import Board, Hole, Symbol
from force_core.rules.position import Position

PIN_RADIUS = PEG_RADIUS * UNIT - BAND_WIDTH / 2
"""In SVG units. A hole is as wide as a pin."""

PLATE_RADIUS = 42

_HEAD_RADIUS = 8.8
_EDGE = "stroke='var(--outline)' stroke-width='1.2'"


def pin() -> str:
    paint = "fill='var(--pin)' stroke='var(--pin-rim)' stroke-width='1.5'"
    return f"<circle r='{PIN_RADIUS - 0.75}' {paint}/>"


def loose_peg(symbol: Symbol | None = None) -> str:
    """A peg in a hand or on a card, with the symbol that it came from."""
    return (f"<use href='#{symbol_id(symbol)}'/>" if symbol else "") + pin()


def empty_holes(board: Board) -> str:
    """Every hole, as it looks while it is open."""
    definitions = "".join(
        f"<use id='{symbol_id(symbol)}-hole' href='#{symbol_id(symbol)}' transform='scale(.86)'/>"
        for symbol in Symbol
    )
    symbols = "".join(
        use(f"{symbol_id(symbol)}-hole", hole) for hole, symbol in board.symbols.items()
    )
    holes = sockets(board.holes, PIN_RADIUS, 1.5, "stroke='var(--chart)' stroke-opacity='.45'")
    return f"<defs>{definitions}</defs><g opacity='.68'>{symbols}</g>{holes}"


def closed_holes(position: Position) -> str:
    """The sky is painted back over them: a covered hole keeps only a trace of its symbol."""
    covered = sorted(position.covered)
    return (
        f"<g fill='var(--sky)'><path d='{discs(covered, 35)}' opacity='.7'/>"
        f"<path class='covered' d='{discs(covered, PIN_RADIUS + 1)}'/></g>"
    )


def plates(pegs: Iterable[Hole]) -> str:
    """A lit disc on the map round each peg, by which a peg is told from a hole at a glance."""
    return (
        f"<path d='{discs(sorted(pegs), PLATE_RADIUS)}' fill='var(--plate)'"
        " stroke='var(--plate-rim)' stroke-width='2'/>"
    )


def lit_symbols(position: Position) -> str:
    """Under a peg, the symbol is large and bright."""
    symbols = position.board.symbols
    return "".join(use(symbol_id(symbols[peg]), peg) for peg in sorted(position.pegs))


def pins(pegs: Iterable[Hole]) -> str:
    return "".join(at(peg, pin()) for peg in sorted(pegs))


@lru_cache(maxsize=8)
def held_marks(*touched: frozenset[Hole]) -> str:
    """A pin's head takes the colour of each band that it holds, so a graze is no near miss.

    `touched` has the pegs of each band, in the order of laying.
    """
    held: dict[Hole, tuple[int, ...]] = {}
    for index in (1, 3, 2, 0):  # Each player's two colours lie side by side.
        for peg in touched[index] if index < len(touched) else ():
            held[peg] = (*held.get(peg, ()), index)
    return "".join(_held_mark(peg, held[peg]) for peg in sorted(held))


@cache
def _held_mark(peg: Hole, bands: tuple[int, ...]) -> str:
    if len(bands) == 1:
        return at(peg, f"<circle r='{_HEAD_RADIUS}' fill='{BAND_COLOURS[bands[0]]}'/>", _EDGE)
    angles = (tau * part / len(bands) for part in range(len(bands) + 1))
    rim = [f"{-_HEAD_RADIUS * sin(a):.1f} {-_HEAD_RADIUS * cos(a):.1f}" for a in angles]
    slices = (
        f"<path d='M0 0L{rim[part]}A{_HEAD_RADIUS} {_HEAD_RADIUS} 0 0 0 {rim[part + 1]}z'"
        f" fill='{BAND_COLOURS[index]}'/>"
        for part, index in enumerate(bands)
    )
    return at(peg, "".join(slices), _EDGE)
