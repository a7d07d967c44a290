"""How a model of a learner fares in the course's games. docs/performance.md gives the figures."""

from collections.abc import Iterator
from random import Random
from statistics import median_low
from typing import NamedTuple

from benchmarks.learner import learner_step
from force_core import Game
from force_core.engine.fast.states import after, state_of, steps, terminal_value
from force_core.engine.ladder.characters import CHARACTERS, act_as
from force_core.engine.search_task import finish
from force_core.rules.position import Phase, Position
from force_core.rules.race import pegs_to_clear
from force_page.screens.learn.course import STEPS

GAMES = 200
SET_UPS = 20
"""Where the players make the set-up, the games share this many, since laying is slow."""


class Figures(NamedTuple):
    wins: float
    """The learner's share of the games, in percent."""
    par: int
    """The median of the learner's moves in the games won."""
    pegs: int
    """The most that the learner had to clear at the start."""


def measure(game: Game, opponent: str, games: int = GAMES) -> Figures:
    starts = list(_starts(game.position, opponent))
    results = (_moves_to_win(starts[seed % len(starts)], opponent, seed) for seed in range(games))
    won = [moves for moves in results if moves is not None]
    pegs = max(pegs_to_clear(start, 1) for start in starts)
    return Figures(100 * len(won) / games, median_low(won), pegs)


def _starts(start: Position, opponent: str) -> Iterator[Position]:
    """The model only moves, so the learner places and lays as the opponent does."""
    for seed in range(1 if start.phase is Phase.PLAY else SET_UPS):
        position = start
        while position.phase is not Phase.PLAY:
            position = position.after(finish(act_as(CHARACTERS[opponent], position, seed)))
        yield position


def _moves_to_win(start: Position, opponent: str, seed: int) -> int | None:
    """The learner is Red. `None` is a loss or a draw."""
    character, random = CHARACTERS[opponent], Random(seed)
    state, is_learners_turn, moves = state_of(start), start.turn == 1, 0
    while not (result := terminal_value(state)):
        if not steps(state):
            return None
        if is_learners_turn:
            step, moves = learner_step(state, random), moves + 1
        else:
            step = finish(character.choose(state, character.strength, random))
        state, is_learners_turn = after(state, *step), not is_learners_turn
    return moves if (result > 0) == is_learners_turn else None


def main() -> None:
    print("| step | link | pegs to clear | the model wins | par |\n" + "| --- " * 5 + "|")
    for step in STEPS:
        if step.is_game:
            wins, par, pegs = measure(step.game, step.opponent)
            print(f"| {step.place} | `{step.fragment}` | {pegs} | {wins:.0f}% | {par} |")


if __name__ == "__main__":
    main()
