"""Ways of moving that use the evaluation. A favourite move is played unless clearly worse."""

from collections.abc import Callable
from random import Random

from force_core.engine.fast.states import State, Step, after, steps, targets_by_peg
from force_core.engine.ladder.attention import noticed_steps
from force_core.engine.search.alphabeta import MAX_DEPTH, Search
from force_core.engine.search_task import Budget, SearchTask

_SMALL_BUDGET = Budget(nodes=700)
# The log-odds of winning that each gives up for a favourite move.
_FEWEST_BLOCKS_BONUS, _OWN_PEG_BONUS, _LINE_BONUS = 2.8, 1.2, 1.1


def search_one_ply(state: State, attention: float, random: Random) -> SearchTask[Step]:
    """Has no favourite, and never looks at the reply. `attention` is for far holes."""
    return _best(
        state, dict.fromkeys(noticed_steps(state, attention, random), 0), _SMALL_BUDGET, depth=1
    )


def prevent_blocks(state: State, attention: float, random: Random) -> SearchTask[Step]:
    """Looks up to six plies ahead, and likes to leave few blocks. `attention` is for far holes."""
    moves = noticed_steps(state, attention, random)
    blocks_left = {}
    for step in moves:
        blocks_left[step] = count_blocks(after(state, *step))
        yield
    fewest = min(blocks_left.values())
    preferences = {step: _FEWEST_BLOCKS_BONUS * (blocks_left[step] == fewest) for step in moves}
    return (yield from _best(state, preferences, _SMALL_BUDGET, depth=6))


def avoid_shared_pegs(state: State, nodes: float, random: Random) -> SearchTask[Step]:
    """Searches `nodes` positions, and dislikes moving a peg that is in both players' way."""
    _, _, _, c, d = state
    return _search_every_move(
        state, nodes, random, lambda step: _OWN_PEG_BONUS * (not step[0] & (c.zone | d.zone))
    )


def prefer_straight_lines(state: State, nodes: float, random: Random) -> SearchTask[Step]:
    """Searches `nodes` positions, and likes holes on the other player's straight lines alone."""
    _, a, b, c, d = state
    holes = (c.line | d.line) & ~(a.zone | b.zone)
    return _search_every_move(
        state, nodes, random, lambda step: _LINE_BONUS * bool(step[1] & holes)
    )


def count_blocks(state: State) -> int:
    """How many of the mover's moves put a peg in the other player's way, and not in their own."""
    _, a, b, c, d = state
    holes = (c.zone | d.zone) & ~(a.zone | b.zone)
    return sum((targets & holes).bit_count() for _, targets in targets_by_peg(state))


def _search_every_move(
    state: State, nodes: float, random: Random, preference: Callable[[Step], float]
) -> SearchTask[Step]:
    """Notices every move, and shares `nodes` between the favourites and the rest."""
    moves, budget = steps(state), Budget(nodes=int(nodes / 2))
    random.shuffle(moves)
    return _best(state, {step: preference(step) for step in moves}, budget, MAX_DEPTH)


def _best(
    state: State, preferences: dict[Step, float], budget: Budget, depth: int
) -> SearchTask[Step]:
    """Moves that are liked alike are searched together, with `budget` for each such group."""
    found = []
    for preference in sorted(set(preferences.values())):
        search = Search(
            state, [step for step in preferences if preferences[step] == preference], budget
        )
        yield from search.run(max_depth=depth)
        found.append((search.score + preference, search.best))
    return max(found)[1]
