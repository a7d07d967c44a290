"""A set-up made on the spot, for any variant: the best of a few. See docs/computer.md."""

from collections.abc import Callable
from itertools import pairwise
from math import sqrt
from random import Random

from force_core.engine.fast.states import State, after, state_of, steps, terminal_value
from force_core.engine.search.alphabeta import Search
from force_core.engine.search.evaluation import chance_of
from force_core.engine.search_task import Budget, SearchTask
from force_core.engine.setup.laying import Style, choose_route
from force_core.engine.setup.placing import choose_hole
from force_core.rules.board import Edge
from force_core.rules.game import Game
from force_core.rules.position import Phase, Position, opponent
from force_core.rules.race import pegs_to_clear
from force_core.rules.variant import BAND_COUNT, Variant

_PLACINGS = 5
_LAST_BANDS = 4  # Candidates for each placing. They differ only in the last band.
_PLACING_LEVEL = 4
_LAYING = Budget(nodes=1500)
_SCREENING = Budget(nodes=250)
_PLAYING_NODES = 30_000
_LAYING_PART = 0.5  # Of the time, for the report of progress.

_SLACK_SHARE = 0.8  # The most slack that reads easily, as a share of the straight length.
_PEG_SHARE = 0.45  # Of all the pegs, for one band to hold.
_STRETCH_PER_PEG = 2.5  # A handicap lets a band hold one more peg for this much more stretch.
_LOG_ODDS_PER_STRETCH = 0.25  # What a handicap should be worth, between equal players.

_SCREEN_GAMES = 6  # The search's estimate counts as this many games.
_MOVES_TO_DOUBLE = 60  # Among this many legal moves, a node costs twice as much.
_MOVES_SCREENED = 40
_MOVES_SEEN = 10  # In a trial game, a player weighs this many moves.


class _Candidate:
    """A finished set-up, and what is known so far of how it plays."""

    def __init__(self, game: Game, chance: float) -> None:
        """`chance` is player 1's chance of winning, as a short search estimates it."""
        self.game = game
        self._flaws = _flaws(game.position)
        self._points, self._games = _SCREEN_GAMES * chance, _SCREEN_GAMES
        first, second = game.variant.stretch
        self._wanted = chance_of(_LOG_ODDS_PER_STRETCH * (second - first))

    def add_game(self, points: float) -> None:
        self._points += points
        self._games += 1

    def cost(self, caution: float) -> float:
        """Lower is better. `caution` counts against a candidate that has had few games."""
        unfairness = abs(self._points / self._games - self._wanted)
        return self._flaws + unfairness + caution / sqrt(self._games)


def make_quick_start(
    variant: Variant, seed: int, on_progress: Callable[[float], None] = lambda _: None
) -> SearchTask[Game]:
    """A game that is ready for its first move. It has no clock, so the seed decides it.

    `on_progress` is told what part is done. Only on a board so bare that the bands cover every
    empty hole in each candidate is the game already over.
    """
    random = Random(seed)
    candidates = []
    for placing in range(_PLACINGS):
        game = Game.of(variant)
        while len(game.position.bands) < BAND_COUNT - 1:
            game = yield from _continued(game, random)
        for last in range(_LAST_BANDS):
            on_progress(_LAYING_PART * (placing + last / _LAST_BANDS) / _PLACINGS)
            laid = yield from _continued(game, random)
            if laid.position.phase is Phase.PLAY:
                candidates.append(_Candidate(laid, (yield from _screen(laid.position))))
    if not candidates:
        return laid

    nodes = 0.0
    while nodes < _PLAYING_NODES:
        on_progress(_LAYING_PART + (1 - _LAYING_PART) * nodes / _PLAYING_NODES)
        candidate_to_try = min(candidates, key=lambda candidate: candidate.cost(caution=-0.2))
        position = candidate_to_try.game.position
        points, searched = yield from _trial_game(state_of(position), random)
        candidate_to_try.add_game(points if position.turn == 1 else 1 - points)
        nodes += searched
    return min(candidates, key=lambda candidate: candidate.cost(caution=0.5)).game


def _continued(game: Game, random: Random) -> SearchTask[Game]:
    """`game` with its next peg or band."""
    position, seed = game.position, random.getrandbits(31)
    if position.phase is Phase.PEGS:
        return game.play((yield from choose_hole(position, _PLACING_LEVEL, seed)))
    return game.play((yield from choose_route(position, _style(position), _LAYING, seed)))


def _style(position: Position) -> Style:
    """Plain bands of an easy length, to which a handicap adds all of its extra stretch."""
    variant, board = position.variant, position.board
    straight = board.height if position.next_band_edge is Edge.TOP else board.width
    extra = variant.stretch[opponent(position.turn) - 1] - min(variant.stretch)
    length = min(straight * (1 + _SLACK_SHARE), *variant.stretch) + extra
    pegs = max(2, round(_PEG_SHARE * variant.pegs)) + round(extra / _STRETCH_PER_PEG)
    return Style(length, pegs, plain=True, rounds=((1, 2),))


def _flaws(position: Position) -> float:
    """What is wrong with a set-up, fairness aside, on the scale of a chance of winning."""
    runs = [
        frozenset((first.peg, second.peg))
        for band in position.bands
        for first, second in pairwise(band.route.contacts)
    ]
    side_by_side = len(runs) - len(set(runs))
    fewest_to_clear = min(pegs_to_clear(position, player) for player in (1, 2))
    too_short = max(0, min(5, position.variant.pegs // 2 + 1) - fewest_to_clear)
    first, second = position.variant.stretch
    longer = sum(band.length if band.owner == 1 else -band.length for band in position.bands)
    # Between them, a player's two bands should show the whole of a handicap.
    hidden_handicap = max(0.0, 1 - longer / (first - second)) if first != second else 0.0
    return 0.04 * side_by_side + 0.15 * too_short + 2 * hidden_handicap


def _screen(position: Position) -> SearchTask[float]:
    """Player 1's chance, by a short search."""
    state = state_of(position)
    search = Search(state, steps(state)[:_MOVES_SCREENED], _SCREENING)
    yield from search.run(max_depth=2)
    return chance_of(search.score if position.turn == 1 else -search.score)


def _trial_game(state: State, random: Random) -> SearchTask[tuple[float, float]]:
    """The mover's points from one game between noisy two-ply players, and its nodes."""
    nodes, sign = 0.0, 1
    while not terminal_value(state) and (moves := steps(state)):
        seen = random.sample(moves, min(_MOVES_SEEN, len(moves) - len(moves) // 3))
        search = Search(state, seen, _SCREENING)
        yield from search.run(max_depth=2)
        state, sign = after(state, *search.best), -sign
        nodes += search.nodes * (1 + len(moves) / _MOVES_TO_DOUBLE)
    return (1 + sign * terminal_value(state)) / 2, nodes
