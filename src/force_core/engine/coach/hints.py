"""A good move, and one true reason for it."""

from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from force_core.engine.allowance import Allowance, share
from force_core.engine.search.analysis import analyse
from force_core.engine.search.solver import longest_defence, winning_moves
from force_core.engine.thought import Budget, Thought
from force_core.geometry import TOLERANCE
from force_core.rules.actions import Move
from force_core.rules.band import Band
from force_core.rules.board import Hole
from force_core.rules.position import Phase, Position, opponent
from force_core.rules.refusal import IllegalAction, Reason

_THREAT_DEPTH = 2  # A threat further off is no help to somebody who asked for a hint.
_NO_MOVE = {
    Phase.PEGS: Reason.PEG_EXPECTED,
    Phase.BANDS: Reason.BAND_EXPECTED,
    Phase.OVER: Reason.GAME_OVER,
}


class HintReason(StrEnum):
    """docs/teacher.md says exactly what each one claims."""

    WINS = "wins"
    FREES_BAND = "frees_band"
    FREES_PEGS = "frees_pegs"
    BLOCKS = "blocks"
    STOPS_WIN = "stops_win"
    CLEARS = "clears"
    SHORTENS = "shortens"
    HOLDS_OUT = "holds_out"


class Hint(NamedTuple):
    """`count` is of moves or pegs, and `band` an index in the position's bands."""

    move: Move
    reason: HintReason
    count: int = 0  # type: ignore[assignment]  # It hides tuple.count, which nothing needs.
    band: int | None = None


def hint(position: Position, budget: Budget) -> Thought[Hint]:
    """The best move found. Raises `IllegalAction` unless it is time to move."""
    if position.phase is not Phase.PLAY:
        raise IllegalAction(_NO_MOVE[position.phase])
    allowance = Allowance(budget)
    move, _, wins_in = yield from analyse(position, share(budget, 0.8))
    if wins_in is None:
        if (yield from allowance.attempt(_stops_win(position, move))):
            return Hint(move, HintReason.STOPS_WIN)
    elif wins_in > 0:
        return Hint(move, HintReason.WINS, wins_in)
    elif defence := (yield from allowance.attempt(longest_defence(position, -wins_in))):
        return Hint(defence, HintReason.HOLDS_OUT, -wins_in)
    yield
    return explain(position, move)


def explain(position: Position, move: Move) -> Hint:
    """The most important thing that `move` does on the board, with no looking ahead."""
    return next(_effects(position, move))


def _effects(position: Position, move: Move) -> Iterator[Hint]:
    """What is true of `move`, most important first. Every move shortens a band or ends a graze."""
    after = position.after(move)
    if after.outcome and after.outcome.winner == position.turn:
        yield Hint(move, HintReason.WINS, 1)
    released = {
        index: (band, after.bands[index])
        for index, band in enumerate(position.bands)
        if band.owner == position.turn and move.source in band.touched
    }
    for index, (_, new) in released.items():
        if new.is_free:
            yield Hint(move, HintReason.FREES_BAND, band=index)

    fewer = {i: len(old.touched) - len(new.touched) for i, (old, new) in released.items()}
    loosest = max(fewer, key=fewer.__getitem__)
    frees_pegs = Hint(move, HintReason.FREES_PEGS, fewer[loosest], loosest)
    if frees_pegs.count > 1:
        yield frees_pegs

    blocked = {band.owner for band in after.bands if _is_in_the_way(move.target, band)}
    # A peg in both players' way does not count as a block.
    if blocked == {opponent(position.turn)}:
        yield Hint(move, HintReason.BLOCKS)
    if frees_pegs.count == 1:
        yield frees_pegs
    if position.turn not in blocked and move.target not in after.holding(position.turn):
        for index, (old, _) in released.items():
            if _is_in_the_way(move.source, old):
                yield Hint(move, HintReason.CLEARS, band=index)

    gains = {i: old.length - new.length for i, (old, new) in released.items()}
    shortest = max(gains, key=gains.__getitem__)
    if gains[shortest] > TOLERANCE:
        yield Hint(move, HintReason.SHORTENS, band=shortest)


def _is_in_the_way(peg: Hole, band: Band) -> bool:
    """Whether this peg would hold the band even if every other peg were gone."""
    return not band.settled([peg]).is_free


def _stops_win(position: Position, move: Move) -> Thought[bool]:
    """Whether the opponent could force a quick win if it were their turn, but not after `move`."""
    passed = Position(position.pegs, position.bands, opponent(position.turn))
    if not (yield from winning_moves(passed, _THREAT_DEPTH)):
        return False
    after = position.after(move)
    return not after.outcome and not (yield from winning_moves(after, _THREAT_DEPTH))
