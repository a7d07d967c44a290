"""The rules. A position is immutable, and `after` is the only judge of an action."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property, lru_cache
from typing import NamedTuple

from force_core.rules.actions import Action, Move, Placement, Route
from force_core.rules.band import Band
from force_core.rules.board import Board, Edge, Hole, hole_name
from force_core.rules.refusal import IllegalAction, Reason
from force_core.rules.variant import BAND_COUNT, CLASSIC, Variant


class Phase(StrEnum):
    PEGS = "pegs"
    BANDS = "bands"
    PLAY = "play"
    OVER = "over"


class Ending(StrEnum):
    FREED = "freed"
    FREED_BY_OPPONENT = "freed_by_opponent"
    ALL_FREED = "all_freed"
    NO_OPEN_HOLE = "no_open_hole"
    # These are declared by the players or their clock. No position has them.
    RESIGNATION = "resignation"
    TIME = "time"
    AGREEMENT = "agreement"


class Outcome(NamedTuple):
    """How a game ended. `winner` is 1 or 2, or `None` for a draw."""

    winner: int | None
    ending: Ending


DECLARED_OUTCOMES = (
    Outcome(1, Ending.RESIGNATION),
    Outcome(2, Ending.RESIGNATION),
    Outcome(1, Ending.TIME),
    Outcome(2, Ending.TIME),
    Outcome(None, Ending.AGREEMENT),
)
"""Every way to end a game off the board. Links count on this order."""


def opponent(player: int) -> int:
    return 3 - player


@dataclass(frozen=True)
class Position:
    """The board at one moment. `Position()` is the empty classic board.

    >>> position = Position().after(Placement((4, 4)))
    >>> position.phase.value, position.turn
    ('pegs', 2)
    """

    pegs: frozenset[Hole] = frozenset()
    bands: tuple[Band, ...] = ()
    turn: int = 1
    """The player who acts next, or who would if the game were not over."""
    variant: Variant = CLASSIC

    def __hash__(self) -> int:
        return self._hash

    @cached_property
    def _hash(self) -> int:
        """The page caches its drawings by position, and looks them up at every frame."""
        return hash((self.pegs, self.bands, self.turn))

    @property
    def board(self) -> Board:
        return self.variant.board

    @cached_property
    def phase(self) -> Phase:
        if len(self.pegs) < self.variant.pegs:
            return Phase.PEGS
        if len(self.bands) < BAND_COUNT:
            return Phase.BANDS
        return Phase.OVER if self.outcome else Phase.PLAY

    @cached_property
    def outcome(self) -> Outcome | None:
        if len(self.bands) < BAND_COUNT:
            return None
        mover = opponent(self.turn)
        mover_free, other_free = not self.holding(mover), not self.holding(self.turn)
        if mover_free:
            return Outcome(mover, Ending.ALL_FREED if other_free else Ending.FREED)
        if other_free:
            return Outcome(self.turn, Ending.FREED_BY_OPPONENT)
        return None if self.open_holes else Outcome(None, Ending.NO_OPEN_HOLE)

    def holding(self, player: int) -> frozenset[Hole]:
        """The pegs that touch one of `player`'s bands."""
        return frozenset[Hole]().union(*(b.touched for b in self.bands if b.owner == player))

    @cached_property
    def covered(self) -> frozenset[Hole]:
        """The empty holes that lie under a band."""
        return frozenset[Hole]().union(*(band.covered for band in self.bands)) - self.pegs

    @cached_property
    def open_holes(self) -> tuple[Hole, ...]:
        """The holes that are empty and not covered."""
        closed = self.pegs | self.covered
        return tuple(hole for hole in self.board.holes if hole not in closed)

    @cached_property
    def bands_by_index(self) -> dict[int, Band]:
        """A band's index is its place in the order of laying, which gives it its colour."""
        return dict(enumerate(self.bands))

    @property
    def next_band_index(self) -> int:
        return len(self.bands)

    @property
    def next_band_edge(self) -> Edge:
        """The edge from which the next band's route is written."""
        return Edge.TOP if self.next_band_index < 2 else Edge.LEFT

    @property
    def next_band_limit(self) -> int:
        """How long the next band may be."""
        return self.variant.longest_band(opponent(self.turn))

    @property
    def taken_notches(self) -> frozenset[int]:
        return frozenset(end for band in self.bands for end in (band.route.start, band.route.end))

    @cached_property
    def any_symbol(self) -> bool:
        """Whether the player to move is stuck, and so may use an open hole of any symbol."""
        if self.phase is not Phase.PLAY:
            return False
        symbols = self.board.symbols
        available = {symbols[hole] for hole in self.open_holes}
        return available.isdisjoint(symbols[peg] for peg in self.holding(self.turn))

    @cached_property
    def legal_moves(self) -> tuple[Move, ...]:
        """Every legal move, in the order of their names. There is none outside the play phase."""
        if self.phase is not Phase.PLAY:
            return ()
        symbols = self.board.symbols
        return tuple(
            Move(source, target)
            for source in sorted(self.holding(self.turn))
            for target in self.open_holes
            if self.any_symbol or symbols[source] is symbols[target]
        )

    def after(self, action: Action) -> "Position":
        """The position that `action` leads to. Raises `IllegalAction` if it breaks a rule."""
        if self.outcome:
            raise IllegalAction(Reason.GAME_OVER)
        if isinstance(action, Placement):
            return self._place(action.hole)
        if self.phase is Phase.PEGS:
            raise IllegalAction(Reason.PEG_EXPECTED, count=self.variant.pegs)
        if isinstance(action, Route):
            return self._lay(action)
        if self.phase is Phase.BANDS:
            raise IllegalAction(Reason.BAND_EXPECTED)
        return _after_move(self, action)

    def check_liftable(self, source: Hole) -> None:
        """Refuse a peg that the player to move may not take out."""
        self._check_exists(source)
        if source not in self.pegs:
            raise IllegalAction(Reason.NO_PEG, hole=hole_name(source))
        if source not in self.holding(self.turn):
            raise IllegalAction(Reason.PEG_NOT_TOUCHING, hole=hole_name(source))

    def check_open(self, hole: Hole) -> None:
        """Refuse a hole that cannot take a peg."""
        self._check_exists(hole)
        if hole in self.pegs:
            raise IllegalAction(Reason.HOLE_TAKEN, hole=hole_name(hole))
        if hole in self.covered:
            raise IllegalAction(Reason.HOLE_COVERED, hole=hole_name(hole))

    def check_notch(self, notch: int) -> None:
        """Refuse a notch that cannot take an end of the next band."""
        if notch not in self.board.notches:
            raise IllegalAction(Reason.NO_SUCH_NOTCH, notch=notch, last=len(self.board.notches))
        if self.board.edge_of(notch) not in (self.next_band_edge, self.next_band_edge.opposite):
            raise self._wrong_edges()
        if notch in self.taken_notches:
            raise IllegalAction(Reason.NOTCH_TAKEN, notch=notch)

    def _place(self, hole: Hole) -> "Position":
        if self.phase is not Phase.PEGS:
            raise IllegalAction(Reason.NO_PEGS_LEFT, count=self.variant.pegs)
        self.check_open(hole)
        return Position(self.pegs | {hole}, self.bands, opponent(self.turn), self.variant)

    def _lay(self, route: Route) -> "Position":
        if self.phase is not Phase.BANDS:
            raise IllegalAction(Reason.NO_BANDS_LEFT)
        band = self.next_band_along(route)
        bands = *self.bands, band
        first_mover = self.variant.composed_turn or self.variant.first_mover
        turn = first_mover if len(bands) == BAND_COUNT else band.owner
        return Position(self.pegs, bands, turn, self.variant)

    def next_band_along(self, route: Route) -> Band:
        """The next band, laid along `route`. Raises `IllegalAction` if it breaks a rule."""
        self.check_notch(route.start)
        self.check_notch(route.end)
        if self.board.edge_of(route.start) is self.board.edge_of(route.end):
            raise self._wrong_edges()
        for contact in route.contacts:
            self._check_exists(contact.peg)
        if self.board.edge_of(route.start) is not self.next_band_edge:
            route = route.reversed()
        return Band.lay(opponent(self.turn), route, self.pegs, self.variant)

    def _move(self, move: Move) -> "Position":
        source, target = move
        self.check_liftable(source)
        self.check_open(target)
        symbols = self.board.symbols
        if symbols[source] is not symbols[target] and not self.any_symbol:
            raise IllegalAction(
                Reason.DIFFERENT_SYMBOL, source=hole_name(source), target=hole_name(target)
            )
        pegs = self.pegs - {source} | {target}
        bands = tuple(b.settled(pegs) if source in b.touched else b for b in self.bands)
        return Position(pegs, bands, opponent(self.turn), self.variant)

    def _check_exists(self, hole: Hole) -> None:
        if hole not in self.board.symbols:
            raise IllegalAction(Reason.NO_SUCH_HOLE, hole=hole_name(hole))

    def _wrong_edges(self) -> IllegalAction:
        upright = self.next_band_edge is Edge.TOP
        return IllegalAction(Reason.NOT_TOP_TO_BOTTOM if upright else Reason.NOT_LEFT_TO_RIGHT)


@lru_cache(maxsize=4)  # A move's preview, its counts and the move itself all ask for the same one.
def _after_move(position: Position, move: Move) -> Position:
    return position._move(move)
