"""Mine puzzles from self-play, and write them to force_core/data/puzzles.txt.

Each game's find is added to a file as it ends, so a run can be stopped and taken up again.
"""

import argparse
import json
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from random import Random
from time import process_time
from typing import NamedTuple, TypeVar

from force_core import Game
from force_core.engine import think
from force_core.engine.coach.proofs import odds_against, solution_of
from force_core.engine.fast.states import State, Step, after, move_of, state_of, steps, verdict
from force_core.engine.search.selfplay import play_out
from force_core.engine.thought import Budget, Thought, finish
from force_core.puzzles import Puzzle
from force_core.rules.variant import CLASSIC

ROOT = Path(__file__).resolve().parent.parent
COLLECTION = ROOT / "src/force_core/data/puzzles.txt"
QUOTAS = {1: 24, 2: 40, 3: 36, 4: 20}
"""How many puzzles of each length to keep."""

_LAYING = Budget(nodes=60)
_PLAYING = Budget(nodes=2000)
_STRAYS = {1: 16, 2: 6, 3: 3, 4: 2}
_TRIES = {1: 600, 2: 150, 3: 40, 4: 10}
_SURPLUS = {1: 6, 2: 2.5, 3: 1.5, 4: 1}  # The cheap lengths can afford a wider choice.
# A proof that takes more steps is dropped, not trusted: the page must repeat it while one waits.
_MOST_STEPS = 2500

T = TypeVar("T")


class Find(NamedTuple):
    length: int
    odds: float
    link: str


def self_play(seed: int) -> Game:
    """A game on a set-up of its own. The middle levels make the mistakes that leave puzzles."""
    game = Game()
    while len(game.actions) < CLASSIC.setup_length:
        game = game.play(finish(think(game.position, 3, _LAYING, seed)))
    return game.play_all(play_out(game.position, _PLAYING, seed, level=3))


def variations(game: Game, length: int, random: Random) -> Iterator[tuple[int, list[Step], State]]:
    """Other ways that the game might have gone: where it is left, the moves since, and the state.

    Good play seldom leaves a last move that can be missed, so short puzzles stray the furthest.
    """
    end, strays = len(game.actions), _STRAYS[length]
    while True:
        count = max(end - random.randint(2 * length - 1, 2 * length + strays), CLASSIC.setup_length)
        state, line = state_of(game.positions[count]), list[Step]()
        while len(line) <= strays and not verdict(state) and (legal := steps(state)):
            yield count, line, state
            line = [*line, random.choice(legal)]
            state = after(state, *line[-1])


def find_in(seed: int, length: int) -> Find | None:
    """A puzzle from the game of that seed. A game gives one at most."""
    game = self_play(seed)
    for count, line, state in islice(variations(game, length, Random(seed)), _TRIES[length]):
        if solution := _within_steps(solution_of(state, length)):
            puzzle = Puzzle(
                game.up_to(count).play_all(move_of(state, step) for step in line), length, solution
            )
            if odds := _within_steps(odds_against(puzzle)):
                return Find(length, odds, puzzle.link)
    return None


def _within_steps(thought: Thought[T]) -> T | None:
    try:
        for _ in range(_MOST_STEPS):
            next(thought)
    except StopIteration as stop:
        answer: T = stop.value
        return answer
    return None


def scarcest(finds: list[Find]) -> int:
    counts = Counter(find.length for find in finds)
    return min(QUOTAS, key=lambda length: counts[length] / QUOTAS[length] / _SURPLUS[length])


def choose(finds: list[Find]) -> list[Find]:
    """Each length starts gently with its easiest finds, and goes on with its hardest."""
    chosen: list[Find] = []
    for length, quota in QUOTAS.items():
        pool = sorted(find for find in finds if find.length == length)
        gentle = quota // 4
        chosen += pool[:gentle] + pool[gentle:][gentle - quota :]
    return chosen


def file_text(chosen: list[Find]) -> str:
    return "".join(f"{find.link}\n" for find in chosen)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=300, help="processor time to mine for")
    parser.add_argument("--finds", type=Path, default=ROOT / ".cache/puzzle-finds.jsonl")
    options = parser.parse_args()
    options.finds.parent.mkdir(parents=True, exist_ok=True)
    options.finds.touch()
    games = [json.loads(line) for line in options.finds.read_text().splitlines()]
    finds = [Find(*find) for find in games if find]
    deadline = process_time() + options.seconds
    while process_time() < deadline:
        games.append(find := find_in(len(games), scarcest(finds)))
        finds += [find] if find else []
        with options.finds.open("a") as file:
            print(json.dumps(find), file=file)
    chosen = choose(finds)
    counts = {length: sum(find.length == length for find in chosen) for length in QUOTAS}
    print(f"{len(games)} games gave these puzzles, by length: {counts}")
    if counts != QUOTAS:
        raise SystemExit(f"The collection needs {QUOTAS}, so it is unchanged: run this again.")
    COLLECTION.write_text(file_text(chosen))


if __name__ == "__main__":
    main()
