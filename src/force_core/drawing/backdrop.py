"""The galactic map, as a plate from a star atlas: everything on a board that never changes."""

from functools import lru_cache
from math import cos, sin

from force_core.drawing import symbols
from force_core.drawing.markup import FONT, TOP, UNIT, sockets, to_svg
from force_core.drawing.pegs import empty_holes
from force_core.geometry import Point
from force_core.rules.board import Board, Edge, hole_name

_OUTWARD = {Edge.TOP: (0, -1), Edge.RIGHT: (1, 0), Edge.BOTTOM: (0, 1), Edge.LEFT: (-1, 0)}
"""The SVG direction from the map into the frame."""

_GOLDEN_ANGLE = 2.39996
_CHART_SIZE = 900  # The Milky Way and the grid are drawn at this size, and stretched to fit.
_MILKY_WAY = (
    (
        "M0 590C90 520 170 560 260 470S400 400 470 320 640 260 720 170 840 130 900 60V330"
        "C820 370 790 450 690 480S560 590 470 620 330 740 230 760 90 860 0 880z"
    ),
    (
        "M0 690C110 630 190 640 290 550S430 500 510 410 650 350 740 270 850 220 900 170V240"
        "C810 300 760 380 670 410S540 520 450 550 320 660 220 690 80 770 0 790z"
    ),
)
_DIAL = "M0 84A84 84 0 0 0 84 0M0 96A96 96 0 0 0 96 0M0 0 78 32M0 0 59 59M0 0 32 78"


def view_square(board: Board) -> tuple[Point, int]:
    """The top left corner and the side of a board's picture, in board units.

    It is square, with the board in the middle and half a hole spacing beyond the notches.
    """
    side = max(board.width, board.height) + 1
    return ((board.width - side) / 2, (board.height + side) / 2), side


def view_box(board: Board) -> str:
    corner, side = view_square(board)
    x, y = to_svg(corner)
    return f"{x} {y} {side * UNIT} {side * UNIT}"


def _rectangle(board: Board, margin: int) -> str:
    """An unclosed `<rect>` that lies `margin` SVG units outside the line of the notches."""
    x, y = to_svg((0, board.height))
    width, height = board.width * UNIT + 2 * margin, board.height * UNIT + 2 * margin
    return f"<rect x='{x - margin}' y='{y - margin}' width='{width}' height='{height}'"


@lru_cache(maxsize=4)
def plate(board: Board) -> str:
    """The frame with its graduated border, the sky, the notches and the holes."""
    border = f"{_rectangle(board, 4)} fill='none'"
    return (
        f"<defs>{symbols.definitions()}</defs>"
        f"{_rectangle(board, 49)} rx='14' fill='var(--frame)'"
        " stroke='var(--rim)' stroke-width='2'/>"
        f"{_rectangle(board, 0)} fill='var(--sky)'/>"
        f"{border} stroke='var(--chart)' stroke-width='8' opacity='.75'/>"
        f"{border} stroke='var(--sky)' stroke-width='5' stroke-dasharray='22.7'/>"
        + sockets(board.notches.values(), 11, 2.5, "stroke='var(--chart)'")
        + empty_holes(board)
    )


@lru_cache(maxsize=4)
def chart(board: Board) -> str:
    """The Milky Way, a grid and far stars, all too faint to be taken for anything in the game.

    It goes above the closed holes, which would otherwise leave patches in it.
    """
    parallels = "".join(f"M0 {y}Q450 {y + 190} 900 {y}" for y in range(150, 800, 190))
    meridians = "".join(f"M{450 + 0.55 * x:g} 0L{450 + x} 900" for x in range(-440, 441, 220))
    across, down = (side * UNIT / _CHART_SIZE for side in (board.width, board.height))
    fit = f"translate(0 {(TOP - board.height) * UNIT})scale({across:.3g} {down:.3g})"
    return (
        f"<g transform='{fit}' fill='var(--chart)'>"
        + "".join(f"<path d='{outline}' opacity='.035'/>" for outline in _MILKY_WAY)
        + f"<path d='{parallels}{meridians}' fill='none' stroke='var(--chart)' stroke-width='1.2'"
        " opacity='.13'/></g><g fill='none' stroke='var(--chart)' stroke-linecap='round'>"
        f"<g stroke-width='1.5' opacity='.3'>{_dials(board)}</g>"
        f"<path d='{_stars(board, range(3, 260, 2))}' stroke-width='2.4' opacity='.35'/>"
        f"<path d='{_stars(board, range(8, 260, 10))}' stroke-width='4.2' opacity='.45'/></g>"
    )


def _dials(board: Board) -> str:
    """A quarter of a dial in each corner, stopping short of any hole there."""
    corners = (0, board.height), (board.width, board.height), (board.width, 0), (0, 0)
    places = (f"translate({x} {y})" for x, y in map(to_svg, corners))
    return "".join(
        f"<path d='{_DIAL}' transform='{place}rotate({90 * turn})'/>"
        for turn, place in enumerate(places)
    )


def _stars(board: Board, numbers: range) -> str:
    dots, (right, top) = [], to_svg((board.width, board.height))
    for number in numbers:
        distance, angle = 39 * number**0.5 + 23 * sin(number**2), number * _GOLDEN_ANGLE
        x, y = round(450 + distance * cos(angle)), round(450 + distance * sin(angle))
        is_between_holes = abs(x % UNIT - 50) < 14 or abs(y % UNIT - 50) < 14
        if 12 < x < right - 12 and top + 12 < y < TOP * UNIT - 12 and is_between_holes:
            dots.append(f"M{x} {y}h.1")
    return "".join(dots)


@lru_cache(maxsize=4)
def labels(board: Board, is_laying: bool) -> str:
    """The files and ranks. A route needs the notches' numbers, which then take the frame."""
    bottom, left = (862, 42) if is_laying else (931, -32)
    files = (
        f"<text x='{UNIT * x}' y='{bottom}' dy='.2em'>{hole_name((x, 1))[0]}</text>"
        for x in range(1, board.width)
    )
    ranks = (
        f"<text x='{left}' y='{UNIT * (TOP - y)}' dy='.35em'>{y}</text>"
        for y in range(1, board.height)
    )
    numbers = ""
    for notch, point in board.notches.items() if is_laying else ():
        (x, y), (dx, dy) = to_svg(point), _OUTWARD[board.edge_of(notch)]
        numbers += f"<text x='{x + 31 * dx}' y='{y + 32 * dy}' dy='.35em'>{notch}</text>"
    side = view_square(board)[1]
    return (
        f"<g class='labels' style='--side:{side}' {FONT} text-anchor='middle'"
        f" font-size='{3 * side}' font-weight='500' fill='var(--muted)'>"
        f"<g class='notches'>{numbers}</g>{''.join((*files, *ranks))}</g>"
    )
