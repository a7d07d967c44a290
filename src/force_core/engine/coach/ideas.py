"""The idea behind a winning move, found by setting it against the natural moves that fail.

A natural move does at least as well as the solution by the count of pegs to clear. A theme is
claimed only if it accounts for every one of them. `Theme` says what each one claims.
"""

from collections.abc import Callable, Iterator
from math import dist
from typing import NamedTuple

from force_core.engine.fast.states import (
    State,
    Step,
    after,
    masks_of,
    move_of,
    state_of,
    step_of,
    steps,
    terminal_value,
)
from force_core.engine.search.solver import Solver
from force_core.engine.search_task import SearchTask
from force_core.puzzles.explanation import Explanation, Failure
from force_core.puzzles.themes import Theme
from force_core.rules.actions import Move
from force_core.rules.position import Position


class _Side(NamedTuple):
    """One player's pegs, as masks."""

    touched: int
    in_the_way: int

    @property
    def to_clear(self) -> int:
        return max(self.in_the_way.bit_count(), 1) if self.touched else 0


class _View(NamedTuple):
    """A state as the solver sees it, whoever is to move."""

    state: State
    mine: _Side
    theirs: _Side
    open_holes: int

    @classmethod
    def of(cls, state: State, is_my_turn: bool) -> "_View":
        pegs, a, b, c, d = state
        mover = _Side(a.touched | b.touched, pegs & (a.core | b.core))
        waiting = _Side(c.touched | d.touched, pegs & (c.core | d.core))
        shut = pegs | a.covered | b.covered | c.covered | d.covered
        mine, theirs = (mover, waiting) if is_my_turn else (waiting, mover)
        return cls(state, mine, theirs, masks_of(state).every_hole & ~shut)

    @property
    def standing(self) -> tuple[int, int]:
        """Lower is better. Players clear first, and block if they can."""
        return self.mine.to_clear, -self.theirs.to_clear


class _FailedMove(NamedTuple):
    """A first move that fails, and every reply that refutes it, the most forceful first."""

    step: Step
    view: _View
    replies: dict[Step, Failure]

    @property
    def reply(self) -> Step | None:
        return next(iter(self.replies), None)

    @property
    def failure(self) -> Failure:
        ending = (
            Failure.FREES_OPPONENT if terminal_value(self.view.state) > 0 else Failure.STILL_HELD
        )
        return next(iter(self.replies.values()), ending)

    @property
    def loses(self) -> bool:
        return self.failure in (Failure.FREES_OPPONENT, Failure.LOSES_AT_ONCE, Failure.LOSES_RACE)

    def after(self, reply: Step) -> _View:
        return _View.of(after(self.view.state, *reply), is_my_turn=True)


class _Evidence(NamedTuple):
    """The bit of the hole that a theme is about, if any, and the reply that shows it."""

    hole: int
    reply: Step | None


def explain(position: Position, length: int, solution: Move) -> SearchTask[Explanation]:
    """Why `solution` wins within `length` moves, which the caller has proved."""
    state = state_of(position)
    return Comparison(state, length, step_of(state, solution)).explain()


class Comparison:
    """A winning first move beside those that fail."""

    def __init__(self, state: State, length: int, solution: Step) -> None:
        self._length, self._solution = length, solution
        self._now = _View.of(state, is_my_turn=True)
        self._won = _View.of(after(state, *solution), is_my_turn=False)
        self._views = {step: _View.of(after(state, *step), False) for step in steps(state)}
        self._solver = Solver()
        self._misses: dict[Step, _FailedMove] = {}
        self._threat: Step | None = None
        self._is_only_win = True
        self._winning_answers: dict[Step, list[Step]] = {}

    def rivals(self) -> list[Step]:
        """The other moves that do at least as well by the count."""
        standing = self._won.standing
        return [s for s in self._most_natural_first() if self._views[s].standing <= standing]

    def is_quiet(self) -> bool:
        """Whether some other move does better by the count."""
        return any(view.standing < self._won.standing for view in self._views.values())

    def explain(self) -> SearchTask[Explanation]:
        state = self._now.state
        pegs, a, b, c, d = state
        if self._length > 1:
            self._threat = yield from self._solver.win((pegs, c, d, a, b), 1)
        facts = Explanation(
            move_of(state, self._solution),
            threat=self._threat and move_of(state, self._threat),
            blocks=self._length > 1 and self._blocks(self._won),
        )
        failing = []
        for step in self._most_natural_first():
            if (yield from self._solver.is_lost(self._views[step].state, self._length - 1)):
                self._is_only_win = False
            else:
                failing.append(step)
        if not failing:
            return facts
        rivals = self.rivals()
        natural = [step for step in failing if step in rivals] or failing[:1]
        miss = yield from self._miss(natural[0])
        theme, (hole, reply) = (yield from self._theme(natural)) or (None, (0, miss.reply))
        return facts._replace(
            theme=theme,
            natural=move_of(state, miss.step),
            failure=miss.replies[reply] if reply else miss.failure,
            reply=reply and move_of(state, reply),
            hole=masks_of(state).hole_at.get(hole),
        )

    def _most_natural_first(self) -> list[Step]:
        """The other moves. Among equals, the solution's peg comes first, then a short move."""

        def sort_key(step: Step) -> tuple[tuple[int, int], bool, float, Move]:
            move = move_of(self._now.state, step)
            return self._views[step].standing, step[0] != self._solution[0], dist(*move), move

        return sorted(self._views.keys() - {self._solution}, key=sort_key)

    def _theme(self, natural: list[Step]) -> SearchTask[tuple[Theme, _Evidence] | None]:
        """The first theme that accounts for each natural move, and its evidence for the first."""
        for theme, test in self._tests():
            found = []
            for step in natural:
                if not (evidence := test((yield from self._miss(step)))):
                    break
                found.append(evidence)
            else:
                return theme, found[0]
        return None

    def _tests(self) -> Iterator[tuple[Theme, Callable[[_FailedMove], _Evidence | None]]]:
        """The most particular first."""
        yield Theme.FORCED_HELP, self._forced_help
        yield Theme.REACH, self._reach
        yield Theme.OPEN_HOLE, self._open_hole
        yield Theme.TAKE_HOLE, self._take_hole
        yield Theme.SHARED_PEG, self._takes_their_peg
        yield Theme.KEEP_SHUT, self._keep_shut
        yield Theme.NO_FAVOURS, self._clears_for_them
        yield Theme.NO_FAVOURS, self._lends_a_peg
        yield Theme.ONLY_DEFENCE, self._only_defence
        yield Theme.SHARED_PEG, self._keeps_it_in_their_way
        yield Theme.CLEAR_AND_BLOCK, self._clear_and_block
        yield Theme.SAFE_LANDING, self._safe_landing

    def _miss(self, step: Step) -> SearchTask[_FailedMove]:
        if step not in self._misses:
            view, replies = self._views[step], {}
            if self._length > 1 and not terminal_value(view.state):
                for reply in steps(view.state):
                    if failure := (yield from self._failure(view, reply)):
                        replies[reply] = failure
                        yield from self._store_answers(reply)
            ranked = sorted(replies.items(), key=lambda item: list(Failure).index(item[1]))
            self._misses[step] = _FailedMove(step, view, dict(ranked))
        return self._misses[step]

    def _failure(self, view: _View, reply: Step) -> SearchTask[Failure | None]:
        """How `reply` refutes the move that led to `view`, if it does."""
        state, left = after(view.state, *reply), self._length - 1
        yield
        if result := terminal_value(state):
            return Failure.LOSES_AT_ONCE if result < 0 else None
        if (yield from self._solver.win(state, left)):
            return None
        if (yield from self._solver.is_lost(state, left - 1)):
            return Failure.LOSES_RACE
        is_block = _View.of(state, is_my_turn=True).mine.in_the_way & reply[1]
        return Failure.BLOCKED if is_block else Failure.TOO_SLOW

    def _store_answers(self, reply: Step) -> SearchTask[None]:
        """Store the moves that win if the solution, too, is answered by `reply`."""
        if reply in self._winning_answers:
            return
        wins = self._winning_answers[reply] = []
        if reply in steps(self._won.state) and not terminal_value(
            state := after(self._won.state, *reply)
        ):
            for step in steps(state):
                if (yield from self._solver.is_lost(after(state, *step), self._length - 2)):
                    wins.append(step)  # noqa: PERF401 - a comprehension cannot yield.

    def _blocks(self, view: _View) -> bool:
        return view.theirs.to_clear > self._now.theirs.to_clear

    def _clears(self, view: _View) -> bool:
        return view.mine.to_clear < self._now.mine.to_clear

    def _forced_help(self, miss: _FailedMove) -> _Evidence | None:
        mine, theirs = self._won.mine, self._won.theirs
        if mine.to_clear < self._length or theirs.touched & ~mine.in_the_way:
            return None
        unhelpful = (reply for reply in miss.replies if not reply[0] & miss.view.mine.in_the_way)
        return next((_Evidence(0, reply) for reply in unhelpful), None)

    def _reach(self, miss: _FailedMove) -> _Evidence | None:
        reached = self._now.mine.in_the_way & self._won.mine.touched & ~self._now.mine.touched
        for reply, failure in miss.replies.items():
            pegs = {source for source, _ in self._winning_answers[reply]}
            then = miss.after(reply).mine
            lacking = reached & then.in_the_way & ~then.touched
            if failure is not Failure.LOSES_AT_ONCE and len(pegs) == 1 and min(pegs) & lacking:
                return _Evidence(min(pegs), reply)
        return None

    def _open_hole(self, miss: _FailedMove) -> _Evidence | None:
        opened = self._won.open_holes & ~self._now.open_holes
        for reply, failure in miss.replies.items():
            holes = {target for _, target in self._winning_answers[reply]}
            lacking = opened & ~miss.view.open_holes & ~miss.after(reply).open_holes
            if failure is not Failure.LOSES_AT_ONCE and len(holes) == 1 and min(holes) & lacking:
                return _Evidence(min(holes), reply)
        return None

    def _take_hole(self, miss: _FailedMove) -> _Evidence | None:
        return _every_reply_to(miss, self._now.open_holes & ~self._won.open_holes)

    def _keep_shut(self, miss: _FailedMove) -> _Evidence | None:
        return _every_reply_to(miss, ~self._now.open_holes & ~self._won.open_holes)

    def _takes_their_peg(self, miss: _FailedMove) -> _Evidence | None:
        source, target = self._solution
        if target & self._won.theirs.touched:
            return None
        return _every_reply_from(miss, source & self._now.theirs.touched)

    def _lends_a_peg(self, miss: _FailedMove) -> _Evidence | None:
        reached = self._now.theirs.touched | self._won.theirs.touched
        return _every_reply_from(miss, ~(reached | self._solution[0]))

    def _clears_for_them(self, miss: _FailedMove) -> _Evidence | None:
        count = miss.view.theirs.to_clear
        is_favour = count < min(self._now.theirs.to_clear, self._won.theirs.to_clear)
        peg = miss.step[0] & self._won.theirs.in_the_way
        return _Evidence(peg, miss.reply) if is_favour and peg and miss.loses else None

    def _only_defence(self, miss: _FailedMove) -> _Evidence | None:
        is_shown = self._threat and self._is_only_win and miss.failure is Failure.LOSES_AT_ONCE
        return _Evidence(0, miss.reply) if is_shown else None

    def _keeps_it_in_their_way(self, miss: _FailedMove) -> _Evidence | None:
        (source, target), now = self._solution, self._now
        is_shared = self._length > 1 and source & now.mine.in_the_way & now.theirs.in_the_way
        is_put_back = (
            is_shared and target & self._won.theirs.in_the_way & ~self._won.mine.in_the_way
        )
        in_a_way = miss.view.mine.in_the_way | miss.view.theirs.in_the_way
        is_favour = miss.step[0] == source and not miss.step[1] & in_a_way
        return _Evidence(source, miss.reply) if is_put_back and is_favour and miss.loses else None

    def _clear_and_block(self, miss: _FailedMove) -> _Evidence | None:
        does_both = self._clears(self._won) and self._blocks(self._won)
        only_clears = self._clears(miss.view) and not miss.view.theirs.in_the_way & miss.step[1]
        return _Evidence(0, miss.reply) if does_both and only_clears and miss.loses else None

    def _safe_landing(self, miss: _FailedMove) -> _Evidence | None:
        (source, target), mine = miss.step, self._won.mine
        is_safe = not self._solution[1] & (mine.touched | mine.in_the_way)
        is_caught = source == self._solution[0] and target & miss.view.mine.touched
        return _Evidence(target, miss.reply) if is_safe and is_caught else None


def _every_reply_to(miss: _FailedMove, holes: int) -> _Evidence | None:
    if miss.reply and all(target & holes for _, target in miss.replies):
        return _Evidence(miss.reply[1], miss.reply)
    return None


def _every_reply_from(miss: _FailedMove, pegs: int) -> _Evidence | None:
    if miss.reply and all(source & pegs for source, _ in miss.replies):
        return _Evidence(miss.reply[0], miss.reply)
    return None
