"""Finding puzzles in quick games, and judging each: is it clear, is it readable, how hard is it?"""

from collections.abc import Iterator
from itertools import pairwise
from math import log2
from random import Random
from typing import TypeVar

from force_core import Game, Move, Position
from force_core.engine import think
from force_core.engine.coach.ideas import Comparison
from force_core.engine.coach.proofs import odds_against, solution_of
from force_core.engine.fast.states import (
    Key,
    State,
    Step,
    after,
    key_of,
    masks_of,
    move_of,
    state_of,
    step_of,
    steps,
    terminal_value,
)
from force_core.engine.search.solver import Solver
from force_core.engine.search_task import Budget, SearchTask, finish
from force_core.puzzles import Entry, Puzzle, Theme
from force_core.rules.actions import Placement
from force_core.rules.board import Symbol
from force_core.rules.variant import CLASSIC

RATINGS = range(600, 2201)

_CROWDS = (6, 6), (7, 5), (6, 4, 2), (7, 3, 2), (8, 4), (5, 4, 3), (8, 2, 2)
"""How many pegs stand on each symbol that has any."""
_LAYING_LEVEL = 4
_LAYING = Budget(nodes=60)
_MOVES_SEEN = 5  # A hasty player weighs this many moves, and so leaves wins to be found.
_TAKEN_BACK = range(3, 15)  # How many moves before a game's end the next one branches off.
_MOST_CONTACTS = 10
_FEWEST_MOVES = 4
_COMMON_THEMES = Theme.SAFE_LANDING, Theme.CLEAR_AND_BLOCK, Theme.ONLY_DEFENCE
_FEWEST_MOVES_IF_COMMON = 8  # There are enough of these to ask for more choice.
# A proof that takes more steps is dropped, not trusted: the page must repeat it while one waits.
_MOST_STEPS = 2500

T = TypeVar("T")


def finds_in(seed: int, games: int, longest: int) -> list[Entry]:
    """The puzzles in some games on the set-up of that seed: one of each length and theme."""
    setup = _setup(seed)
    if setup.position.outcome:
        return []
    found: dict[tuple[int, Theme], Entry] = {}
    for line, state in _endings(state_of(setup.position), games, Random(seed)):
        if not _is_promising(state, longest):
            continue
        win = _within_steps(Solver().shortest_win(state, longest))
        if not win or not (solution := _within_steps(solution_of(state, length := win[1]))):
            continue
        facts = _within_steps(Comparison(state, length, step_of(state, solution)).explain())
        if not (facts and facts.theme) or (length, facts.theme) in found:
            continue
        if facts.theme not in _COMMON_THEMES or len(steps(state)) >= _FEWEST_MOVES_IF_COMMON:
            game = setup.play_all(move_of(state, step) for step in line)
            if entry := entry_of(Puzzle(game, length, solution)):
                found[length, entry.theme] = entry
    return list(found.values())


def entry_of(puzzle: Puzzle) -> Entry | None:
    """A proved puzzle with its theme and rating, if it is good enough to ship."""
    position = puzzle.game.position
    if not is_readable(position):
        return None
    state = state_of(position)
    comparison = Comparison(state, puzzle.length, step_of(state, puzzle.solution))
    facts = _within_steps(comparison.explain())
    if not (facts and facts.theme and (odds := _within_steps(odds_against(puzzle)))):
        return None
    if _needs_any_symbol(state, [facts.solution, facts.natural or facts.solution]):
        return None
    rating = rating_of(puzzle.length, odds, len(comparison.rivals()), comparison.is_quiet())
    return Entry(puzzle.link, puzzle.length, facts.theme, rating)


def rating_of(length: int, odds: float, rivals: int, is_quiet: bool) -> int:
    """A model of difficulty, which docs/training.md explains. No player's results went into it."""
    decoys = 130 * log2(1 + rivals) + 150 * is_quiet if length > 1 else 0
    rating = 600 + 200 * (length - 1) + 100 * log2(odds) + decoys
    return min(int(round(rating, -1)), RATINGS[-1])


def is_readable(position: Position) -> bool:
    """No band coils or comes back to a peg, and no two run between the same pegs."""
    contacts = [band.route.contacts for band in position.bands]
    runs = [frozenset((a.peg, b.peg)) for each in contacts for a, b in pairwise(each)]
    return (
        sum(map(len, contacts)) <= _MOST_CONTACTS
        and len(runs) == len(set(runs))
        and not any(contact.turns for each in contacts for contact in each)
        and all(len(band.touched) == len(band.route.contacts) for band in position.bands)
    )


def _needs_any_symbol(state: State, first_moves: list[Move]) -> bool:
    """Whether the rare rule for a stuck player applies now, after a first move, or after a reply.

    Crowded symbols bring it on, and few solvers would think of it.
    """
    tried = [after(state, *step_of(state, move)) for move in first_moves]
    going_on = [each for each in tried if not terminal_value(each)]
    answered = [after(each, *reply) for each in going_on[:1] for reply in steps(each)]
    return any(
        not target & masks_of(state).alike[source]
        for each in (state, *going_on, *answered)
        if not terminal_value(each)
        for source, target in steps(each)[:1]
    )


def _setup(seed: int) -> Game:
    """Pegs keep their symbol, so crowding a few symbols makes holes scarce to the very end."""
    random, board = Random(seed), CLASSIC.board
    crowds = _CROWDS[seed % len(_CROWDS)]
    holes = [
        hole
        for symbol, count in zip(random.sample(list(Symbol), len(crowds)), crowds, strict=True)
        for hole in random.sample([h for h in board.holes if board.symbols[h] is symbol], count)
    ]
    game = Game().play_all(map(Placement, holes))
    while len(game.actions) < CLASSIC.setup_length:
        game = game.play(finish(think(game.position, _LAYING_LEVEL, _LAYING, seed)))
    return game


def _endings(start: State, games: int, random: Random) -> Iterator[tuple[list[Step], State]]:
    """Each new state, with the moves that lead to it. Games share their openings, for speed."""
    line, states, seen = list[Step](), [start], set[Key]()
    for _ in range(games):
        while not terminal_value(state := states[-1]) and (legal := steps(state)):
            if (key := key_of(state)) not in seen:
                seen.add(key)
                yield line, state
            options = random.sample(legal, min(len(legal), _MOVES_SEEN))
            line.append(min(options, key=lambda step: _dullness(after(state, *step))))
            states.append(after(state, *line[-1]))
        kept = max(len(line) - random.choice(_TAKEN_BACK), 0)
        del line[kept:], states[kept + 1 :]


def _to_clear(state: State) -> tuple[int, int]:
    pegs, a, b, c, d = state
    return (pegs & (a.core | b.core)).bit_count(), (pegs & (c.core | d.core)).bit_count()


def _lead(state: State) -> int:
    mine, theirs = _to_clear(state)
    return theirs - mine


def _dullness(state: State) -> float:
    """Puzzles come from close races, so both players steer for one."""
    return abs(_lead(state) + 0.5) + 0.4 * sum(_to_clear(state))


def _is_promising(state: State, longest: int) -> bool:
    """Cheap signs. A player who is far behind has no win, and one who is ahead has many."""
    return (
        _to_clear(state)[0] <= longest
        and -2 <= _lead(state) <= 0
        and sum(len(band.stops) - 2 for band in state[1:]) <= _MOST_CONTACTS
        and len(steps(state)) >= _FEWEST_MOVES
    )


def _within_steps(task: SearchTask[T]) -> T | None:
    try:
        for _ in range(_MOST_STEPS):
            next(task)
    except StopIteration as stop:
        answer: T = stop.value
        return answer
    return None
