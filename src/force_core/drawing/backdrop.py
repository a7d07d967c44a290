"""The galactic map, as a plate from a star atlas: everything on a board that never changes."""

from functools import lru_cache
from itertools import product

from force_core.drawing import symbols
from force_core.drawing.markup import FONT, TOP, UNIT, at, sockets, to_svg
from force_core.drawing.pegs import empty_holes
from force_core.geometry import Point
from force_core.rules.board import Board, Edge, hole_name

_OUTWARD = {Edge.TOP: (0, -1), Edge.RIGHT: (1, 0), Edge.BOTTOM: (0, 1), Edge.LEFT: (-1, 0)}
"""The SVG direction from the map into the frame."""

_COMPASS = "M0-19 4-4 19 0 4 4 0 19-4 4-19 0-4-4zM-10-10 0-4 10-10 4 0 10 10 0 4-10 10-4 0z"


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
    """The frame, the sky, the notches and the holes. All ornament stays in the frame."""
    border = f"{_rectangle(board, 4)} fill='none'"
    return (
        f"<defs>{symbols.definitions()}</defs>"
        f"{_rectangle(board, 49)} rx='14' fill='var(--frame)'"
        " stroke='var(--rim)' stroke-width='2'/>"
        f"{_rectangle(board, 0)} fill='var(--sky)'/>"
        f"{border} stroke='var(--chart)' stroke-width='7' opacity='.5'/>"
        f"{border} stroke='var(--sky)' stroke-width='4' stroke-dasharray='22.7'/>"
        + _compasses(board)
        + sockets(board.notches.values(), 9, 2.5, "stroke='var(--chart)' stroke-opacity='.7'")
        + empty_holes(board)
    )


def _compasses(board: Board) -> str:
    """A compass rose in each corner of the frame."""
    rose = f"<path d='{_COMPASS}'/><circle r='13' fill='none' stroke='var(--accent)'/>"
    corners = product((-0.26, board.width + 0.26), (-0.26, board.height + 0.26))
    return f"<g fill='var(--accent)'>{''.join(at(corner, rose) for corner in corners)}</g>"


def notch_lamp(board: Board, notch: int) -> str:
    """Path data for half a disc on a notch. It faces the map, so it never touches a label."""
    (x, y), (dx, dy) = to_svg(board.notches[notch]), _OUTWARD[board.edge_of(notch)]
    return f"M{x} {y}m{-24 * dy} {24 * dx}a1 1 0 0 1 {48 * dy} {-48 * dx}z"


@lru_cache(maxsize=4)
def labels(board: Board, is_laying: bool) -> str:
    """The files and ranks. A route needs the notches' numbers, which then take the frame."""
    bottom, left = (862, 42) if is_laying else (934, -32)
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
