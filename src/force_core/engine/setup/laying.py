"""Laying a band that is hard to free: a beam search over legal routes. See docs/teacher.md."""

from collections.abc import Iterator
from heapq import nlargest
from itertools import count, product
from math import dist, pi, tau
from operator import itemgetter
from random import Random
from typing import NamedTuple

from force_core.engine.allowance import Allowance
from force_core.engine.fast.zones import zone
from force_core.engine.setup.tangents import Place, Tangents, find_tangents
from force_core.engine.setup.windings import NO_WINDING, hole_set, winding, wound
from force_core.engine.thought import Budget, Thought
from force_core.geometry import PEG_RADIUS, Contact
from force_core.geometry.runs import bend_between
from force_core.rules.actions import Route
from force_core.rules.band import MAX_LENGTH, Band
from force_core.rules.board import NOTCHES
from force_core.rules.position import BAND_COUNT, PEG_COUNT, Phase, Position, opponent
from force_core.rules.refusal import IllegalAction, Reason


class Style(NamedTuple):
    """What kind of band to lay, and how hard to look for it."""

    length: float
    pegs: int
    """A band that would hold more pegs than this is laid only for want of another."""
    plain: bool
    """A plain band touches no peg twice, and never turns back round one."""
    rounds: tuple[tuple[int, int], ...]
    """For each round: how many of the best pairs of notches it searches, and its beam's width."""


STYLES = {
    1: Style(11, pegs=3, plain=True, rounds=((2, 1),)),
    2: Style(13, pegs=5, plain=True, rounds=((3, 1),)),
    3: Style(16, pegs=7, plain=True, rounds=((6, 2),)),
    4: Style(20, pegs=9, plain=False, rounds=((16, 1), (4, 4))),
    5: Style(MAX_LENGTH, pegs=PEG_COUNT, plain=False, rounds=((64, 1), (16, 4), (4, 16), (2, 48))),
}

# What a band is worth to the player who lays it, for each...
_PEG = 0.3  # peg in its zone,
_NEW_PEG = 0.7  # more if the owner's other band does not have that peg already,
_UNSHARED_PEG = 0.4  # and more again if the layer will not have to move it for their own bands;
_HOLE = 0.04  # hole in its zone, which the layer can refill,
_NEW_HOLE = 0.08  # more if the owner's other band does not have it;
_SLACK = 0.1  # unit of length beyond straight.

_PEG_TOO_MANY = 3.0  # More than a peg can be worth.
_DETOUR = 0.3  # What a strand loses for each unit that it still has to go.
_PLAIN_BEND = 0.75 * pi
_STEP = 0.9  # No run is shorter, so a strand always grows into a later step.


class _Strand(NamedTuple):
    """The beginning of a route. `promise` is its worth if it went straight to its end from here."""

    promise: float
    contacts: tuple[Contact, ...]
    heading: float
    length: float
    winding: int
    touched: int


def choose_route(position: Position, style: Style, budget: Budget, seed: int) -> Thought[Route]:
    """The most awkward route found. However small the budget, the search goes on until one is."""
    if position.phase is not Phase.BANDS:
        early = position.phase is Phase.PEGS
        raise IllegalAction(Reason.PEG_EXPECTED if early else Reason.NO_BANDS_LEFT)
    allowance = Allowance(budget)
    edge, taken = position.next_band_edge, position.taken_notches
    starts = [notch for notch in edge.notches if notch not in taken]
    ends = [notch for notch in edge.opposite.notches if notch not in taken]
    tangents = yield from find_tangents(position.pegs, starts, ends)
    zones = {1: 0, 2: 0}
    for band in position.bands:
        zones[band.owner] |= hole_set(zone(band))
        yield
    search = _Search(tangents, _Worth(position, zones, style.pegs), allowance)
    pairs = list(product(starts, ends))
    Random(seed * BAND_COUNT + len(position.bands)).shuffle(pairs)

    yield from search.play_rounds(pairs, style)
    # Pegs huddled in a corner may allow no short, plain band. A wide enough beam tries every route.
    widths = count(1)
    while not search.best:
        anything = style._replace(length=MAX_LENGTH, plain=False, rounds=((1, next(widths)),))
        yield from search.play_rounds(pairs, anything)
    return max(search.best.values(), key=itemgetter(0))[1]


class _Worth:
    """What the holes that a band holds are worth to its layer, given each player's zone so far."""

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
            - _PEG_TOO_MANY * max(0, pegs - self._most_pegs)
        )


class _Search:
    """Keeps the best route found between each pair of notches."""

    def __init__(self, tangents: Tangents, worth: _Worth, allowance: Allowance) -> None:
        self.best: dict[tuple[int, int], tuple[float, Route]] = {}
        self._tangents = tangents
        self._allowance = allowance
        self._worth = worth

    def play_rounds(self, pairs: list[tuple[int, int]], style: Style) -> Thought[None]:
        """Search many pairs of notches narrowly, then the best of them more and more widely."""
        for number, width in style.rounds:
            fruitful = 0
            for pair in pairs:
                yield from self._beam(*pair, style, width)
                if self._must_stop():
                    return
                fruitful += pair in self.best
                if fruitful == number:
                    break
            pairs = sorted(self.best, key=lambda pair: -self.best[pair][0])

    def _must_stop(self) -> bool:
        return bool(self.best) and self._allowance.is_spent

    def _beam(self, start: int, end: int, style: Style, width: int) -> Thought[None]:
        """Grow strands run by run. Among those of about one length, only the best grow on."""
        straight = hole_set(Band(0, Route(start, (), end)).covered)
        finish, back = NOTCHES[end], NO_WINDING + winding(NOTCHES[end], NOTCHES[start])
        ways_home = {
            place: (dist(place.peg, finish) - PEG_RADIUS, winding(place.peg, finish))
            for place in self._tangents
            if isinstance(place, Contact)
        }
        steps: list[dict[tuple[Place, int], _Strand]] = [
            {} for _ in range(int(style.length / _STEP) + 1)
        ]
        steps[0][start, 0] = _Strand(0.0, (), 0.0, 0.0, back, 0)
        for step in steps:
            for strand in nlargest(width, step.values(), key=itemgetter(0)):
                for place, heading, length, total, touched in self._grown(strand, start, style):
                    if isinstance(place, int):
                        if place == end:
                            worth = self._worth.of(wound(total) | touched | straight)
                            slack = length - dist(NOTCHES[start], finish)
                            self._note(worth + _SLACK * slack, Route(start, strand.contacts, end))
                        continue
                    distance, closing = ways_home[place]
                    if length + distance <= style.length:
                        held = wound(total + closing) | touched | straight
                        promise = self._worth.of(held) - _DETOUR * distance
                        contacts = (*strand.contacts, place)
                        # Strands that hold the same holes would fill the beam with twins.
                        steps[int(length / _STEP)].setdefault(
                            (place, held),
                            _Strand(promise, contacts, heading, length, total, touched),
                        )
                yield
                if self._must_stop():
                    return

    def _grown(
        self, strand: _Strand, start: int, style: Style
    ) -> Iterator[tuple[Place, float, float, int, int]]:
        """Each place that is one run further, with the heading, length, winding and pegs so far."""
        _, contacts, arriving, so_far, total, touched = strand
        last = contacts[-1] if contacts else None
        tangents = self._tangents[last or start]
        self._allowance.nodes += len(tangents)
        sharpest, barred = (_PLAIN_BEND, touched) if style.plain else (tau, 0)
        for place, (heading, run, added, peg) in tangents.items():
            bend = bend_between(arriving, heading, last.side) if last else 0.0
            length = so_far + PEG_RADIUS * bend + run
            if length <= style.length and bend <= sharpest and not peg & barred:
                yield place, heading, length, total + added, touched | peg

    def _note(self, worth: float, route: Route) -> None:
        pair = route.start, route.end
        if pair not in self.best or worth > self.best[pair][0]:
            self.best[pair] = worth, route
