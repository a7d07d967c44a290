"""Moving one end of a taut band a little way, as a finger or a snap does many times a second.

Nearly always the band meets no peg and leaves none, and then only its last run has to be redone.
"""

from collections.abc import Collection
from math import dist, pi, remainder, tau

from force_core.geometry.runs import Peg, Point, Run, Stop
from force_core.geometry.taut import Contact, Taut
from force_core.geometry.tightening import tighten

_MARGIN = 1e-6  # Anything nearer to a graze than this is left to `tighten`.


def with_end_at(band: Taut, end: Point, pegs: Collection[Peg]) -> Taut:
    """`band`, which is taut among `pegs`, once its end has been led straight to `end`."""
    old = band.runs[-1]
    new = Run.between(old.first, Stop(*end))
    swing = remainder(new.heading - old.heading, tau)
    wraps = band.wraps
    if band.contacts:
        wraps = *wraps[:-1], wraps[-1] + band.contacts[-1].side * swing
    is_held = not band.contacts or _still_holds(band.contacts[-1], wraps[-1])
    if is_held and _sweeps_no_peg(old, new, swing, pegs, band.radius):
        return _with_parts(band, band.start, end, (*band.runs[:-1], new), wraps)
    return tighten([*band.outline(), end], pegs, band.radius)


def with_start_at(band: Taut, start: Point, pegs: Collection[Peg]) -> Taut:
    """The same for its other end."""
    old = band.runs[0]
    new = Run.between(Stop(*start), old.last)
    swing = remainder(new.heading - old.heading, tau)
    wraps = band.wraps
    if band.contacts:
        wraps = wraps[0] - band.contacts[0].side * swing, *wraps[1:]
    is_held = not band.contacts or _still_holds(band.contacts[0], wraps[0])
    if is_held and _sweeps_no_peg(_backwards(old), _backwards(new), swing, pegs, band.radius):
        return _with_parts(band, start, band.end, (new, *band.runs[1:]), wraps)
    return tighten([start, *band.outline()], pegs, band.radius)


def _backwards(run: Run) -> Run:
    (x0, y0, reach0), (x1, y1, reach1), dx, dy, length = run
    return Run(Stop(x1, y1, -reach1), Stop(x0, y0, -reach0), -dx, -dy, length)


def _still_holds(contact: Contact, wrap: float) -> bool:
    return _MARGIN < wrap - tau * contact.turns < tau - _MARGIN


def _sweeps_no_peg(old: Run, new: Run, swing: float, pegs: Collection[Peg], radius: float) -> bool:
    """Whether every peg is to one side of both runs, or behind both, or beyond both."""
    if abs(swing) > pi / 2 or min(old.length, new.length) <= dist(old.end, new.end):
        return False  # The end may have gone round the stop that the runs leave from.
    (first_x, first_y, reach), _, dx0, dy0, length0 = old
    _, _, dx1, dy1, length1 = new
    gap = radius + _MARGIN
    beyond = max(length0, length1) + gap
    for peg_x, peg_y in pegs:
        x, y = peg_x - first_x, peg_y - first_y
        left0, left1 = y * dx0 - x * dy0 + reach, y * dx1 - x * dy1 + reach
        if (left0 > gap and left1 > gap) or (left0 < -gap and left1 < -gap):
            continue
        along0, along1 = x * dx0 + y * dy0, x * dx1 + y * dy1
        is_clear = (along0 < -gap and along1 < -gap) or (along0 > beyond and along1 > beyond)
        if not is_clear and (x or y):
            return False
    return True


def _with_parts(
    band: Taut, start: Point, end: Point, runs: tuple[Run, ...], wraps: tuple[float, ...]
) -> Taut:
    moved = Taut(start, band.contacts, end, band.radius)
    vars(moved).update(runs=runs, wraps=wraps)  # Where `cached_property` keeps them.
    return moved
