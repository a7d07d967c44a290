"""The galactic map: everything on the board that never changes."""

from functools import cache
from math import cos, sin

from force_core.drawing import symbols
from force_core.drawing.markup import FONT, to_svg, use
from force_core.drawing.palette import BRASS, FRAME, IVORY, LABEL, NEBULA, NIGHT, RIM, SKY
from force_core.rules.board import HOLES, NOTCHES, SYMBOLS, Edge

VIEW_BOX = "-50 -50 1000 1000"

_OUTWARD = {Edge.TOP: (0, -1), Edge.RIGHT: (1, 0), Edge.BOTTOM: (0, 1), Edge.LEFT: (-1, 0)}
"""The SVG direction from the map into the frame."""

_GOLDEN_ANGLE = 2.39996


@cache
def backdrop() -> str:
    holes = "".join(use(symbols.hole_id(SYMBOLS[hole]), hole) for hole in HOLES)
    return (
        f"<defs>{symbols.definitions()}"
        f"<radialGradient id='sky' r='.72'><stop stop-color='{NEBULA}'/>"
        f"<stop offset='.6' stop-color='{SKY}'/><stop offset='1' stop-color='{NIGHT}'/>"
        f"</radialGradient></defs>{_frame()}{_chart()}{_notches()}{_labels()}{holes}"
    )


def _frame() -> str:
    return (
        f"<rect x='-49' y='-49' width='998' height='998' rx='36' fill='{FRAME}' stroke='{RIM}'"
        " stroke-width='2'/><rect width='900' height='900' rx='22' fill='url(#sky)'"
        f" stroke='{BRASS}' stroke-width='3'/>"
    )


def _chart() -> str:
    """Spiral arms, orbits and far stars, all faint enough never to be taken for a band."""
    arm = "M450 450C560 380 640 560 470 630S150 480 270 270 700 90 810 300"
    arms = "".join(
        f"<path d='{arm}' stroke-width='{width}' transform='rotate({turn} 450 450)'/>"
        for turn in (0, 180)
        for width in (120, 70, 28)
    )
    orbits = "".join(f"<circle cx='450' cy='450' r='{radius}'/>" for radius in (112, 255, 405))
    corners = "".join(
        f"M{x - 14} {y}h9m10 0h9M{x} {y - 14}v9m0 10v9" for x in (100, 800) for y in (100, 800)
    )
    return (
        f"<g fill='none' stroke='#8f7bff' stroke-opacity='.035' stroke-linecap='round'>{arms}</g>"
        f"<g fill='none' stroke='{BRASS}' stroke-opacity='.16' stroke-width='1.5'>{orbits}</g>"
        f"<path d='{corners}' stroke='{BRASS}' stroke-width='2' opacity='.35'/>"
        f"<g stroke='{IVORY}' stroke-linecap='round'>"
        f"<path d='{_stars(range(3, 230, 2))}' stroke-width='2.2' opacity='.4'/>"
        f"<path d='{_stars(range(8, 230, 10))}' stroke-width='3.6' opacity='.55'/></g>"
    )


def _stars(numbers: range) -> str:
    dots = []
    for number in numbers:
        distance, angle = 39 * number**0.5 + 23 * sin(number**2), number * _GOLDEN_ANGLE
        x, y = round(450 + distance * cos(angle)), round(450 + distance * sin(angle))
        if 12 < x < 888 and 12 < y < 888:
            dots.append(f"M{x} {y}h.1")
    return "".join(dots)


def _notches() -> str:
    slots = ""
    for notch, point in NOTCHES.items():
        (x, y), (dx, dy) = to_svg(point), _OUTWARD[Edge.of(notch)]
        slots += f"M{x} {y}l{5 * dx} {5 * dy}"
    return (
        f"<g stroke-linecap='round'><path d='{slots}' stroke='{BRASS}' stroke-width='19'/>"
        f"<path d='{slots}' stroke='{NIGHT}' stroke-width='13'/></g>"
    )


def _labels() -> str:
    numbers = ""
    for notch, point in NOTCHES.items():
        (x, y), (dx, dy) = to_svg(point), _OUTWARD[Edge.of(notch)]
        numbers += f"<text x='{x + 32 * dx}' y='{y + 32 * dy + 7}'>{notch}</text>"
    coordinates = "".join(
        f"<text x='{100 * line}' y='866'>{file}</text>"
        f"<text x='42' y='{908 - 100 * line}'>{line}</text>"
        for line, file in enumerate("abcdefgh", start=1)
    )
    return (
        f"<g class='labels' {FONT} text-anchor='middle' font-weight='600'>"
        f"<g font-size='19' fill='{LABEL}'>{numbers}</g>"
        f"<g font-size='23' fill='{BRASS}' opacity='.75'>{coordinates}</g></g>"
    )
