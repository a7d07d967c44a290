"""Positions a second: the real search, from empty caches, beside plain `Position.after`.

It needs only the standard library, because `benchmarks.engine` runs it in Pyodide too.
"""

from collections.abc import Callable
from itertools import islice
from random import Random
from time import process_time

from benchmarks.openings import opening
from force_core.engine.fast.states import move_of, state_of, steps
from force_core.engine.search.alphabeta import Search
from force_core.engine.search.solver import Solver
from force_core.engine.thought import Budget, finish
from force_core.rules.position import Position

PLAIN_SAMPLE = 200


def plain(position: Position, random: Random) -> int:
    """Visit positions two plies on by the plain rules, with no evaluation, and count them."""
    count = 0
    for move in random.sample(position.legal_moves, len(position.legal_moves)):
        child = position.after(move)
        count += 1
        for reply in islice(child.legal_moves, PLAIN_SAMPLE - count):
            _ = child.after(reply).outcome
            count += 1
        if count >= PLAIN_SAMPLE:
            break
    return count


def measure(games: int, seconds: float, clock: Callable[[], float] = process_time) -> None:
    """Play whole games, timing both ways in each position."""
    random = Random(0)
    searched = visited = 0
    search_time = plain_time = longest_solve = 0.0
    for game in range(games):
        position = opening(f"speed {game}")
        while position.legal_moves:
            start, state = clock(), state_of(position)
            search = Search(state, steps(state), Budget(seconds, clock=clock))
            finish(Solver().shortest_win(state, 3))
            longest_solve = max(longest_solve, clock() - start)
            finish(search.run())
            middle = clock()
            visited += plain(position, random)
            plain_time += clock() - middle
            search_time += middle - start
            searched += search.nodes
            position = position.after(move_of(search.best))
    fast, slow = searched / search_time, visited / plain_time
    print(f"search {fast:,.0f}/s, plain {slow:,.0f}/s, ratio {fast / slow:.1f}")
    print(f"longest check for a win in three: {longest_solve:.2f} s")
