"""The best few moves of a position, each with the play that may follow it."""

from force_core.engine.findings import PrincipalVariation
from force_core.engine.remaining_budget import share
from force_core.engine.search.analysis import ALWAYS_SOLVED_MOVES, Analysis, analyse, best_among
from force_core.engine.search.solver import winning_moves
from force_core.engine.search_task import Budget, SearchTask
from force_core.rules.actions import Move
from force_core.rules.position import Position

LINE_COUNT = 3
_CONTINUATION_LENGTH = 4
_SHARE_OF_CONTINUATIONS = 0.25


def best_lines(position: Position, budget: Budget) -> SearchTask[list[PrincipalVariation]]:
    """The best first. There are fewer than `LINE_COUNT` only if there are fewer legal moves."""
    if not position.legal_moves:
        return []
    for_move = share(budget, (1 - _SHARE_OF_CONTINUATIONS) / LINE_COUNT)
    for_continuation = share(budget, _SHARE_OF_CONTINUATIONS / LINE_COUNT)
    best = yield from analyse(position, for_move)
    found = {best.move: best}
    # A small search can overlook a second quick win.
    if best.wins_in and best.wins_in > 0:
        for within in range(best.wins_in, min(best.wins_in + 1, ALWAYS_SOLVED_MOVES) + 1):
            if len(found) < LINE_COUNT:
                for move in (yield from winning_moves(position, within)):
                    found.setdefault(move, Analysis(move, 1.0, within))
    while len(found) < LINE_COUNT and (others := set(position.legal_moves) - set(found)):
        best = yield from best_among(position, others, for_move)
        found[best.move] = best
    lines = []
    for each in sorted(found.values(), key=_sort_key, reverse=True)[:LINE_COUNT]:
        following = yield from continuation(position, each, for_continuation)
        lines.append(PrincipalVariation((each.move, *following), each.chance, each.wins_in))
    return lines


def continuation(
    position: Position, first: Analysis, budget: Budget
) -> SearchTask[tuple[Move, ...]]:
    """A few moves to follow `first`. A proved line stops before a winner's move that is not."""
    position, moves = position.after(first.move), list[Move]()
    for_move = share(budget, 1 / _CONTINUATION_LENGTH)
    wins_in = first.wins_in
    while position.legal_moves and len(moves) < _CONTINUATION_LENGTH:
        if wins_in is None:
            best = yield from best_among(position, position.legal_moves, for_move)
        else:
            best = yield from analyse(position, for_move)
            is_winners_turn = (wins_in < 0) == (len(moves) % 2 == 0)
            moves_left = abs(wins_in) - (len(moves) + 1) // 2
            if is_winners_turn and not 0 < (best.wins_in or 0) <= moves_left:
                break
        moves.append(best.move)
        position = position.after(best.move)
    return tuple(moves)


def _sort_key(analysis: Analysis) -> tuple[float, float]:
    """A quick win comes before a slow one, and a slow loss before a quick one."""
    return analysis.chance, -(analysis.wins_in or 0)
