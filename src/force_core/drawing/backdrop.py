"""The galactic map, as a plate from a star atlas: everything on the board that never changes."""

from functools import cache
from math import cos, sin

from force_core.drawing import symbols
from force_core.drawing.markup import FONT, sockets, to_svg
from force_core.drawing.pegs import empty_holes
from force_core.rules.board import NOTCHES, Edge

VIEW_BOX = "-50 -50 1000 1000"

_OUTWARD = {Edge.TOP: (0, -1), Edge.RIGHT: (1, 0), Edge.BOTTOM: (0, 1), Edge.LEFT: (-1, 0)}
"""The SVG direction from the map into the frame."""

_GOLDEN_ANGLE = 2.39996
_LABEL = f"{FONT} text-anchor='middle' font-size='30' font-weight='500' fill='var(--muted)'"


@cache
def plate() -> str:
    """The frame, the sky and the holes."""
    return (
        f"<defs>{symbols.definitions()}</defs>"
        "<rect x='-49' y='-49' width='998' height='998' rx='14' fill='var(--frame)'"
        " stroke='var(--rim)' stroke-width='2'/>"
        f"<rect width='900' height='900' fill='var(--sky)'/>{_scale()}{empty_holes()}"
    )


@cache
def chart() -> str:
    """The Milky Way, a grid and far stars, all too faint to be taken for anything in the game.

    It goes above the closed holes, which would otherwise leave patches in it.
    """
    milky_way = (
        (
            "M0 590C90 520 170 560 260 470S400 400 470 320 640 260 720 170 840 130 900 60V330"
            "C820 370 790 450 690 480S560 590 470 620 330 740 230 760 90 860 0 880z"
        ),
        (
            "M0 690C110 630 190 640 290 550S430 500 510 410 650 350 740 270 850 220 900 170V240"
            "C810 300 760 380 670 410S540 520 450 550 320 660 220 690 80 770 0 790z"
        ),
    )
    parallels = "".join(f"M0 {y}Q450 {y + 190} 900 {y}" for y in range(-40, 800, 190) if y > 0)
    meridians = "".join(f"M{450 + 0.55 * x:g} 0L{450 + x} 900" for x in range(-440, 441, 220))
    # A quarter of a dial in each corner, where the board has no hole.
    corners = "".join(
        f"<path d='M0 84A84 84 0 0 0 84 0M0 96A96 96 0 0 0 96 0M0 0 78 32M0 0 59 59M0 0 32 78'"
        f" transform='rotate({turn} 450 450)'/>"
        for turn in (0, 90, 180, 270)
    )
    return (
        "<g fill='var(--chart)'>"
        + "".join(f"<path d='{outline}' opacity='.035'/>" for outline in milky_way)
        + "</g><g fill='none' stroke='var(--chart)' stroke-linecap='round'>"
        f"<g stroke-width='1.5' opacity='.3'>{corners}</g>"
        f"<path d='{parallels}{meridians}' stroke-width='1.2' opacity='.13'/>"
        f"<path d='{_stars(range(3, 260, 2))}' stroke-width='2.4' opacity='.35'/>"
        f"<path d='{_stars(range(8, 260, 10))}' stroke-width='4.2' opacity='.45'/></g>"
    )


def _scale() -> str:
    """The graduated border of a chart, with the notches set into it."""
    border = "<rect x='-4' y='-4' width='908' height='908' fill='none'"
    return (
        f"{border} stroke='var(--chart)' stroke-width='8' opacity='.75'/>"
        f"{border} stroke='var(--sky)' stroke-width='5' stroke-dasharray='22.7'/>"
        + sockets(NOTCHES.values(), 11, 2.5, "stroke='var(--chart)'")
    )


def _stars(numbers: range) -> str:
    dots = []
    for number in numbers:
        distance, angle = 39 * number**0.5 + 23 * sin(number**2), number * _GOLDEN_ANGLE
        x, y = round(450 + distance * cos(angle)), round(450 + distance * sin(angle))
        is_between_holes = abs(x % 100 - 50) < 14 or abs(y % 100 - 50) < 14
        if 12 < x < 888 and 12 < y < 888 and is_between_holes:
            dots.append(f"M{x} {y}h.1")
    return "".join(dots)


@cache
def coordinates(inside: bool = False) -> str:
    """The files and ranks: in the frame, or `inside` it when the notches' numbers are there."""
    bottom, left = (862, 42) if inside else (931, -32)
    texts = "".join(
        f"<text x='{100 * line}' y='{bottom}' dy='.2em'>{file}</text>"
        f"<text x='{left}' y='{900 - 100 * line}' dy='.35em'>{line}</text>"
        for line, file in enumerate("abcdefgh", start=1)
    )
    return f"<g class='labels' {_LABEL}>{texts}</g>"


@cache
def notch_numbers() -> str:
    texts = ""
    for notch, point in NOTCHES.items():
        (x, y), (dx, dy) = to_svg(point), _OUTWARD[Edge.of(notch)]
        texts += f"<text x='{x + 31 * dx}' y='{y + 32 * dy}' dy='.35em'>{notch}</text>"
    return f"<g class='labels notches' {_LABEL}>{texts}</g>"


def labels(is_laying: bool) -> str:
    """Only a band's route needs the notches' numbers."""
    return notch_numbers() + coordinates(inside=True) if is_laying else coordinates()
