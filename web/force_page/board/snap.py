"""The bands snapping to their new shape after a move.

Where the peg came out, each band is pinched at a point, and the band's own tension pulls that
point along. On both sides of it the band is exactly taut, so no frame passes through a peg.
"""

from collections.abc import Collection, Iterator
from math import dist, hypot, pi

from force_core import tighten
from force_core.geometry import Point, Taut
from force_core.geometry.dragging import with_end_at, with_start_at
from force_core.rules.board import Hole
from force_page.board.gestures.clearance import clear_of

_STEP = 0.16  # Less than a peg's radius, so that a pinch cannot hop over a centre.
_STRAIGHT = 0.08
_MOST_STEPS = 120


def snap_frames(shape: Taut, lifted: Hole, pegs: Collection[Hole]) -> Iterator[list[Taut]]:
    """Each step of the snap, as the taut pieces between the pinches."""
    pieces = [tighten(stroke, pegs) for stroke in _cut_at(lifted, shape)]
    for _ in range(_MOST_STEPS):
        if len(pieces) == 1:
            return
        yield pieces
        pieces = _step(pieces, pegs)


def _cut_at(lifted: Hole, shape: Taut) -> list[list[Point]]:
    strokes = [[shape.start]]
    for index, (peg, side, _) in enumerate(shape.contacts):
        arc, run, wrap = shape.arc(index), shape.runs[index], shape.wraps[index]
        if peg == lifted:
            pinch = run.last.touch_point(run.heading + side * wrap / 2) if wrap < pi else peg
            strokes[-1] += arc[0], pinch
            strokes.append([pinch, arc[-1]])
        else:
            strokes[-1] += arc
    strokes[-1].append(shape.end)
    return strokes


def _step(pieces: list[Taut], pegs: Collection[Hole]) -> list[Taut]:
    done = [pieces[0]]
    for after in pieces[1:]:
        before = done.pop()
        if pinch := _pulled(before, after, pegs):
            done += with_end_at(before, pinch, pegs), with_start_at(after, pinch, pegs)
        else:
            done.append(tighten(before.outline() + after.outline(), pegs))
    return done


def _pulled(before: Taut, after: Taut, pegs: Collection[Hole]) -> Point | None:
    """Where the pinch between two pieces goes next, or `None` once it holds nothing back."""
    arriving, leaving = before.runs[-1], after.runs[0]
    dx, dy = leaving.dx - arriving.dx, leaving.dy - arriving.dy
    pull = hypot(dx, dy)
    two_pinches_meet = not after.contacts and after.length < 2 * _STEP
    if pull < _STRAIGHT or two_pinches_meet:
        return None
    near, far = max(arriving.length, 2 * _STEP), max(leaving.length, 2 * _STEP)
    to_chord = near * far / (near + far) * pull
    (x, y), scale = before.end, min(_STEP, to_chord) / pull
    pinch = clear_of(pegs, (x + dx * scale, y + dy * scale))
    return pinch if dist(pinch, before.end) > _STEP / 8 else None
