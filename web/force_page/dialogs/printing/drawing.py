"""The board and the ruler, drawn in millimetres. Mostly lines, to spare the ink."""

from force_core.drawing.markup import FONT, escape
from force_core.drawing.symbols import drawn
from force_core.geometry import PEG_RADIUS
from force_core.rules.board import Board, Edge, hole_name
from force_page.language import tr

# Inside margins of 15 mm, A4 is 180 mm wide and Letter is 249 mm high. The title and the ruler
# take some of that height.
_MOST_WIDTH, _MOST_HEIGHT = 178, 200
_BORDER = 8
"""From a notch to the edge: the depth of its slit."""
_WIDEST_SPACING = 25
_INCH = 25.4

_OUTWARD = {Edge.TOP: (0, -1), Edge.RIGHT: (1, 0), Edge.BOTTOM: (0, 1), Edge.LEFT: (-1, 0)}
_LINE = "fill='none' stroke='var(--text)'"
TEXT = f"{FONT} font-size='3.8' fill='var(--text)'"


def spacing(board: Board) -> int:
    """Whole millimetres from one hole to the next: the most that both papers allow."""
    across = (_MOST_WIDTH - 2 * _BORDER) // board.width
    down = (_MOST_HEIGHT - 2 * _BORDER) // board.height
    return min(across, down, _WIDEST_SPACING)


def outer_size(board: Board) -> tuple[int, int]:
    step = spacing(board)
    return board.width * step + 2 * _BORDER, board.height * step + 2 * _BORDER


def board_svg(board: Board) -> str:
    width, height = outer_size(board)
    outline = f"<rect width='{width}' height='{height}' {_LINE} stroke-width='.3'/>"
    return _svg(width, height, outline + _holes(board) + _notches(board) + _coordinates(board))


def _at(board: Board, point: tuple[float, float]) -> tuple[float, float]:
    step = spacing(board)
    return _BORDER + point[0] * step, _BORDER + (board.height - point[1]) * step


def _holes(board: Board) -> str:
    """Each is a ring as wide as a peg, with a cross to pierce, on its symbol."""
    step = spacing(board)
    ring = (
        f"<circle class='peg-ring' r='{PEG_RADIUS * step:g}' fill='var(--paper)'"
        " stroke='var(--text)' stroke-width='.2'/>"
        f"<path d='M-1 0H1M0-1V1' {_LINE} stroke-width='.2'/>"
    )
    groups = ""
    for hole, symbol in board.symbols.items():
        x, y = _at(board, hole)
        picture = f"<g transform='scale({step / 85:.4f})' opacity='.7'>{drawn(symbol)}</g>"
        groups += f"<g transform='translate({x} {y})'>{picture}{ring}</g>"
    return groups


def _notches(board: Board) -> str:
    """Each is a slit from the edge to a dot, with its number beside it."""
    parts = ""
    for notch, point in board.notches.items():
        (x, y), (dx, dy) = _at(board, point), _OUTWARD[board.edge_of(notch)]
        label = x + 4 * dx + 3.4 * abs(dy), y + 4 * dy - 2.8 * abs(dx)
        parts += (
            f"<path d='M{x} {y}l{_BORDER * dx} {_BORDER * dy}' {_LINE} stroke-width='.4'/>"
            f"<circle class='slit-end' cx='{x}' cy='{y}' r='.7'/>{_label(label, str(notch))}"
        )
    return parts


def _coordinates(board: Board) -> str:
    files = (_label(_at(board, (x, 0.3)), hole_name((x, 1))[0]) for x in range(1, board.width))
    ranks = (_label(_at(board, (0.3, y)), str(y)) for y in range(1, board.height))
    return f"<g opacity='.6'>{''.join((*files, *ranks))}</g>"


def _label(at: tuple[float, float], text: str) -> str:
    return f"<text x='{at[0]:g}' y='{at[1]:g}' dy='.35em' text-anchor='middle'>{text}</text>"


def ruler_svg() -> str:
    centimetres = "".join(f"M{x} 6v{-2 if x % 50 else -4}" for x in range(0, 101, 10))
    inches = "".join(f"M{inch * _INCH:g} 8v3" for inch in range(5))
    return _svg(
        130,
        12,
        f"<path d='M0 6H100{centimetres}M0 8H{4 * _INCH:g}{inches}' {_LINE} stroke-width='.25'/>"
        f"<text x='105' y='5.5'>100 mm</text><text x='105' y='11'>{escape(tr('4 inches'))}</text>",
    )


def _svg(width: int, height: int, content: str) -> str:
    """Half a millimetre is added all round, for the outermost lines."""
    width, height = width + 1, height + 1
    return (
        f"<svg xmlns='http://www.w3.org/2000/svg' width='{width}' height='{height}'"
        f" viewBox='-.5 -.5 {width} {height}' {TEXT}>{content}</svg>"
    )
