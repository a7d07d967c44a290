"""Why a move was worse than another, in the terms of the race."""

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from force_core.engine.findings import Judgement
from force_core.rules.actions import Move
from force_core.rules.board import Hole
from force_core.rules.position import Position, opponent
from force_core.rules.race import in_the_way, pegs_to_clear

_NOTABLE_LENGTH = 1  # From one hole to the next.


class Fault(Enum):
    """What a review claims of a poor move. The last three are given only if no other holds."""

    # The better move forces a win within so many moves. The move played is not known to.
    MISSED_WIN = auto()
    # The move frees the opponent's bands, and loses.
    FREED_OPPONENT = auto()
    # After the move, the opponent can force a win within so many moves. After the better one, no
    # such win is known.
    ALLOWED_WIN = auto()
    # The move puts a peg in the mover's way, and leaves more to clear than the better one.
    OWN_WAY = auto()
    # The move leaves the opponent one peg fewer to clear. The better one does not.
    CLEARED_FOR_OPPONENT = auto()
    # The better move leaves the mover one peg fewer to clear. The move played does not.
    MISSED_CLEAR = auto()
    # The better move gives the opponent one more. The move played does not.
    MISSED_BLOCK = auto()
    # The opponent's best reply uses a hole that the move opened, and that the better one leaves
    # closed.
    OPENED_HOLE = auto()
    # That reply gives the mover one peg more to clear. After the better move it would not.
    ALLOWED_BLOCK = auto()
    # Only the better move brings one of the mover's bands to touch a certain peg in their way.
    MISSED_REACH = auto()
    # Only the move played does that for the opponent.
    GAVE_REACH = auto()
    # The reply takes the hole that the better move would have filled.
    LEFT_HOLE = auto()
    # At the end of the two lines shown, the mover's lead in pegs to clear is smaller after the move
    # played.
    FALLS_BEHIND = auto()
    # The better move leaves the mover's bands shorter, by at least one hole's spacing.
    LEFT_SLACK = auto()


class Mistake(NamedTuple):
    """A fault, with the number of moves, the hole or the opponent's reply that it speaks of."""

    fault: Fault
    moves: int = 0
    hole: Hole | None = None
    reply: Move | None = None


def mistakes(position: Position, played: Move, judgement: Judgement) -> list[Mistake]:
    """What is wrong with `played` beside the best move, gravest first. It may find nothing."""
    found = list(_proved(position, played, judgement))
    if not position.after(played).outcome:
        found += _in_the_count(position, played, judgement.best)
        if not position.after(judgement.best).outcome:
            found += _for_the_next_moves(position, played, judgement)
            found = found or list(_further_on(position, played, judgement))
    return found


def _proved(position: Position, played: Move, judgement: Judgement) -> Iterator[Mistake]:
    best, actual = judgement.best_wins_in or 0, judgement.played_wins_in or 0
    outcome = position.after(played).outcome
    if best > 0 >= actual:
        yield Mistake(Fault.MISSED_WIN, best)
    if outcome and outcome.winner == opponent(position.turn):
        yield Mistake(Fault.FREED_OPPONENT)
    elif actual < 0 <= best:
        yield Mistake(Fault.ALLOWED_WIN, -actual)


def _in_the_count(position: Position, played: Move, best: Move) -> Iterator[Mistake]:
    mover, other = position.turn, opponent(position.turn)
    actual, better = position.after(played), position.after(best)
    mine, mine_actual, mine_better = (pegs_to_clear(p, mover) for p in (position, actual, better))
    theirs, theirs_actual, theirs_better = (
        pegs_to_clear(p, other) for p in (position, actual, better)
    )
    if mine_actual > mine_better and played.target in in_the_way(actual, mover):
        yield Mistake(Fault.OWN_WAY, hole=played.target)
    if theirs_actual < min(theirs, theirs_better):
        yield Mistake(Fault.CLEARED_FOR_OPPONENT, hole=played.source)
    if mine_better < mine <= mine_actual:
        yield Mistake(Fault.MISSED_CLEAR, hole=best.source)
    if theirs_better > theirs >= theirs_actual:
        yield Mistake(Fault.MISSED_BLOCK, hole=best.target)


def _for_the_next_moves(
    position: Position, played: Move, judgement: Judgement
) -> Iterator[Mistake]:
    mover, other = position.turn, opponent(position.turn)
    actual, better = position.after(played), position.after(judgement.best)
    for reply in judgement.after_played[:1]:
        if reply.target not in (*position.open_holes, *better.open_holes):
            yield Mistake(Fault.OPENED_HOLE, hole=reply.target, reply=reply)
        elif _blocks(actual, reply) and not _blocks(better, reply):
            yield Mistake(Fault.ALLOWED_BLOCK, reply=reply)
    now, then = _out_of_reach(position, mover), _out_of_reach(actual, mover)
    if reached := now & then & better.holding(mover):
        yield Mistake(Fault.MISSED_REACH, hole=min(reached))
    now, instead = _out_of_reach(position, other), _out_of_reach(better, other)
    if reached := now & instead & actual.holding(other):
        yield Mistake(Fault.GAVE_REACH, hole=min(reached))


def _further_on(position: Position, played: Move, judgement: Judgement) -> Iterator[Mistake]:
    mover, actual, better = position.turn, position.after(played), position.after(judgement.best)
    for reply in judgement.after_played[:1]:
        if reply.target == judgement.best.target:
            yield Mistake(Fault.LEFT_HOLE, hole=reply.target, reply=reply)
    is_slacker = _length(actual, mover) >= _length(better, mover) + _NOTABLE_LENGTH
    pairs = list(zip(judgement.after_played, judgement.after_best, strict=False))
    for after_played, after_best in pairs:
        actual, better = actual.after(after_played), better.after(after_best)
    if pairs and _lead(actual, mover) < _lead(better, mover):
        yield Mistake(Fault.FALLS_BEHIND, len(pairs))
    if is_slacker:
        yield Mistake(Fault.LEFT_SLACK)


def _lead(position: Position, player: int) -> int:
    return pegs_to_clear(position, opponent(player)) - pegs_to_clear(position, player)


def _length(position: Position, player: int) -> float:
    return sum(band.length for band in position.bands if band.owner == player)


def _blocks(position: Position, move: Move) -> bool:
    if move not in position.legal_moves:
        return False
    waiting = opponent(position.turn)
    return pegs_to_clear(position.after(move), waiting) > pegs_to_clear(position, waiting)


def _out_of_reach(position: Position, player: int) -> frozenset[Hole]:
    """The pegs that `player` has to clear, but may not lift yet."""
    return in_the_way(position, player) - position.holding(player)
