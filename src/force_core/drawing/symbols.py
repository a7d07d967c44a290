"""The six symbols. Each is printed round its hole, and is known by its rim, which no band hides."""

from math import cos, sin, tau

from force_core.rules.board import Symbol


def _spiky(points: int, inner: float, outer: float) -> str:
    radii = (outer, inner) * points
    angles = (tau * step / len(radii) for step in range(len(radii)))
    corners = (f"{r * sin(a):.1f} {-r * cos(a):.1f}" for r, a in zip(radii, angles, strict=True))
    return f"M{' '.join(corners)}z"


def _circle(radius: float) -> str:
    arc = f"A{radius} {radius} 0 0 1"
    return f"M{-radius} 0{arc} {radius} 0{arc} {-radius} 0z"


_LINE = "fill='none' stroke='currentColor'"

# Each fits a circle of radius 39.
SHAPES = {
    Symbol.MOON: "<path d='M9-32.8A34 34 0 1 0 31 14A26.5 26.5 0 0 1 9-32.8z'/>",
    Symbol.PLANET: (
        f"<circle r='21'/><ellipse rx='37' ry='11' transform='rotate(-28)' {_LINE}"
        " stroke-width='5'/>"
    ),
    Symbol.EARTH: (
        f"<path d='{_circle(28)}M0-28C-21-16-21 16 0 28C21 16 21-16 0-28M-28 0H28' {_LINE}"
        " stroke-width='4.5'/>"
    ),
    Symbol.SUN: f"<path d='{_spiky(12, 21, 34)}'/>",
    Symbol.STAR: f"<path d='{_spiky(5, 17, 39)}'/>",
    Symbol.SATELLITE: (
        "<path transform='rotate(-45)' d='M-37-13h9v26h-9zM-26-13h9v26h-9zM17-13h9v26h-9z"
        "M28-13h9v26h-9zM-18-3h36v6h-36zM-12-12h24v24h-24zM-2 12h4v8h-4z"
        "M-10 28a10 10 0 0 1 20 0z'/>"
    ),
}


def symbol_id(symbol: Symbol) -> str:
    return symbol.name.lower()


def drawn(symbol: Symbol) -> str:
    """A symbol round the origin, for a drawing that has no `definitions`."""
    return f"<g color='var(--{symbol_id(symbol)})' fill='currentColor'>{SHAPES[symbol]}</g>"


def definitions() -> str:
    """The `<defs>` content that `symbol_id` refers to."""
    return "".join(
        f"<g id='{symbol_id(symbol)}' color='var(--{symbol_id(symbol)})' fill='currentColor'>"
        f"{shape}</g>"
        for symbol, shape in SHAPES.items()
    )
