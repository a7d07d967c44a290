"""Lanes: real bands have no width and lie on each other, so drawn ones go side by side."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import pi, tau

from force_core.drawing.symbols import DRAWN_PEG_RADIUS
from force_core.geometry import Peg, Run, Stop, Taut

_INNERMOST = DRAWN_PEG_RADIUS + 0.03
_LANE_WIDTH = 0.078
_OUTERMOST = 0.49  # Neighbouring pegs' lanes must not meet.
_MARGIN = 0.55  # Radians: arcs this close share a lane's space, as their runs leave slowly.
_NEARLY_A_TURN = tau - pi / 3

RunKey = tuple[Stop, Stop]


@dataclass(eq=False)
class Arc:
    """One contact, and the lanes that it takes round its peg. A coil spirals outward."""

    peg: Peg
    middle: float
    wrap: float
    lane: int = 0
    entry_radius: float = _INNERMOST
    exit_radius: float = _INNERMOST

    @property
    def last_lane(self) -> int:
        return self.lane + int((self.wrap + tau - _NEARLY_A_TURN) / tau)

    def overlaps(self, other: "Arc") -> bool:
        apart = abs((self.middle - other.middle + pi) % tau - pi)
        return apart < (self.wrap + other.wrap) / 2 + _MARGIN


def assign_lanes(shapes: Sequence[Taut], beside: Sequence[Arc] = ()) -> list[list[Arc]]:
    """Each shape's arcs, clear of each other and outside those in `beside`, which stay put."""
    arcs = [list(_arcs(shape)) for shape in shapes]
    stacks: dict[Peg, list[Arc]] = defaultdict(list)
    # The longer wrap goes inside, so that the shorter one leaves without crossing it.
    for arc in sorted((arc for row in arcs for arc in row), key=lambda arc: -arc.wrap):
        stacks[arc.peg].append(arc)
    _keep_shared_runs_parallel(shapes, arcs, stacks)

    already: dict[Peg, list[Arc]] = defaultdict(list)
    for arc in beside:
        already[arc.peg].append(arc)
    for peg, stack in stacks.items():
        placed = already[peg]
        for arc in stack:
            arc.lane = max((o.last_lane + 1 for o in placed if o.overlaps(arc)), default=0)
            placed.append(arc)
        outermost = max(1, *(arc.last_lane for arc in placed))
        width = min(_LANE_WIDTH, (_OUTERMOST - _INNERMOST) / outermost)
        for arc in stack:
            arc.entry_radius = _INNERMOST + width * arc.lane
            arc.exit_radius = _INNERMOST + width * arc.last_lane
    return arcs


def run_key(run: Run) -> RunKey:
    """The same value for a run whichever way it is followed."""
    first, last = run.first, run.last
    if first <= last:
        return first, last
    return Stop(last.x, last.y, -last.reach), Stop(first.x, first.y, -first.reach)


def _arcs(shape: Taut) -> Iterator[Arc]:
    for (peg, side, _), run, wrap in zip(shape.contacts, shape.runs, shape.wraps, strict=False):
        yield Arc(peg, run.heading + side * (wrap - pi) / 2, wrap)


def _keep_shared_runs_parallel(
    shapes: Sequence[Taut], arcs: list[list[Arc]], stacks: dict[Peg, list[Arc]]
) -> None:
    """Give bands that share a run the same order across it at both of its ends."""
    sharing: dict[RunKey, list[dict[Peg, Arc]]] = defaultdict(list)
    for shape, row in zip(shapes, arcs, strict=True):
        for run, first, last in zip(shape.runs[1:], row, row[1:], strict=False):
            sharing[run_key(run)].append({first.peg: first, last.peg: last})

    for (first_stop, last_stop), strands in sharing.items():
        if len(strands) < 2:
            continue
        near, far = strands[0]
        order = [strand[far] for arc in stacks[near] for strand in strands if strand[near] is arc]
        if first_stop.reach != last_stop.reach:
            order.reverse()  # The run changes sides, so inner at one end is outer at the other.
        slots = [slot for slot, arc in enumerate(stacks[far]) if arc in order]
        for slot, arc in zip(slots, order, strict=True):
            stacks[far][slot] = arc
