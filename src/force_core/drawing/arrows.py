"""Arrows from hole to hole: the last move, and advice."""

from math import dist

from force_core.drawing.markup import at, pair
from force_core.geometry import Point
from force_core.rules.actions import Action, Move, Placement


def last_action_marks(action: Action | None) -> str:
    """A lit square under each hole that the last action changed."""
    square = "<rect x='-46' y='-46' width='92' height='92' rx='14' fill='var(--glow)'"
    filled = f"{square} fill-opacity='.2'/>"
    if isinstance(action, Placement):
        return at(action.hole, filled, "class='last-move'")
    if isinstance(action, Move):
        marks = at(action.source, f"{square} fill-opacity='.12'/>") + at(action.target, filled)
        return f"<g class='last-move'>{marks}{_arrow(action, 'var(--glow)', 3)}</g>"
    return ""


def advice_arrow(move: Move, width: int = 9) -> str:
    return _arrow(move, "var(--good)", width)


def _arrow(move: Move, colour: str, width: int) -> str:
    """A dotted arrow. It is curved, as no band ever is."""
    (x0, y0), (x1, y1) = move
    bow = (x0 + x1) / 2 + (y0 - y1) * 0.16, (y0 + y1) / 2 + (x1 - x0) * 0.16
    tail, tip = _towards(move.source, bow, 0.4), _towards(move.target, bow, 0.42)
    x, y = _towards(tip, bow, 0.1 + width / 60)
    dx, dy = (tip[0] - x) * 0.6, (tip[1] - y) * 0.6
    return (
        f"<g fill='none' stroke-linecap='round' stroke-linejoin='round' stroke='{colour}'"
        f" stroke-width='{width}'>"
        f"<path d='M{pair(tail)}Q{pair(bow)} {pair(tip)}' stroke-dasharray='.1 {2.4 * width:g}'/>"
        f"<path d='M{pair((x - dy, y + dx))}L{pair(tip)}L{pair((x + dy, y - dx))}'/></g>"
    )


def _towards(start: Point, goal: Point, distance: float) -> Point:
    share = distance / dist(start, goal)
    return start[0] + (goal[0] - start[0]) * share, start[1] + (goal[1] - start[1]) * share
