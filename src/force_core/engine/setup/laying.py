"""Laying a band that is hard to free: a beam search over legal routes. See docs/computer.md."""

from heapq import nlargest
from itertools import product
from math import dist, pi
from operator import itemgetter
from random import Random
from typing import NamedTuple

from force_core.engine.remaining_budget import RemainingBudget
from force_core.engine.search_task import Budget, SearchTask, finish
from force_core.engine.setup.band_scoring import SIMPLE, TUNED, BandScorer, Weights, outer_notches
from force_core.engine.setup.playouts import best_in_play
from force_core.engine.setup.shortest import shortest_route
from force_core.engine.setup.tangents import Place, Tangents, find_tangents, free_notches
from force_core.engine.setup.windings import NO_WINDING, hole_set, winding, winding_round, wound
from force_core.geometry import PEG_RADIUS, Contact
from force_core.geometry.runs import bend_between
from force_core.rules.actions import Route
from force_core.rules.board import Edge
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
    weights: tuple[Weights, ...] = SIMPLE
    distance_penalty: float = 0.3
    """What a partial route loses for each unit that it still has to go."""
    tries_outer_first: bool = False
    """Whether notches next to the corners, which allow the widest sweep, are searched first."""
    plays_out: bool = False
    """Whether the last band is chosen by `best_in_play`, instead of by its score alone."""


STYLES = {
    1: Style(11, pegs=3, plain=True, rounds=((2, 1),)),
    2: Style(13, pegs=5, plain=True, rounds=((3, 1),)),
    3: Style(16, pegs=7, plain=True, rounds=((6, 2),)),
    4: Style(20, pegs=9, plain=False, rounds=((16, 1), (4, 4))),
    5: Style(
        24,
        pegs=12,
        plain=False,
        rounds=((24, 1), (4, 4), (1, 16)),
        weights=TUNED,
        distance_penalty=0.05,
        tries_outer_first=True,
        plays_out=True,
    ),
}
"""By level, for the classic game. `scaled` fits one to any other."""

_RUNS_PER_NODE = 10  # The nodes here are runs, and this many cost what one position does.
_LEAST_SLACK = 2  # Every legal stretch allows this much beyond straight.
_PLAIN_BEND = 0.75 * pi
_STEP = 0.9  # No run is shorter, so a partial route always grows into a later step.


_PartialRoute = tuple[float, tuple[Place, ...], float, int, int]
"""The beginning of a route: its score if it went straight on to its end, its places, its length,
its winding and the pegs that it touches. A named tuple would take a tenth of the search's time."""


class _Extensions(NamedTuple):
    """How a route can go on from a place, and the length and winding that each way adds."""

    to_pegs: list[tuple[Contact, int, float, int]]
    """The second item is the peg, as a hole set."""
    to_notches: dict[int, tuple[float, int]]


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


def choose_route(position: Position, style: Style, budget: Budget, seed: int) -> SearchTask[Route]:
    """The route found hardest to free. The search runs past its budget until it has one.

    Raises `IllegalAction` if no band is due, or none fits.
    """
    if position.phase is not Phase.BANDS:
        if position.phase is Phase.PEGS:
            raise IllegalAction(Reason.PEG_EXPECTED, count=position.variant.pegs)
        raise IllegalAction(Reason.NO_BANDS_LEFT)
    remaining = RemainingBudget(budget._replace(least_nodes=budget.least_nodes * _RUNS_PER_NODE))
    limit = position.variant.longest_band(opponent(position.turn))
    style = style._replace(length=min(style.length, limit))
    starts, ends = free_notches(position)
    tangents = yield from find_tangents(position, starts, ends)
    scorer = BandScorer(position, style.weights[position.next_band_index], style.pegs)
    search = _Search(position, tangents, scorer, remaining)
    pairs = list(product(starts, ends))
    random = Random(seed * BAND_COUNT + len(position.bands))
    random.shuffle(pairs)
    yield
    pairs.sort(key=lambda pair: -outer_notches(position, *pair) * style.tries_outer_first)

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
    if style.plays_out and len(position.bands) == BAND_COUNT - 1:
        return (yield from best_in_play(position, search.scores, remaining, random))
    return max(search.best.values(), key=itemgetter(0))[1]


class _Search:
    """Keeps the score of each route that it finds, and the best between each pair of notches."""

    def __init__(
        self, position: Position, tangents: Tangents, scorer: BandScorer, remaining: RemainingBudget
    ) -> None:
        self.best: dict[tuple[int, int], tuple[float, Route]] = {}
        self.scores: dict[Route, float] = {}
        self._board, self._pegs, self._tangents = position.board, position.pegs, tangents
        self._remaining = remaining
        self._scorer = scorer
        self._extensions: dict[tuple[Place, ...], _Extensions] = {}

    def run_rounds(self, pairs: list[tuple[int, int]], style: Style) -> SearchTask[None]:
        """Search many pairs of notches narrowly, then the best of them more and more widely."""
        self._extensions.clear()  # They depend on the style.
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
        return bool(self.best) and self._remaining.is_spent

    def _beam(self, start: int, end: int, style: Style, width: int) -> SearchTask[None]:
        """Extend routes run by run. Among those of about one length, only the best go on."""
        notches, score_of = self._board.notches, self._scorer.between(start, end)
        goal, back = notches[end], NO_WINDING + winding(notches[end], notches[start])
        straight, longest = dist(notches[start], goal), style.length
        to_end = {
            hole_set([peg]): (dist(peg, goal) - PEG_RADIUS, winding(peg, goal))
            for peg in self._pegs
        }
        steps: list[dict[tuple[Place, int], _PartialRoute]] = [
            {} for _ in range(int(longest / _STEP) + 1)
        ]
        steps[0][start, 0] = 0.0, (start,), 0.0, back, 0
        for step in filter(None, steps):
            for _, places, so_far, total, held in nlargest(width, step.values(), key=itemgetter(0)):
                self._remaining.nodes += len(self._tangents[places[-1]])
                to_pegs, to_notches = self._extensions_of(places[-2:], style.plain)
                barred = held if style.plain else 0
                for place, peg, run, added in to_pegs:
                    length, (distance, closing) = so_far + run, to_end[peg]
                    if length + distance > longest or peg & barred:
                        continue
                    turned = total + added
                    score, zone = score_of(wound(turned + closing) | peg, held | peg)
                    score -= style.distance_penalty * distance
                    # Of routes that hold the same holes, one is enough for the beam.
                    later, key = steps[int(length / _STEP)], (place, zone)
                    if key not in later or score > later[key][0]:
                        later[key] = score, (*places, place), length, turned, held | peg
                if end in to_notches:
                    run, added = to_notches[end]
                    if so_far + run <= longest:
                        score, _ = score_of(wound(total + added), held)
                        score += self._scorer.per_slack * (so_far + run - straight)
                        contacts = tuple(place for place in places if isinstance(place, Contact))
                        self._keep_if_best(score, Route(start, contacts, end))
                yield
                if self._must_stop():
                    return

    def _extensions_of(self, places: tuple[Place, ...], plain: bool) -> _Extensions:
        """The runs that can follow a route's last run, or its first notch. They are cached."""
        if extensions := self._extensions.get(places):
            return extensions
        extensions = self._extensions[places] = _Extensions([], {})
        here = places[-1]
        last_run = self._tangents[places[0]].get(here)
        for place, (heading, bearing, run, added, peg) in self._tangents[here].items():
            bend, turns = 0.0, 0
            if last_run and isinstance(here, Contact):
                bend = bend_between(last_run.heading, heading, here.side)
                turns = last_run.peg * winding_round(last_run.bearing, bearing, here.side, bend)
            if plain and bend > _PLAIN_BEND:
                continue
            if isinstance(place, int):
                extensions.to_notches[place] = run + PEG_RADIUS * bend, added + turns
            else:
                extensions.to_pegs.append((place, peg, run + PEG_RADIUS * bend, added + turns))
        return extensions

    def _keep_if_best(self, score: float, route: Route) -> None:
        self.scores[route] = score
        pair = route.start, route.end
        if pair not in self.best or score > self.best[pair][0]:
            self.best[pair] = score, route
