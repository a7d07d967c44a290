"""What a player's moves are like: the share of them that show each habit."""

from collections.abc import Callable, Iterable

from force_core.engine.fast.states import State, Step, after, steps
from force_core.engine.ladder.attention import distance
from force_core.engine.ladder.lookahead import count_blocks


def _is_short(state: State, step: Step) -> bool:
    return distance(state, step) < 2.5


def _blocks(state: State, step: Step) -> bool | None:
    theirs = state[3].zone | state[4].zone
    return step[1] & theirs != 0 if any(target & theirs for _, target in steps(state)) else None


def _lands_in_own_way(state: State, step: Step) -> bool:
    return step[1] & (state[1].zone | state[2].zone) != 0


def _works_on_shorter_band(state: State, step: Step) -> bool | None:
    pegs, a, b, _, _ = state
    first, second = ((pegs & band.zone).bit_count() for band in (a, b))
    if first == second or not (first and second):
        return None
    return step[0] & (a if first < second else b).touched != 0


def _leaves_fewest_blocks(state: State, step: Step) -> bool | None:
    left = {each: count_blocks(after(state, *each)) for each in steps(state)}
    fewest = min(left.values())
    return None if fewest == max(left.values()) else left[step] == fewest


def _moves_shared_peg(state: State, step: Step) -> bool | None:
    theirs = state[3].zone | state[4].zone
    has_choice = len({source & theirs != 0 for source, _ in steps(state)}) == 2
    return step[0] & theirs != 0 if has_choice else None


def _lands_on_line(state: State, step: Step) -> bool | None:
    line = (state[3].line | state[4].line) & ~(state[1].zone | state[2].zone)
    return step[1] & line != 0 if any(target & line for _, target in steps(state)) else None


HABITS: dict[str, Callable[[State, Step], bool | None]] = {
    "short move": _is_short,
    "block": _blocks,
    "into its own way": _lands_in_own_way,
    "shorter band first": _works_on_shorter_band,
    "leaves fewest blocks": _leaves_fewest_blocks,
    "shared peg": _moves_shared_peg,
    "onto the line": _lands_on_line,
}
"""Each gives `None` for a turn on which the question does not arise."""


def share(habit: str, turns: Iterable[tuple[State, Step]]) -> float:
    answers = [answer for turn in turns if (answer := HABITS[habit](*turn)) is not None]
    return sum(answers) / len(answers)
