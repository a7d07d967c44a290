"""Exact answers about short forced wins. No budget cuts these searches short."""

from force_core.engine.fast.masks import bits_of
from force_core.engine.fast.states import (
    Key,
    State,
    Step,
    after,
    key_of,
    move_of,
    state_of,
    steps,
    targets_by_peg,
    terminal_value,
)
from force_core.engine.search.evaluation import evaluate
from force_core.engine.search_task import SearchTask
from force_core.rules.actions import Move
from force_core.rules.position import Position

_NODES_PER_PAUSE = 24
_CAPACITY = 100_000


class Solver:
    """Proves or refutes wins for one player. `within` counts that player's moves."""

    def __init__(self) -> None:
        self.nodes = 0
        self._known: dict[tuple[Key, int], Step | None] = {}

    def shortest_win(self, state: State, within: int) -> SearchTask[tuple[Step, int] | None]:
        """The first move of the mover's quickest forced win, and how many moves it takes."""
        for count in range(1, within + 1):
            if step := (yield from self.win(state, count)):
                return step, count
        return None

    def win(self, state: State, within: int) -> SearchTask[Step | None]:
        """A move with which the player to move forces a win."""
        pegs, a, b, _, _ = state
        core = pegs & (a.core | b.core)
        # Each peg of the core must go, and a move by either player takes out only one.
        if core.bit_count() > 2 * within - 1:
            return None
        if within == 1:
            return self._win_at_once(state, core)
        key = key_of(state), within
        if key not in self._known:
            found = None
            for step in steps(state):
                if (yield from self.is_lost(after(state, *step), within - 1)):
                    found = step
                    break
            if len(self._known) >= _CAPACITY:
                self._known.clear()
            self._known[key] = found
        return self._known[key]

    def is_lost(self, state: State, within: int) -> SearchTask[bool]:
        """Whether the player to move has lost, or must within `within` of the other's moves."""
        self.nodes += 1
        if self.nodes % _NODES_PER_PAUSE == 0:
            yield
        if result := terminal_value(state):
            return result < 0
        pegs, _, _, c, d = state
        core = pegs & (c.core | d.core)
        if within < 1 or core.bit_count() > 2 * within:
            return False
        replies = sorted(steps(state), key=lambda step: step[0] & core != 0)
        for step in replies:
            self.nodes += 1
            if self.nodes % _NODES_PER_PAUSE == 0:
                yield
            child = after(state, *step)
            result = terminal_value(child)
            if result < 0 or not (result or (yield from self.win(child, within))):
                return False
        return bool(replies)

    def _win_at_once(self, state: State, core: int) -> Step | None:
        for source, targets in targets_by_peg(state):
            if not core & ~source:
                for target in bits_of(targets & ~(state[1].core | state[2].core)):
                    if terminal_value(after(state, source, target)) < 0:
                        return source, target
        return None


def winning_moves(position: Position, within: int) -> SearchTask[list[Move]]:
    """Every move that forces a win in at most `within` of the mover's moves, in order of name."""
    if within < 1 or not position.legal_moves:
        return []
    state, solver = state_of(position), Solver()
    found = []
    for step in steps(state):
        if (yield from solver.is_lost(after(state, *step), within - 1)):
            found.append(move_of(state, step))  # noqa: PERF401 - a comprehension cannot yield.
    return sorted(found)


def longest_defence(position: Position, within: int) -> SearchTask[Move]:
    """The move that holds out longest, looking `within` of the opponent's moves ahead."""
    state, solver = state_of(position), Solver()
    ranked = []
    for step in steps(state):
        child = after(state, *step)
        if (result := terminal_value(child)) < 0:
            return move_of(state, step)
        lasts = 0
        if not result:
            win = yield from solver.shortest_win(child, within)
            lasts = win[1] if win else within + 1
        ranked.append((lasts, -evaluate(child), step))
        yield
    return move_of(state, max(ranked)[2])
