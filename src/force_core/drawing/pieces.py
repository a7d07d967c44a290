"""What is drawn on the map: bands, pegs, and the marks that explain a position."""

from collections.abc import Iterable
from functools import lru_cache
from math import dist

from force_core.drawing.markup import at, pair, use
from force_core.drawing.palette import BAND_COLOURS, BRASS, LABEL, NIGHT
from force_core.drawing.symbols import peg_id
from force_core.drawing.tracks import Track, lay_out
from force_core.geometry import Point
from force_core.rules.actions import Action, Move, Placement
from force_core.rules.board import NOTCHES, SYMBOLS, Hole
from force_core.rules.position import Position

_ROUND = "fill='none' stroke-linecap='round' stroke-linejoin='round'"


@lru_cache(maxsize=8)
def tracks_of(position: Position) -> list[Track]:
    return lay_out([band.shape for band in position.bands], position.pegs)


def elastic(index: int, path: str, beads: str = "") -> str:
    """The band laid `index`th, along `path`: player 1's are plain, player 2's are striped."""
    colour = BAND_COLOURS[index]
    if index % 2:
        finish = "stroke='#fff' stroke-opacity='.45' stroke-width='1.6'"
    else:
        finish = (
            "stroke='#06305e' stroke-opacity='.6' stroke-width='6.4' stroke-dasharray='3.5 15'"
            " stroke-linecap='butt'"
        )
    strands = (
        f"<path d='{path}' stroke='{NIGHT}' stroke-opacity='.85' stroke-width='10'/>"
        f"<path class='rubber' d='{path}' stroke='{colour}' stroke-width='6.4'/>"
        f"<path d='{path}' {finish}/>"
    )
    if beads:
        strands += (
            f"<path d='{beads}' stroke='{colour}' stroke-width='14'/>"
            f"<path d='{beads}' stroke='#fff' stroke-width='7'/>"
        )
    return f"<g {_ROUND}>{strands}</g>"


def knob(index: int) -> str:
    """The end of a band: round for player 1, a diamond for player 2."""
    paint = f"fill='{BAND_COLOURS[index]}' stroke='{NIGHT}' stroke-width='3'"
    shape = (
        f"<circle r='14' {paint}/>" if index % 2 else f"<path d='M0-18 18 0 0 18-18 0z' {paint}/>"
    )
    return f"{shape}<circle r='4' fill='{NIGHT}'/>"


def knobs(index: int, notches: Iterable[int]) -> str:
    return "".join(at(NOTCHES[notch], knob(index)) for notch in notches)


def band(position: Position, index: int, tracks: Iterable[Track]) -> str:
    """One of a position's bands with its two ends. A snapping band has several tracks."""
    route = position.bands[index].route
    paths, beads, _ = zip(*tracks, strict=True)
    return elastic(index, "".join(paths), "".join(beads)) + knobs(index, (route.start, route.end))


def peg(hole: Hole) -> str:
    return use(peg_id(SYMBOLS[hole]), hole)


def covered_marks(position: Position) -> str:
    """A covered hole goes dim, and is struck through."""
    holes = sorted(position.covered)
    discs = "".join(f"M{pair((x - 0.23, y))}a23 23 0 0 0 46 0a23 23 0 0 0-46 0" for x, y in holes)
    slashes = "".join(f"M{pair((x - 0.16, y - 0.16))}l32-32" for x, y in holes)
    return (
        f"<path class='covered' d='{discs}{slashes}' fill='{NIGHT}' fill-opacity='.5'"
        f" stroke='{LABEL}' stroke-opacity='.6' stroke-width='3'/>"
    )


def last_action_marks(action: Action | None) -> str:
    """A lit square under each hole that the last action changed."""
    square = f"<rect x='-44' y='-44' width='88' height='88' rx='18' stroke='{BRASS}'"
    filled = f"{square} fill='{BRASS}' fill-opacity='.24' stroke-opacity='.7' stroke-width='2'/>"
    if isinstance(action, Placement):
        return at(action.hole, filled, "class='last-move'")
    if isinstance(action, Move):
        emptied = (
            f"{square} fill='{BRASS}' fill-opacity='.1' stroke-width='2' stroke-dasharray='8 8'/>"
        )
        marks = at(action.source, emptied) + at(action.target, filled)
        return f"<g class='last-move'>{marks}{arrow(action, BRASS, 3)}</g>"
    return ""


def arrow(move: Move, colour: str, width: int) -> str:
    """A dotted arrow from hole to hole. It is curved, as no band ever is."""
    (x0, y0), (x1, y1) = move
    bow = (x0 + x1) / 2 + (y0 - y1) * 0.16, (y0 + y1) / 2 + (x1 - x0) * 0.16
    tail, tip = _towards(move.source, bow, 0.34), _towards(move.target, bow, 0.36)
    x, y = _towards(tip, bow, 0.1 + width / 60)
    dx, dy = (tip[0] - x) * 0.6, (tip[1] - y) * 0.6
    return (
        f"<g {_ROUND} stroke='{colour}' stroke-width='{width}'>"
        f"<path d='M{pair(tail)}Q{pair(bow)} {pair(tip)}' stroke-dasharray='.1 {3 * width}'/>"
        f"<path d='M{pair((x - dy, y + dx))}L{pair(tip)}L{pair((x + dy, y - dx))}'/></g>"
    )


def _towards(start: Point, goal: Point, distance: float) -> Point:
    share = distance / dist(start, goal)
    return start[0] + (goal[0] - start[0]) * share, start[1] + (goal[1] - start[1]) * share
