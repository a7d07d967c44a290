"""Marks from hole to hole: the last move, advice, and the marks of a study."""

from math import dist

from force_core.drawing.markup import at, discs, pair
from force_core.geometry import Point
from force_core.rules.actions import Action, Move, Placement
from force_core.rules.board import Hole
from force_core.rules.study import Note


def last_action_marks(action: Action | None) -> str:
    """A fine ring round each hole that the last action changed. An arrow would be one more line."""
    paint = "class='last-move' fill='none' stroke='var(--muted)' stroke-width='3' opacity='.8'"
    filled = "<circle r='46'/>"
    if isinstance(action, Placement):
        return at(action.hole, filled, paint)
    if isinstance(action, Move):
        marks = at(action.source, "<circle r='25'/>") + at(action.target, filled)
        return f"<g {paint}>{marks}</g>"
    return ""


def advice_arrow(move: Move, width: int = 9) -> str:
    return _arrow(move, "var(--good)", width)


def defence_arrow(move: Move) -> str:
    """The reply that refutes a try. It is solid, where the try is dotted."""
    shape = f"<path d='{''.join(arrow_paths(move, 10))}'/>"
    return (
        "<g class='defence' fill='none' stroke-linecap='round' stroke-linejoin='round'>"
        f"<g stroke='var(--sky)' stroke-width='17' opacity='.8'>{shape}</g>"
        f"<g stroke='var(--text)' stroke-width='9'>{shape}</g></g>"
    )


def graded_arrow(move: Move, weight: float = 1, colour: str = "good") -> str:
    """The engine's arrow among others. `weight` runs from 0, the faintest, to 1."""
    width = round(7 + 9 * weight)
    shaft, head = arrow_paths(move, width)
    return (
        f"<g data-arrow='{move}' opacity='{0.6 + 0.4 * weight:.2f}'>"
        f"<path d='{shaft}{head}' fill='none' stroke='var(--sky)' stroke-width='{width + 8}'"
        f" stroke-linecap='round' stroke-linejoin='round' opacity='.7'/>"
        f"{_arrow(move, f'var(--{colour})', width, spacing=1.4)}</g>"
    )


def crossed_out(hole: Hole) -> str:
    """Where a move that fails would land. A ring there would look like advice."""
    cross = "<path d='M-24-24 24 24M24-24-24 24'/>"
    marks = (
        f"<g stroke='var(--sky)' stroke-width='19' opacity='.8'>{cross}</g>"
        f"<g stroke='var(--text)' stroke-width='10'>{cross}</g>"
    )
    return at(hole, marks, "class='crossed-out' fill='none' stroke-linecap='round'")


def note_marks(note: Note) -> str:
    """An author's arrows and rings. They are solid, where the computer's advice is dotted."""
    rings = f"<path d='{discs(note.rings, 45)}'/>" if note.rings else ""
    shapes = rings + "".join(f"<path d='{''.join(arrow_paths(a, 10))}'/>" for a in note.arrows)
    if not shapes:
        return ""
    return (
        "<g class='note' fill='none' stroke-linecap='round' stroke-linejoin='round'>"
        f"<g stroke='var(--sky)' stroke-width='17' opacity='.8'>{shapes}</g>"
        f"<g stroke='var(--good)' stroke-width='9'>{shapes}</g></g>"
    )


def _arrow(move: Move, colour: str, width: int, spacing: float = 2.4) -> str:
    shaft, head = arrow_paths(move, width)
    return (
        f"<g fill='none' stroke-linecap='round' stroke-linejoin='round' stroke='{colour}'"
        f" stroke-width='{width}'>"
        f"<path d='{shaft}' stroke-dasharray='.1 {spacing * width:g}'/><path d='{head}'/></g>"
    )


def arrow_paths(move: Move, width: int) -> tuple[str, str]:
    """The shaft and the head. An arrow is curved, as no band ever is."""
    (x0, y0), (x1, y1) = move
    bow = (x0 + x1) / 2 + (y0 - y1) * 0.16, (y0 + y1) / 2 + (x1 - x0) * 0.16
    tail, tip = _towards(move.source, bow, 0.4), _towards(move.target, bow, 0.42)
    x, y = _towards(tip, bow, 0.1 + width / 60)
    dx, dy = (tip[0] - x) * 0.6, (tip[1] - y) * 0.6
    head = f"M{pair((x - dy, y + dx))}L{pair(tip)}L{pair((x + dy, y - dx))}"
    return f"M{pair(tail)}Q{pair(bow)} {pair(tip)}", head


def _towards(start: Point, goal: Point, distance: float) -> Point:
    share = distance / dist(start, goal)
    return start[0] + (goal[0] - start[0]) * share, start[1] + (goal[1] - start[1]) * share
