"""The race: which pegs each player has still to clear. It is an aid, and no rule depends on it."""

from dataclasses import replace
from enum import StrEnum, auto
from functools import lru_cache
from itertools import pairwise

from force_core.geometry import Point, Taut
from force_core.rules.actions import Move, Route
from force_core.rules.band import Band
from force_core.rules.board import Hole
from force_core.rules.position import Phase, Position, opponent


class MoveEffect(StrEnum):
    """What a move does to the race. A move has the first of these that holds."""

    WINS = auto()
    LOSES = auto()
    """It frees the opponent."""
    BOTH = auto()
    CLEARS = auto()
    """The mover has fewer pegs to clear."""
    BLOCKS = auto()
    """The opponent has more."""
    NONE = auto()


@lru_cache(maxsize=4096)
def is_in_the_way(hole: Hole, band: Band) -> bool:
    """Whether a peg in `hole` would hold `band` with every other peg gone.

    It would if it stands on the band's straight line, or if the band and that line enclose it.
    """
    return hole in band.straightened.covered or _winding(band.shape, hole) != 0


@lru_cache(maxsize=8)
def in_the_way(position: Position, player: int) -> frozenset[Hole]:
    """The pegs that have to move before `player` can win."""
    bands = [band for band in position.bands if band.owner == player]
    return frozenset(peg for peg in position.pegs for band in bands if is_in_the_way(peg, band))


def in_the_way_after_band(position: Position, route: Route) -> frozenset[Hole]:
    """The pegs in the way of the next band's owner, once it is laid along `route`."""
    return in_the_way(position.after(route), opponent(position.turn))


def pegs_to_clear(position: Position, player: int) -> int:
    """At least 1 while a band is held: two pegs can hold one that neither would hold alone."""
    return max(len(in_the_way(position, player)), 1) if position.holding(player) else 0


def pegs_to_clear_after(position: Position, move: Move, player: int) -> int:
    """Quicker than asking the next position: a band that settles passes no peg that stays."""
    bands = (band for band in position.bands if band.owner == player)
    count = len(in_the_way(position, player) - {move.source})
    count += any(is_in_the_way(move.target, band) for band in bands)
    return count or int(bool(position.after(move).holding(player)))


def move_effect(position: Position, move: Move) -> MoveEffect:
    mover, other = position.turn, opponent(position.turn)
    mine, theirs = (pegs_to_clear_after(position, move, player) for player in (mover, other))
    if not mine:
        return MoveEffect.WINS
    if not theirs:
        return MoveEffect.LOSES
    blocks = theirs > pegs_to_clear(position, other)
    if mine < pegs_to_clear(position, mover):
        return MoveEffect.BOTH if blocks else MoveEffect.CLEARS
    return MoveEffect.BLOCKS if blocks else MoveEffect.NONE


def allows_win(position: Position, move: Move) -> bool:
    """Whether the opponent could answer `move` by winning at once."""
    is_close = pegs_to_clear_after(position, move, opponent(position.turn)) == 1
    return is_close and bool(winning_moves(position.after(move)))


def winning_moves(position: Position) -> list[Move]:
    """The moves with which the player to move wins at once."""
    player = position.turn
    blocking = in_the_way(position, player)
    return [
        move
        for move in (position.legal_moves if len(blocking) <= 1 else ())
        if blocking <= {move.source} and not position.after(move).holding(player)
    ]


@lru_cache(maxsize=8)
def threats(position: Position) -> tuple[Move, ...]:
    """The moves with which the waiting player would win, if it were their turn."""
    if position.phase is not Phase.PLAY:
        return ()
    return tuple(winning_moves(replace(position, turn=opponent(position.turn))))


def _winding(shape: Taut, hole: Hole) -> int:
    """How many times the band, closed by its straight line, goes round `hole`."""
    (x, y), turns = hole, 0
    for (x0, y0), (x1, y1) in _edges(shape):
        if (y0 <= y) != (y1 <= y) and x0 + (y - y0) * (x1 - x0) / (y1 - y0) > x:
            turns += 1 if y1 > y0 else -1
    return turns


@lru_cache(maxsize=16)
def _edges(shape: Taut) -> list[tuple[Point, Point]]:
    return list(pairwise([*shape.outline(), shape.start]))
