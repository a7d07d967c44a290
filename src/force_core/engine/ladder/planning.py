"""Ways of moving that search, and play a favourite kind of move unless it is clearly worse."""

from collections.abc import Callable
from random import Random

from force_core.engine.fast.states import State, Step, after, targets_by_peg
from force_core.engine.ladder.noticing import noticed_steps
from force_core.engine.search.alphabeta import MAX_DEPTH, Search
from force_core.engine.thought import Budget, Thought

_REPLIES = Budget(nodes=2000)  # Ample for two plies, except on a board with very few symbols.
_FONDNESS = 0.4  # The log-odds of winning that a player gives up for a favourite move.


def spoiler(state: State, attention: float, random: Random) -> Thought[Step]:
    """Looks at the reply, and likes to leave it few blocks. `attention` is for far holes."""
    moves = noticed_steps(state, attention, random)
    blocks_left = {}
    for step in moves:
        blocks_left[step] = count_blocks(after(state, *step))
        yield
    few = sorted(blocks_left.values())[len(moves) // 5]
    return (yield from _best(state, moves, lambda step: blocks_left[step] <= few, _REPLIES, 2))


def waiter(state: State, nodes: float, random: Random) -> Thought[Step]:
    """Searches `nodes` positions, and dislikes moving a peg that is in both players' way."""
    _, _, _, c, d = state
    moves, budget = noticed_steps(state, 1, random), Budget(nodes=int(nodes / 2))
    return _best(state, moves, lambda step: not step[0] & (c.zone | d.zone), budget, MAX_DEPTH)


def count_blocks(state: State) -> int:
    """How many of the mover's moves put a peg in the other player's way, and not in their own."""
    _, a, b, c, d = state
    holes = (c.zone | d.zone) & ~(a.zone | b.zone)
    return sum((targets & holes).bit_count() for _, targets in targets_by_peg(state))


def _best(
    state: State,
    moves: list[Step],
    is_favourite: Callable[[Step], bool],
    budget: Budget,
    depth: int,
) -> Thought[Step]:
    """The favourite moves and the others are searched apart, with `budget` for each."""
    found = []
    for favourite in True, False:
        if candidates := [step for step in moves if is_favourite(step) == favourite]:
            search = Search(state, candidates, budget)
            yield from search.run(max_depth=depth)
            found.append((search.score + _FONDNESS * favourite, search.best))
    return max(found)[1]
