"""The six symbols, and the holes and pegs that carry them."""

from force_core.drawing.markup import UNIT
from force_core.drawing.palette import IVORY, NIGHT, RIM, SYMBOL_COLOURS
from force_core.rules.board import Symbol

DRAWN_PEG_RADIUS = 0.235
"""A little over the true radius, so that a peg's symbol can be read on a phone."""

_LINE = "fill='none' stroke='currentColor' stroke-linecap='round'"

# Each fits a circle of radius 20, and differs from the others in outline as well as colour.
_GLYPHS = {
    Symbol.MOON: "<path d='M3-17.7A18 18 0 1 0 17.3 5A14 14 0 0 1 3-17.7z'/>",
    Symbol.PLANET: (
        "<g transform='rotate(-24)'>"
        "<path d='M-12 1A12 12 0 1 1 12 1Q0 5-12 1zM-8.5 9Q0 10.5 8.5 9Q0 16.5-8.5 9z'/>"
        f"<path d='M-13-4C-29 1-14 6.5 0 6.5S29 1 13-4' {_LINE} stroke-width='3'/></g>"
    ),
    Symbol.EARTH: (
        f"<g {_LINE} stroke-width='2.8'><circle r='16.5'/><ellipse rx='7.5' ry='16.5'/>"
        "<path d='M-16 0H16'/></g>"
    ),
    Symbol.SUN: (
        "<circle r='9.5'/><path d='M0-14v-4.5M0 14v4.5M14 0h4.5M-14 0h-4.5"
        f"M10 10l3 3M-10 10l-3 3M10-10l3-3M-10-10l-3-3' {_LINE} stroke-width='3.6'/>"
    ),
    Symbol.STAR: "<path d='M0-20L5-6.5 19-6 8 3 12 16.5 0 8.5-12 16.5-8 3-19-6-5-6.5z'/>",
    Symbol.SATELLITE: (
        "<g transform='rotate(-40)'><path d='M-20-7h11.5v14H-20zM8.5-7H20v14H8.5z"
        "M-9-1.2H9v2.4H-9z'/><rect x='-5' y='-9' width='10' height='16' rx='3'/>"
        f"<path d='M0 7v4M-5 15q5-7 10 0' {_LINE} stroke-width='2.6'/></g>"
    ),
}


def hole_id(symbol: Symbol) -> str:
    return f"hole-{symbol.name.lower()}"


def peg_id(symbol: Symbol | None) -> str:
    """A peg shows the symbol of the hole that it hides. Off the board it shows none."""
    return f"peg-{symbol.name.lower()}" if symbol else "peg"


def definitions() -> str:
    """The `<defs>` content that `hole_id` and `peg_id` refer to."""
    radius = round(DRAWN_PEG_RADIUS * UNIT, 1)
    parts = [
        (
            "<radialGradient id='gloss' cx='.36' cy='.3' r='.75'>"
            "<stop stop-color='#fff' stop-opacity='.75'/>"
            "<stop offset='.5' stop-color='#fff' stop-opacity='.05'/>"
            f"<stop offset='1' stop-color='{NIGHT}' stop-opacity='.42'/></radialGradient>"
            # The head sits a little high on its base. All of it stays inside the bands' lanes.
            "<g id='peg-body'><circle cx='1' cy='3' r='25' fill='#000' opacity='.3'/>"
            f"<circle r='{radius}' fill='currentColor'/><circle r='{radius}' opacity='.45'/>"
            "<circle cy='-2.5' r='21.5' fill='currentColor'/>"
            "<circle cy='-2.5' r='21.5' fill='url(#gloss)'/></g>"
            f"<g id='peg'><use href='#peg-body' color='{IVORY}'/>"
            f"<circle cy='-2.5' r='11' fill='none' stroke='{NIGHT}' opacity='.4'/></g>"
        )
    ]
    for symbol, glyph in _GLYPHS.items():
        name, colour = symbol.name.lower(), SYMBOL_COLOURS[symbol]
        parts.append(
            f"<g id='{name}' fill='currentColor'>{glyph}</g>"
            f"<g id='{hole_id(symbol)}'>"
            f"<circle r='22' fill='{NIGHT}' fill-opacity='.75' stroke='{RIM}' stroke-width='1'/>"
            f"<use href='#{name}' color='{colour}' opacity='.66' transform='scale(.82)'/></g>"
            f"<g id='{peg_id(symbol)}'><use href='#peg-body' color='{colour}'/>"
            f"<use href='#{name}' color='{NIGHT}' y='-3' transform='scale(.86)'/></g>"
        )
    return "".join(parts)
