"""Ways of moving that use the evaluation. A favourite move is played unless clearly worse."""

from collections.abc import Callable
from random import Random

from force_core.engine.fast.states import State, Step, after, steps, targets_by_peg
from force_core.engine.ladder.noticing import noticed_steps
from force_core.engine.search.alphabeta import MAX_DEPTH, Search
from force_core.engine.thought import Budget, Thought

_SHORT_LOOK = Budget(nodes=700)
# The log-odds of winning that each gives up for a favourite move.
_SPOILING, _WAITING, _HUNTING = 2.8, 1.2, 1.1


def all_rounder(state: State, attention: float, random: Random) -> Thought[Step]:
    """Has no favourite, and never looks at the reply. `attention` is for far holes."""
    return _best(
        state, dict.fromkeys(noticed_steps(state, attention, random), 0), _SHORT_LOOK, depth=1
    )


def spoiler(state: State, attention: float, random: Random) -> Thought[Step]:
    """Looks up to six plies ahead, and likes to leave few blocks. `attention` is for far holes."""
    moves = noticed_steps(state, attention, random)
    blocks_left = {}
    for step in moves:
        blocks_left[step] = count_blocks(after(state, *step))
        yield
    fewest = min(blocks_left.values())
    likings = {step: _SPOILING * (blocks_left[step] == fewest) for step in moves}
    return (yield from _best(state, likings, _SHORT_LOOK, depth=6))


def waiter(state: State, nodes: float, random: Random) -> Thought[Step]:
    """Searches `nodes` positions, and dislikes moving a peg that is in both players' way."""
    _, _, _, c, d = state
    return _deepest(state, nodes, random, lambda step: _WAITING * (not step[0] & (c.zone | d.zone)))


def hunter(state: State, nodes: float, random: Random) -> Thought[Step]:
    """Searches `nodes` positions, and likes holes on the other player's straight lines alone."""
    _, a, b, c, d = state
    holes = (c.line | d.line) & ~(a.zone | b.zone)
    return _deepest(state, nodes, random, lambda step: _HUNTING * bool(step[1] & holes))


def count_blocks(state: State) -> int:
    """How many of the mover's moves put a peg in the other player's way, and not in their own."""
    _, a, b, c, d = state
    holes = (c.zone | d.zone) & ~(a.zone | b.zone)
    return sum((targets & holes).bit_count() for _, targets in targets_by_peg(state))


def _deepest(
    state: State, nodes: float, random: Random, liking: Callable[[Step], float]
) -> Thought[Step]:
    """Notices every move, and shares `nodes` between the favourites and the rest."""
    moves, budget = steps(state), Budget(nodes=int(nodes / 2))
    random.shuffle(moves)
    return _best(state, {step: liking(step) for step in moves}, budget, MAX_DEPTH)


def _best(state: State, likings: dict[Step, float], budget: Budget, depth: int) -> Thought[Step]:
    """Moves that are liked alike are searched together, with `budget` for each such group."""
    found = []
    for liking in sorted(set(likings.values())):
        search = Search(state, [step for step in likings if likings[step] == liking], budget)
        yield from search.run(max_depth=depth)
        found.append((search.score + liking, search.best))
    return max(found)[1]
