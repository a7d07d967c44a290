"""A good move, and one true reason for it."""

from collections.abc import Iterator
from dataclasses import replace
from enum import StrEnum
from typing import NamedTuple

from force_core.engine.remaining_budget import RemainingBudget, share
from force_core.engine.search.analysis import analyse
from force_core.engine.search.solver import longest_defence, winning_moves
from force_core.engine.search_task import Budget, SearchTask
from force_core.geometry import TOLERANCE
from force_core.rules.actions import Move
from force_core.rules.position import Phase, Position, opponent
from force_core.rules.race import in_the_way, pegs_to_clear
from force_core.rules.refusal import IllegalAction, Reason

_THREAT_DEPTH = 2  # A threat further off is no help to somebody who asked for a hint.
_NO_MOVE = {
    Phase.PEGS: Reason.PEG_EXPECTED,
    Phase.BANDS: Reason.BAND_EXPECTED,
    Phase.OVER: Reason.GAME_OVER,
}


class HintReason(StrEnum):
    """What a hint claims of its move."""

    # The move forces a win within `count` of the mover's moves. Up to 3 (on some boards 2), no win
    # is quicker.
    WINS = "wins"
    # The mover's `band` becomes free.
    FREES_BAND = "frees_band"
    # The mover's `band` keeps its shape and loses a peg that it grazed.
    FREES_PEGS = "frees_pegs"
    # The mover has one peg fewer to clear, and the opponent one more.
    CLEARS_AND_BLOCKS = "clears_and_blocks"
    # The opponent has one peg more to clear.
    BLOCKS = "blocks"
    # If it were their turn, the opponent could force a win in two moves or fewer. After this move
    # they cannot.
    STOPS_WIN = "stops_win"
    # The mover has one peg fewer to clear.
    CLEARS = "clears"
    # The mover's `band` comes to touch `count` pegs that were in the mover's way and could not be
    # lifted.
    REACHES = "reaches"
    # The mover's `band` gets shorter.
    SHORTENS = "shortens"
    # The opponent can force a win within `count` moves, and no move lasts longer than this one.
    HOLDS_OUT = "holds_out"


class Hint(NamedTuple):
    """`count` is of moves or pegs, and `band` an index in the position's bands."""

    move: Move
    reason: HintReason
    count: int = 0  # type: ignore[assignment]  # It hides tuple.count, which nothing needs.
    band: int | None = None


def hint(position: Position, budget: Budget) -> SearchTask[Hint]:
    """The best move found. Raises `IllegalAction` unless it is time to move."""
    if position.phase is not Phase.PLAY:
        raise IllegalAction(_NO_MOVE[position.phase], count=position.variant.pegs)
    remaining = RemainingBudget(budget)
    move, _, wins_in = yield from analyse(position, share(budget, 0.8))
    if wins_in is None:
        if (yield from remaining.attempt(_stops_win(position, move))):
            return Hint(move, HintReason.STOPS_WIN)
    elif wins_in > 0:
        return Hint(move, HintReason.WINS, wins_in)
    elif defence := (yield from remaining.attempt(longest_defence(position, -wins_in))):
        return Hint(defence, HintReason.HOLDS_OUT, -wins_in)
    yield
    return explain(position, move)


def explain(position: Position, move: Move) -> Hint:
    """The most important thing that `move` does on the board, with no looking ahead."""
    return next(_effects(position, move))


def _effects(position: Position, move: Move) -> Iterator[Hint]:
    """What is true of `move`, most important first. Every move shortens a band or ends a graze."""
    after, player, other = position.after(move), position.turn, opponent(position.turn)
    if after.outcome and after.outcome.winner == player:
        yield Hint(move, HintReason.WINS, 1)
    clears = pegs_to_clear(after, player) < pegs_to_clear(position, player)
    blocks = pegs_to_clear(after, other) > pegs_to_clear(position, other)
    if clears and blocks:
        yield Hint(move, HintReason.CLEARS_AND_BLOCKS)

    released = {
        index: (band, after.bands[index])
        for index, band in enumerate(position.bands)
        if band.owner == player and move.source in band.touched
    }
    for index, (_, new) in released.items():
        if new.is_free:
            yield Hint(move, HintReason.FREES_BAND, band=index)
    if clears:
        yield Hint(move, HintReason.CLEARS)
    if blocks:
        yield Hint(move, HintReason.BLOCKS)

    out_of_reach = in_the_way(position, player) - position.holding(player)
    for index, (_, new) in released.items():
        if reached := new.touched & out_of_reach:
            yield Hint(move, HintReason.REACHES, len(reached), index)

    gains = {i: old.length - new.length for i, (old, new) in released.items()}
    shortest = max(gains, key=gains.__getitem__)
    if gains[shortest] > TOLERANCE:
        yield Hint(move, HintReason.SHORTENS, band=shortest)
    old, new = released[shortest]
    yield Hint(move, HintReason.FREES_PEGS, len(old.touched - new.touched), shortest)


def _stops_win(position: Position, move: Move) -> SearchTask[bool]:
    """Whether the opponent could force a quick win if it were their turn, but not after `move`."""
    passed = replace(position, turn=opponent(position.turn))
    if not (yield from winning_moves(passed, _THREAT_DEPTH)):
        return False
    after = position.after(move)
    return not after.outcome and not (yield from winning_moves(after, _THREAT_DEPTH))
