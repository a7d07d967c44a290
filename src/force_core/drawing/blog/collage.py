"""A picture of a position that survives WordPress's filter.

The filter removes frames, SVG and data: addresses, but keeps an image's `background`. So the
picture is many layers of background, each a small file of the site, stretched into place.
Published posts name those files for good.
"""

from collections.abc import Iterator
from itertools import pairwise
from math import ceil, pi

from force_core.drawing import backdrop, pegs, symbols
from force_core.drawing.markup import FONT, UNIT, document, escape
from force_core.drawing.pictures import stacking_order
from force_core.drawing.theme import BAND_COLOURS, Theme
from force_core.geometry import Point, Taut
from force_core.rules.board import CLASSIC_BOARD, Symbol
from force_core.rules.game import Game
from force_core.rules.study import Note

FOLDER = "blog/"
COVER = f"{FOLDER}force.svg"
"""For where no picture of the position can be had."""

_SIDE = 270
"""In pixels, since whole numbers of them are the shortest way to place a layer."""
_LINE = 3
_MARK = 4
"""The number of the lines for an author's arrows. Those of the bands come before it."""

_Layer = tuple[str, Point, Point]
"""A file's name, and two opposite corners of its place on the board."""


def collage(game: Game, note: Note, base: str, description: str) -> str:
    """An `<img>`, whose own file is only a small badge in one corner."""
    (left, top), side = backdrop.view_square(game.variant.board)
    scale = _SIDE / side
    layers: dict[str, None] = {}
    names: dict[str, str] = {}
    for file, (x0, y0), (x1, y1) in _layers(game, note):
        name = names.setdefault(file, chr(ord("a") + len(names)))
        margin = _LINE / 2 * file[0].isdigit()
        x, y = (min(x0, x1) - left) * scale - margin, (top - max(y0, y1)) * scale - margin
        width, height = abs(x1 - x0) * scale + 2 * margin, abs(y1 - y0) * scale + 2 * margin
        size = f"{width:.0f}px {height:.0f}px" if margin else f"{width:.0f}px"
        layers[f"var(--{name}){x:.0f}px {y:.0f}px/{size}"] = None
    folder = base.translate({ord(each): f"%{ord(each):X}" for each in "();'\""}) + FOLDER
    files = "".join(f"--{name}:url({folder}{file}.svg)no-repeat;" for file, name in names.items())
    style = f"{files}background:{','.join(layers)},{Theme.DARK.colour('sky')}"
    return (
        f'<img src="{escape(folder)}badge.svg" alt="{escape(description)}" width="{_SIDE}"'
        f' height="{_SIDE}" style="min-width:{_SIDE}px;{escape(style)}">'
    )


def _layers(game: Game, note: Note) -> Iterator[_Layer]:
    """From the top down."""
    position, board = game.position, game.variant.board
    for source, target in note.arrows:
        yield _line(_MARK, source, target)
        yield _centred("tip", target)
    yield from (_centred("ring", hole) for hole in note.rings)
    yield from (_centred("peg", peg) for peg in sorted(position.pegs))
    for index in reversed(stacking_order(position)):
        corners = _corners(position.bands[index].shape)
        yield from (_line(index, start, end) for start, end in pairwise(corners))
    for peg in sorted(position.pegs):
        yield _centred(f"{symbols.symbol_id(board.symbols[peg])}-peg", peg)
    if board == CLASSIC_BOARD:
        (left, top), side = backdrop.view_square(board)
        yield "board", (left, top), (left + side, top - side)
    else:
        yield from (_centred(symbols.symbol_id(s), hole) for hole, s in board.symbols.items())


def _centred(file: str, point: Point) -> _Layer:
    return file, (point[0] - 0.5, point[1] - 0.5), (point[0] + 0.5, point[1] + 0.5)


def _line(number: int, start: Point, end: Point) -> _Layer:
    rises = (end[0] - start[0]) * (end[1] - start[1]) > 0
    return f"{number}{'u' if rises else 'd'}", start, end


def _corners(shape: Taut) -> list[Point]:
    """The band as straight lines, with a corner or a few at each peg where it turns."""
    corners = [shape.start]
    for run, whole_wrap, contact in zip(shape.runs, shape.wraps, shape.contacts, strict=False):
        wrap = min(
            whole_wrap, 2 * pi + whole_wrap % (2 * pi)
        )  # One whole turn looks like any number.
        parts = ceil(wrap / (0.8 * pi) - 1e-9)
        stop = run.last._replace(reach=run.last.reach * 1.25)  # A chord must clear the pin.
        turns = (contact.side * wrap * (part + 0.5) / parts for part in range(parts))
        corners += (stop.touch_point(run.heading + turn) for turn in turns)
    return [*corners, shape.end]


def collage_files() -> dict[str, str]:
    """The files that the site must hold, by name."""
    around, board = f"-50 -50 {UNIT} {UNIT}", CLASSIC_BOARD
    play = "<circle r='10' fill='var(--solid)'/><path d='M-3-5 5 0-3 5z' fill='var(--on-accent)'/>"
    plate = f"<circle r='{pegs.PLATE_RADIUS}' fill='var(--pin)' fill-opacity='.14'/>"
    files = {
        "board": document(
            backdrop.view_box(board), backdrop.plate(board) + backdrop.labels(board, False)
        ),
        "peg": document(around, plate + pegs.pin()),
        "ring": document(
            around, "<circle r='45' fill='none' stroke='var(--good)' stroke-width='9'/>"
        ),
        "tip": document(around, "<circle r='20' fill='var(--good)'/>"),
        "badge": document(f"-258 -258 {_SIDE} {_SIDE}", play),
        "force": document(
            "0 0 240 80",
            "<rect width='240' height='80' rx='6' fill='var(--sky)'/>"
            f"<g transform='translate(42 40)scale(2.2)'>{play}</g>"
            f"<text x='80' y='53' {FONT} font-size='38' fill='var(--text)'>FORCE</text>",
            "width='240' height='80'",
        ),
    }
    for symbol in Symbol:
        name, drawn = symbols.symbol_id(symbol), symbols.drawn(symbol)
        hole = f"<g transform='scale({pegs.HOLE_SYMBOL_SIZE})' opacity='.75'>{drawn}</g>"
        face = f"<g transform='scale({pegs.PEG_SYMBOL_SIZE})'>{drawn}</g>"
        files[name] = document(around, hole)
        files[f"{name}-peg"] = document(around, pegs.plate(face))
    for number, colour in enumerate((*BAND_COLOURS, "var(--good)")):
        for slope, line in ("u", "M0 1 1 0"), ("d", "M0 0 1 1"):
            paint = f"stroke='{colour}' stroke-width='{_LINE}' vector-effect='non-scaling-stroke'"
            stroke = f"<path d='{line}' {paint}/>"
            files[f"{number}{slope}"] = document("0 0 1 1", stroke, "preserveAspectRatio='none'")
    return {f"{FOLDER}{name}.svg": Theme.DARK.painted(svg) for name, svg in files.items()}
