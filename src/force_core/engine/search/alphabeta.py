"""Iterative deepening over a principal-variation search.

Moves that look poor are searched less deeply or not at all, but never while every move tried so
far loses. So a score beyond `PROVED` is a proof, though not always of the shortest win.
"""

from collections import Counter
from collections.abc import Iterator
from math import inf, log2

from force_core.engine.fast.states import Key, State, Step, after, key_of, terminal_value
from force_core.engine.search.evaluation import evaluate
from force_core.engine.search.ordering import ordered
from force_core.engine.search_task import Budget, SearchTask

WIN = 1000.0
"""The score of a game that is won. Each ply until then takes one off."""
PROVED = 500.0
MAX_DEPTH = 40

_NULL_WINDOW = 1e-6
_NODES_PER_PAUSE = 32
_CAPACITY = 100_000
# Late move pruning: the moves tried at depth 1, and the extra moves for each ply at other depths.
# Late move reductions: how many of those moves are searched to the full depth.
_FRONTIER_WIDTH = 3
_WIDTH_PER_PLY = 1
_FULL_DEPTH_WIDTH = 2
# Reverse futility pruning: near the leaves, a position that evaluates this far above beta is not
# searched, unless it is a child of the root.
_FUTILITY_DEPTH = 3
_FUTILITY_MARGIN = 0.4
_FUTILITY_MARGIN_PER_PLY = 0.55
_BONUS_PER_DOUBLING = 0.3  # Added to a move's prior each time that its history count doubles.


class _OutOfBudgetError(Exception):
    pass


class Search:
    """One search. `best` and `score` always hold the best answer so far."""

    def __init__(self, state: State, candidates: list[Step], budget: Budget) -> None:
        """The clock starts now. Among equal `candidates` the earliest is chosen."""
        self.best = candidates[0]
        self.score = 0.0
        self.nodes = 0
        self.depth = 0
        self._state = state
        self._candidates = candidates
        self._budget, self._started = budget, budget.clock()
        if budget.seconds is None and budget.nodes is None:
            raise ValueError("a budget needs seconds or nodes")
        self._next_pause = 0
        self._transpositions: dict[Key, tuple[int, float, float, Step | None]] = {}
        self._evaluations: dict[State, float] = {}
        self._history = Counter[Step](), Counter[Step]()
        self._history_bonuses = dict[Step, float](), dict[Step, float]()

    def run(self, max_depth: int = MAX_DEPTH) -> SearchTask[None]:
        """Deepen until the budget is spent or the result is proved. One ply is always done."""
        ranked = []
        for step in self._candidates:
            child = after(self._state, *step)
            result = terminal_value(child)
            ranked.append((-result * (WIN - 1) if result else -evaluate(child), step, child))
            self.nodes += 1
            if self.nodes % 8 == 0:
                yield
        ranked.sort(key=lambda entry: -entry[0])
        self.score, self.best, _ = ranked[0]
        self.depth = 1
        children = [(step, child) for _, step, child in ranked]
        try:
            while self.depth < max_depth and abs(self.score) < PROVED:
                yield from self._search_root(children, self.depth + 1)
                self.depth += 1
        except _OutOfBudgetError:
            return

    def _search_root(self, children: list[tuple[Step, State]], depth: int) -> SearchTask[None]:
        alpha = -inf
        for index, (step, child) in enumerate(children.copy()):
            score = yield from self._search_move(child, depth, alpha, inf, 0, index // 2)
            if score > alpha:
                alpha = score
                children.insert(0, children.pop(index))
                # One lost move proves nothing about the position until the rest have been tried.
                if score > -PROVED:
                    self.best, self.score = step, score
        self.best, self.score = children[0][0], alpha

    def _search_move(
        self, child: State, depth: int, alpha: float, beta: float, ply: int, rank: int
    ) -> SearchTask[float]:
        """A late move gets a reduced, null-window search, and a full one only if it beats alpha."""
        self.nodes += 1
        if result := terminal_value(child):
            return -result * (WIN - ply - 1)
        if rank and alpha > -inf:
            narrow = -alpha - _NULL_WINDOW
            if rank >= _FULL_DEPTH_WIDTH and depth > 2:
                shallower = depth - (3 if depth > 4 and rank >= 2 * _FULL_DEPTH_WIDTH else 2)
                score = -(yield from self._negamax(child, shallower, narrow, -alpha, ply + 1))
                if score <= alpha:
                    return score
            if beta - alpha > 2 * _NULL_WINDOW:
                score = -(yield from self._negamax(child, depth - 1, narrow, -alpha, ply + 1))
                if score <= alpha:
                    return score
        return -(yield from self._negamax(child, depth - 1, -beta, -alpha, ply + 1))

    def _negamax(
        self, state: State, depth: int, alpha: float, beta: float, ply: int
    ) -> SearchTask[float]:
        if self.nodes >= self._next_pause:
            yield
            self._check_budget()
        key = key_of(state)
        first = None
        if known := self._transpositions.get(key):
            searched, low, high, first = known
            low, high = adjust_mate_score(low, ply), adjust_mate_score(high, ply)
            if (searched >= depth or low > PROVED) and (low >= beta or low == high):
                return low
            if (searched >= depth or high < -PROVED) and high <= alpha:
                return high
        may_prune = ply > 1 and depth <= _FUTILITY_DEPTH and -PROVED < beta < PROVED
        if may_prune and _has_own_peg(state):
            score = (
                self._evaluate(state) - _FUTILITY_MARGIN - _FUTILITY_MARGIN_PER_PLY * (depth - 1)
            )
            if score >= beta:
                return score

        moves = self._moves(state, first, ply)
        if depth == 1:
            best, first = self._search_frontier(state, moves, beta, ply)
        else:
            best, first = yield from self._search_interior(state, moves, depth, alpha, beta, ply)
        if not first:
            return 0.0
        if best > alpha:
            self._update_history(first, depth, ply)
        if len(self._transpositions) >= _CAPACITY:
            self._transpositions.clear()
        stored = adjust_mate_score(best, -ply)
        self._transpositions[key] = (
            depth,
            stored if best > alpha else -inf,
            stored if best < beta else inf,
            first,
        )
        return best

    def _search_interior(
        self, state: State, moves: Iterator[Step], depth: int, alpha: float, beta: float, ply: int
    ) -> SearchTask[tuple[float, Step | None]]:
        best, chosen = -inf, None
        for rank, step in enumerate(moves):
            if rank >= _FRONTIER_WIDTH + _WIDTH_PER_PLY * depth and best > -PROVED:
                break
            child = after(state, *step)
            score = yield from self._search_move(child, depth, max(alpha, best), beta, ply, rank)
            if score > best:
                best, chosen = score, step
                if best >= beta:
                    break
        return best, chosen

    def _search_frontier(
        self, state: State, moves: Iterator[Step], beta: float, ply: int
    ) -> tuple[float, Step | None]:
        best, chosen = -inf, None
        for rank, step in enumerate(moves):
            if rank >= _FRONTIER_WIDTH and best > -PROVED:
                break
            self.nodes += 1
            child = after(state, *step)
            result = terminal_value(child)
            score = -result * (WIN - ply - 1) if result else -self._evaluate(child)
            if score > best:
                best, chosen = score, step
                if best >= beta:
                    break
        return best, chosen

    def _evaluate(self, state: State) -> float:
        score = self._evaluations.get(state)
        if score is None:
            if len(self._evaluations) >= _CAPACITY:
                self._evaluations.clear()
            score = self._evaluations[state] = evaluate(state)
        return score

    def _moves(self, state: State, first: Step | None, ply: int) -> Iterator[Step]:
        """The table's move comes first. It often cuts off, so the rest are ordered lazily."""
        if first:
            yield first
        for step in ordered(state, self._history_bonuses[ply & 1]):
            if step != first:
                yield step

    def _update_history(self, step: Step, depth: int, ply: int) -> None:
        """The history heuristic: a move that was best somewhere is tried early elsewhere."""
        history = self._history[ply & 1]
        history[step] += depth * depth
        self._history_bonuses[ply & 1][step] = _BONUS_PER_DOUBLING * log2(1 + history[step])

    def _check_budget(self) -> None:
        if self._budget.is_spent(self._started, self.nodes):
            raise _OutOfBudgetError
        self._next_pause = self.nodes + _NODES_PER_PAUSE


def _has_own_peg(state: State) -> bool:
    """A guard against zugzwang: without such a peg, every move clears the opponent's way too."""
    _, a, b, c, d = state
    return (a.touched | b.touched) & ~(c.zone | d.zone) != 0


def adjust_mate_score(score: float, plies: int) -> float:
    """The same score, if the end of the game were `plies` further off.

    >>> adjust_mate_score(WIN - 1, 2), adjust_mate_score(1 - WIN, 2), adjust_mate_score(0.5, 2)
    (997.0, -997.0, 0.5)
    """
    return score - plies if score > PROVED else score + plies if score < -PROVED else score
