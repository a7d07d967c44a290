"""Laying a band that is hard to free: a beam search over legal routes. See docs/teacher.md."""

from collections.abc import Iterator
from heapq import nlargest
from itertools import product
from math import dist, pi, tau
from operator import itemgetter
from random import Random
from typing import NamedTuple

from force_core.engine.allowance import Allowance
from force_core.engine.fast.zones import zone
from force_core.engine.setup.shortest import shortest_route
from force_core.engine.setup.tangents import Place, Tangents, find_tangents, free_notches
from force_core.engine.setup.windings import NO_WINDING, hole_set, winding, wound
from force_core.engine.thought import Budget, Thought, finish
from force_core.geometry import PEG_RADIUS, Contact
from force_core.geometry.runs import bend_between
from force_core.rules.actions import Route
from force_core.rules.band import Band
from force_core.rules.board import Board, Edge
from force_core.rules.position import Phase, Position, opponent
from force_core.rules.refusal import IllegalAction, Reason
from force_core.rules.variant import BAND_COUNT, CLASSIC


class Style(NamedTuple):
    """What kind of band to lay, and how hard to look for it."""

    length: float
    pegs: int
    """A band that would hold more pegs than this is laid only if there is no other."""
    plain: bool
    """A plain band touches no peg twice, and never turns back round one."""
    rounds: tuple[tuple[int, int], ...]
    """For each round: how many of the best pairs of notches it searches, and its beam's width."""


STYLES = {
    1: Style(11, pegs=3, plain=True, rounds=((2, 1),)),
    2: Style(13, pegs=5, plain=True, rounds=((3, 1),)),
    3: Style(16, pegs=7, plain=True, rounds=((6, 2),)),
    4: Style(20, pegs=9, plain=False, rounds=((16, 1), (4, 4))),
    5: Style(24, pegs=12, plain=False, rounds=((64, 1), (16, 4), (4, 16), (2, 48))),
}
"""By level, for the classic game. `scaled` fits one to any other."""

# What a band is worth to the player who lays it, for each...
_PEG = 0.3  # peg in its zone,
_NEW_PEG = 0.7  # more if the owner's other band does not have that peg already,
_UNSHARED_PEG = 0.4  # and more again if it is outside the zones of the laying player's own bands;
_HOLE = 0.04  # hole in its zone, which the laying player can refill,
_NEW_HOLE = 0.08  # more if the owner's other band does not have it;
_SLACK = 0.1  # unit of length beyond straight.

_EXTRA_PEG_PENALTY = 3.0  # More than a peg can be worth.
_DISTANCE_PENALTY = 0.3  # For each unit that a partial route still has to go.
_RUNS_PER_NODE = 5  # The nodes here are runs, and this many cost what one position does.
_LEAST_SLACK = 2  # Every legal stretch allows this much beyond straight.
_PLAIN_BEND = 0.75 * pi
_STEP = 0.9  # No run is shorter, so a partial route always grows into a later step.


class _PartialRoute(NamedTuple):
    """The beginning of a route. `estimate` is its worth if it went straight on to its end."""

    estimate: float
    contacts: tuple[Contact, ...]
    heading: float
    length: float
    winding: int
    touched: int


def scaled(style: Style, position: Position) -> Style:
    """`style` for the next band: the same share of the pegs, and of the slack that it may have."""
    variant, board = position.variant, position.board
    straight = board.height if position.next_band_edge is Edge.TOP else board.width
    allowed = variant.stretch[opponent(position.turn) - 1] - straight
    classic = CLASSIC.board.height
    slack = (style.length - classic) * allowed / (CLASSIC.stretch[0] - classic)
    pegs = max(2, round(style.pegs * variant.pegs / CLASSIC.pegs))
    return style._replace(length=straight + max(slack, _LEAST_SLACK), pegs=pegs)


def can_lay_band(position: Position) -> bool:
    """Whether a band is due, and some route for it is legal."""
    return finish(shortest_route(position)) is not None


def choose_route(position: Position, style: Style, budget: Budget, seed: int) -> Thought[Route]:
    """The route found hardest to free. The search outlasts its budget until it has found one.

    Raises `IllegalAction` if no band is due, or none fits.
    """
    if position.phase is not Phase.BANDS:
        if position.phase is Phase.PEGS:
            raise IllegalAction(Reason.PEG_EXPECTED, count=position.variant.pegs)
        raise IllegalAction(Reason.NO_BANDS_LEFT)
    allowance = Allowance(budget._replace(least_nodes=budget.least_nodes * _RUNS_PER_NODE))
    limit = position.variant.longest_band(opponent(position.turn))
    style = style._replace(length=min(style.length, limit))
    starts, ends = free_notches(position)
    tangents = yield from find_tangents(position, starts, ends)
    zones = {1: 0, 2: 0}
    for band in position.bands:
        zones[band.owner] |= hole_set(zone(band))
        yield
    search = _Search(position.board, tangents, _Worth(position, zones, style.pegs), allowance)
    pairs = list(product(starts, ends))
    Random(seed * BAND_COUNT + len(position.bands)).shuffle(pairs)

    yield from search.run_rounds(pairs, style)
    if not search.best:
        # Pegs huddled in a corner may allow no short, plain band.
        if not (shortest := (yield from shortest_route(position))):
            raise IllegalAction(Reason.NO_BAND_FITS)
        stretch = position.variant.stretch[opponent(position.turn) - 1]
        anything = style._replace(length=stretch, plain=False, rounds=((1, 1),))
        yield from search.run_rounds(pairs, anything)
        if not search.best:
            return shortest
    return max(search.best.values(), key=itemgetter(0))[1]


class _Worth:
    """What a band's holes are worth to the player who lays it, given the zones so far."""

    def __init__(self, position: Position, zones: dict[int, int], most_pegs: int) -> None:
        self._pegs = hole_set(position.pegs)
        self._new = ~zones[opponent(position.turn)]
        self._unshared = ~zones[position.turn]
        self._most_pegs = most_pegs

    def of(self, held: int) -> float:
        pegs = (held & self._pegs).bit_count()
        new = held & self._new
        new_pegs = new & self._pegs
        return (
            _PEG * pegs
            + _NEW_PEG * new_pegs.bit_count()
            + _UNSHARED_PEG * (new_pegs & self._unshared).bit_count()
            + _HOLE * held.bit_count()
            + _NEW_HOLE * new.bit_count()
            - _EXTRA_PEG_PENALTY * max(0, pegs - self._most_pegs)
        )


class _Search:
    """Keeps the best route found between each pair of notches."""

    def __init__(
        self, board: Board, tangents: Tangents, worth: _Worth, allowance: Allowance
    ) -> None:
        self.best: dict[tuple[int, int], tuple[float, Route]] = {}
        self._board, self._tangents = board, tangents
        self._holes = hole_set(board.holes)
        self._allowance = allowance
        self._worth = worth

    def run_rounds(self, pairs: list[tuple[int, int]], style: Style) -> Thought[None]:
        """Search many pairs of notches narrowly, then the best of them more and more widely."""
        for number, width in style.rounds:
            found = 0
            for pair in pairs:
                yield from self._beam(*pair, style, width)
                if self._must_stop():
                    return
                found += pair in self.best
                if found == number:
                    break
            pairs = sorted(self.best, key=lambda pair: -self.best[pair][0])

    def _must_stop(self) -> bool:
        return bool(self.best) and self._allowance.is_spent

    def _beam(self, start: int, end: int, style: Style, width: int) -> Thought[None]:
        """Extend routes run by run. Among those of about one length, only the best go on."""
        notches, holes = self._board.notches, self._holes
        straight = hole_set(Band(0, Route(start, (), end), self._board).covered)
        goal, back = notches[end], NO_WINDING + winding(notches[end], notches[start])
        to_end = {
            place: (dist(place.peg, goal) - PEG_RADIUS, winding(place.peg, goal))
            for place in self._tangents
            if isinstance(place, Contact)
        }
        steps: list[dict[tuple[Place, int], _PartialRoute]] = [
            {} for _ in range(int(style.length / _STEP) + 1)
        ]
        steps[0][start, 0] = _PartialRoute(0.0, (), 0.0, 0.0, back, 0)
        for step in steps:
            for partial in nlargest(width, step.values(), key=itemgetter(0)):
                for place, heading, length, total, touched in self._extend(partial, start, style):
                    if isinstance(place, int):
                        if place == end:
                            worth = self._worth.of(wound(total) & holes | touched | straight)
                            slack = length - dist(notches[start], goal)
                            route = Route(start, partial.contacts, end)
                            self._keep_if_best(worth + _SLACK * slack, route)
                        continue
                    distance, closing = to_end[place]
                    if length + distance <= style.length:
                        held = wound(total + closing) & holes | touched | straight
                        estimate = self._worth.of(held) - _DISTANCE_PENALTY * distance
                        contacts = (*partial.contacts, place)
                        # Of routes that hold the same holes, one is enough for the beam.
                        steps[int(length / _STEP)].setdefault(
                            (place, held),
                            _PartialRoute(estimate, contacts, heading, length, total, touched),
                        )
                yield
                if self._must_stop():
                    return

    def _extend(
        self, partial: _PartialRoute, start: int, style: Style
    ) -> Iterator[tuple[Place, float, float, int, int]]:
        """Each place that is one run further, with the heading, length, winding and pegs so far."""
        _, contacts, arriving, so_far, total, touched = partial
        last = contacts[-1] if contacts else None
        tangents = self._tangents[last or start]
        self._allowance.nodes += len(tangents)
        sharpest, barred = (_PLAIN_BEND, touched) if style.plain else (tau, 0)
        for place, (heading, run, added, peg) in tangents.items():
            bend = bend_between(arriving, heading, last.side) if last else 0.0
            length = so_far + PEG_RADIUS * bend + run
            if length <= style.length and bend <= sharpest and not peg & barred:
                yield place, heading, length, total + added, touched | peg

    def _keep_if_best(self, worth: float, route: Route) -> None:
        pair = route.start, route.end
        if pair not in self.best or worth > self.best[pair][0]:
            self.best[pair] = worth, route
