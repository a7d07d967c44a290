"""A position in as few bytes as it takes, for a post that carries several.

In a frame's `srcdoc` every tag costs six bytes more, so whatever repeats is a marker on one path.
web/replay/board.js draws in the same way, into the group `#position`.
"""

import re
from collections import defaultdict
from collections.abc import Iterable
from itertools import pairwise
from math import cos, sin, tau

from force_core.drawing import backdrop, bands, pegs, symbols
from force_core.drawing.arrows import arrow_paths
from force_core.drawing.markup import TOP, UNIT, discs, pair, to_svg
from force_core.drawing.pictures import is_thin, stacking_order
from force_core.drawing.theme import BAND_COLOURS
from force_core.geometry import PEG_RADIUS, Point
from force_core.rules.actions import Action, Move
from force_core.rules.band import Band
from force_core.rules.board import Board, Hole, hole_name
from force_core.rules.game import Game
from force_core.rules.position import Position
from force_core.rules.study import Note

_STRIPE = 15
_HEAD_RADIUS = 10
_LONGEST_ARC = 0.39 * tau  # Nearer to half a turn, rounding its ends would move it.


def compact_svg(game: Game, note: Note) -> str:
    """For an HTML document that declares the colours."""
    position, board = game.position, game.variant.board
    stack = [(index, position.bands[index]) for index in stacking_order(position)]
    layers = (
        _covered(position.covered),
        _last_action(game.actions[-1] if game.actions else None),
        _plates(position.pegs),
        _symbols(board, position.pegs, pegs.PEG_SYMBOL_SIZE),
        *(_band(index, band, is_thin(position, index)) for index, band in stack),
        _twists(stack),
        _pins(position.pegs),
        _heads(position),
        _marks(note),
    )
    svg = (
        f"<svg viewBox='{backdrop.view_box(board)}' fill='none' stroke-linecap='round'"
        f" stroke-linejoin='round'>{_plate(board)}<g id='position'>{''.join(layers)}</g></svg>"
    )
    return _minified(svg)


def _minified(svg: str) -> str:
    """Without idle zeros, or the quotes that HTML does not need."""
    svg = re.sub(r"(?<=\d)\.0(?!\d)|(?<=')0(?=\.)", "", svg)
    return re.sub(r"='([^ ']+)'(?!/)", r"=\1", svg)


def _plate(board: Board) -> str:
    shown = dict.fromkeys(board.symbols.values())
    markers = (
        f"<marker id='{symbols.symbol_id(symbol)}' overflow='visible'"
        f" color='var(--{symbols.symbol_id(symbol)})' fill='currentColor'>"
        f"{_rounded(symbols.SHAPES[symbol])}</marker>"
        for symbol in shown
    )
    x, y = to_svg((0, board.height))
    edge = f"d='M{x} {y}H{board.width * UNIT}V{TOP * UNIT}H{x}z'"
    return (
        f"{''.join(markers)}<marker id='notch' overflow='visible'><circle r='8'"
        " fill='var(--socket)' stroke='var(--chart)' stroke-opacity='.6' stroke-width='2'/>"
        "</marker>"
        f"<path {edge} stroke='var(--frame)' stroke-width='98'/>"
        f"<path {edge} fill='var(--sky)' stroke='var(--chart)' stroke-width='3'/>"
        f"<g opacity='.75'>{_symbols(board, board.holes, pegs.HOLE_SYMBOL_SIZE)}</g>"
        f"{_scaled(_stamps('notch', board.notches.values()), 1)}{_labels(board)}"
    )


def _labels(board: Board) -> str:
    """One text, in which each character has its own place."""
    files = [(x * UNIT, 938, hole_name((x, 1))[0]) for x in range(1, board.width)]
    ranks = [(-32, (TOP - y) * UNIT + 13, y) for y in range(1, board.height)]
    xs, ys, names = (tuple(map(str, column)) for column in zip(*files, *ranks, strict=True))
    return (
        f"<text x='{' '.join(xs)}' y='{' '.join(ys)}' text-anchor='middle'"
        f" fill='var(--muted)'>{''.join(names)}</text>"
    )


def _symbols(board: Board, holes: Iterable[Hole], size: float) -> str:
    places = defaultdict(list)
    for hole in sorted(holes):
        places[symbols.symbol_id(board.symbols[hole])].append(hole)
    return _scaled("".join(_stamps(name, points) for name, points in places.items()), size)


def _stamps(marker: str, points: Iterable[Point]) -> str:
    corners = " ".join(f"{x:g} {TOP - y:g}" for x, y in points)
    # A path needs a second point to have any marker.
    return f"<path d='M{corners}{'z' * (corners.count(' ') < 2)}' style='marker:url(#{marker})'/>"


def _scaled(stamps: str, size: float) -> str:
    """A marker's unit is the stroke's width."""
    return f"<g transform='scale({UNIT})' stroke-width='{size / UNIT:g}'>{stamps}</g>"


def _dots(holes: Iterable[Hole]) -> str:
    """Path data for a disc on each hole, as the round end of an empty stroke, in board units."""
    return "".join(f"M{x} {TOP - y}h0" for x, y in sorted(holes))


def _covered(holes: Iterable[Hole]) -> str:
    return (
        f"<path id='covered' transform='scale({UNIT})' d='{_dots(holes)}' stroke='var(--sky)'"
        " stroke-width='.42' opacity='.65'/>"
    )


def _plates(holes: Iterable[Hole]) -> str:
    return (
        f"<g transform='scale({UNIT})' stroke='var(--plate)'"
        f" stroke-width='{2 * pegs.PLATE_RADIUS / UNIT:g}'>"
        "<use href='#pins' y='.03' stroke='var(--plate-rim)'/><use href='#pins'/></g>"
    )


def _pins(holes: Iterable[Hole]) -> str:
    return (
        f"<g transform='scale({UNIT})' stroke-width='.25' stroke='var(--pin-rim)'>"
        f"<path id='pins' d='{_dots(holes)}'/>"
        "<use href='#pins' stroke-width='.21' stroke='var(--pin)'/></g>"
    )


def _last_action(action: Action | None) -> str:
    if not isinstance(action, Move):
        return ""
    rings = discs([action.source], 25) + discs([action.target], 46)
    return f"<path d='{rings}' stroke='var(--muted)' stroke-width='3' opacity='.8'/>"


def _band(index: int, band: Band, thin: bool) -> str:
    use, colour = f"<use href='#b{index}'", BAND_COLOURS[index]
    edging, rubber = bands.widths(thin)
    stitches = "" if index % 2 else f"{use} stroke-dasharray='2 16' stroke-width='3'/>"
    knob = "m-14 0a1 1 0 0 0 28 0a1 1 0 0 0-28 0" if index % 2 else "m0-18 18 18-18 18-18-18z"
    ends = "".join(f"M{pair(end)}{knob}" for end in (band.shape.start, band.shape.end))
    # The outer group paints the line itself, so that each `use` can paint it in another way.
    return (
        f"<g stroke='var(--sky)' stroke-width='{edging}' stroke-opacity='.55'>"
        f"<path id='b{index}' d='{bands.centre_line(band.shape, _LONGEST_ARC)}'/>"
        f"{use} class='rubber' stroke='{colour}' stroke-width='{rubber}' stroke-opacity='1'/>"
        f"{stitches}<path d='{ends}' fill='{colour}' stroke-width='2'/></g>"
    )


def _twists(stack: list[tuple[int, Band]]) -> str:
    """Stripes where bands lie on each other, and a second ring round each whole turn."""
    sharing: dict[str, list[int]] = defaultdict(list)
    rings: dict[int, list[Hole]] = defaultdict(list)
    for index, band in stack:
        shape = band.shape
        for run, _ in zip(shape.runs[1:], pairwise(shape.contacts), strict=False):
            start, end = sorted(map(to_svg, (run.start, run.end)))
            sharing["M{} {} {} {}".format(*start, *end)].append(index)
        for contact in shape.contacts:
            if contact.turns:
                sharing[discs([contact.peg], PEG_RADIUS * UNIT)] += [index] * contact.turns
                rings[index].append(contact.peg)
    lines: dict[tuple[int, ...], str] = defaultdict(str)
    for line, indexes in sharing.items():
        if indexes[1:] or "a" in line:
            lines[tuple(indexes)] += line
    stripes = "".join(_stripes(line, indexes) for indexes, line in lines.items())
    outer = "".join(
        f"<path d='{discs(holes, 26)}' stroke='{BAND_COLOURS[index]}' stroke-width='3'/>"
        for index, holes in rings.items()
    )
    return f"<g stroke-width='8.6' stroke-linecap='butt'>{stripes}{outer}</g>"


def _stripes(line: str, indexes: tuple[int, ...]) -> str:
    """The other player's colour covers half of each round. One player's own strands are parted."""
    top, *others = dict.fromkeys(BAND_COLOURS[index] for index in reversed(indexes))
    # The top band has drawn its own runs, but a whole turn may lie under another band's bend.
    strokes = [f"stroke='{top}'"] if "a" in line else []
    strokes += (f"stroke='{colour}' stroke-dasharray='{_STRIPE}'" for colour in others)
    if len(indexes) > 1 + len(others):
        strokes.append(f"stroke='var(--sky)' stroke-dasharray='2 {_STRIPE - 2}'")
    return "".join(f"<path d='{line}' {stroke}/>" for stroke in strokes)


def _heads(position: Position) -> str:
    """A pin's head takes the colour of each band that it holds."""
    slices: dict[int, str] = defaultdict(str)
    laid = position.bands
    for peg in sorted(position.pegs):
        held = [index for index in (1, 3, 2, 0) if index < len(laid) and peg in laid[index].touched]
        for part, index in enumerate(held):
            slices[index] += _slice(peg, part, len(held))
    return "".join(f"<path d='{d}' fill='{BAND_COLOURS[index]}'/>" for index, d in slices.items())


def _slice(peg: Hole, part: int, parts: int) -> str:
    if parts == 1:
        return discs([peg], _HEAD_RADIUS)
    (x0, y0), (x1, y1) = (
        (round(-_HEAD_RADIUS * sin(angle)), round(-_HEAD_RADIUS * cos(angle)))
        for angle in (tau * part / parts, tau * (part + 1) / parts)
    )
    return f"M{pair(peg)}l{x0} {y0}a{_HEAD_RADIUS} {_HEAD_RADIUS} 0 0 0 {x1 - x0} {y1 - y0}"


def _marks(note: Note) -> str:
    arrows = "".join("".join(arrow_paths(arrow, 10)) for arrow in note.arrows)
    if not (shapes := discs(note.rings, 45) + _rounded(arrows)):
        return ""
    return (
        f"<g class='note' stroke='var(--sky)' stroke-width='17' stroke-opacity='.8'>"
        f"<path id='marks' d='{shapes}'/>"
        "<use href='#marks' stroke='var(--good)' stroke-width='9' stroke-opacity='1'/></g>"
    )


def _rounded(path: str) -> str:
    return re.sub(r"-?\d+\.\d", lambda number: str(round(float(number[0]))), path).replace(
        " -", "-"
    )
