"""Coordinates and text, as SVG wants them."""

from collections.abc import Iterable

from force_core.geometry import Point

UNIT = 100
"""SVG units from one hole to the next."""

TOP = 9
"""The height at which SVG's y is 0, on every board. A smaller one only has a smaller view box."""

FONT = "font-family='Jost,Futura,system-ui,sans-serif'"

_FORBIDDEN_IN_XML = (*range(9), 11, 12, *range(14, 32), *range(0xD800, 0xE000), 0xFFFE, 0xFFFF)
_ESCAPES = dict.fromkeys(_FORBIDDEN_IN_XML, "\ufffd") | {
    ord(character): f"&{entity};"
    for character, entity in zip("&<>\"'", ("amp", "lt", "gt", "quot", "#39"), strict=True)
}


def escape(text: str) -> str:
    """Make `text` safe between tags and inside either kind of quotes, in HTML and in XML."""
    return text.translate(_ESCAPES)


def to_svg(point: Point) -> tuple[int, int]:
    """A board point, with y upward, in SVG units, with y downward."""
    return round(point[0] * UNIT), round((TOP - point[1]) * UNIT)


def pair(point: Point) -> str:
    """A board point as path data, precise enough to keep small arcs round."""
    return f"{point[0] * UNIT:.1f} {(TOP - point[1]) * UNIT:.1f}"


def at(point: Point, content: str, attributes: str = "") -> str:
    """`content`, drawn round the origin, moved to a board point."""
    x, y = to_svg(point)
    return f"<g transform='translate({x} {y})' {attributes}>{content}</g>"


def use(name: str, point: Point) -> str:
    """One of the shared definitions, at a board point."""
    x, y = to_svg(point)
    return f"<use href='#{name}' x='{x}' y='{y}'/>"


def discs(centres: Iterable[Point], radius: float) -> str:
    """Path data for a circle round each board point. One path is cheaper than many elements."""
    circle = f"m{-radius:g} 0a1 1 0 0 0 {2 * radius:g} 0a1 1 0 0 0 {-2 * radius:g} 0"
    return "".join(f"M{x} {y}{circle}" for x, y in map(to_svg, centres))


def sockets(centres: Iterable[Point], radius: float, rim: float, rim_paint: str) -> str:
    """Holes with a rim, as the round ends of empty strokes: the shortest way to write many."""
    dots = "".join(f"M{x} {y}h0" for x, y in map(to_svg, centres))
    return (
        f"<g stroke-linecap='round'><path d='{dots}' stroke-width='{2 * radius:g}' {rim_paint}/>"
        f"<path d='{dots}' stroke-width='{2 * (radius - rim):g}' stroke='var(--socket)'/></g>"
    )


def document(view_box: str, content: str, attributes: str = "") -> str:
    return (
        f"<svg xmlns='http://www.w3.org/2000/svg' viewBox='{view_box}' {attributes}>{content}</svg>"
    )
