"""Find fair ready set-ups by self-play, and write them to force_core/data/quick_starts.txt.

Run it with .venv's Python; docs/teacher.md gives the method. Results are kept in .cache/ as they
come, so it can be stopped and run again. Delete that file after changing any setting or the engine.
"""

import json
from argparse import ArgumentParser
from collections.abc import Iterator
from itertools import count, islice, pairwise
from math import sqrt
from pathlib import Path
from random import Random
from typing import NamedTuple

from force_core import Game, Position, read_link, write_link
from force_core.engine import think
from force_core.engine.fast.states import after, state_of, steps, verdict
from force_core.engine.search.alphabeta import Search
from force_core.engine.search.evaluation import chance_of
from force_core.engine.setup.laying import Style, choose_route
from force_core.engine.thought import Budget, finish
from force_core.rules.variant import BAND_COUNT, CLASSIC

ROOT = Path(__file__).parents[1]
JOURNAL = ROOT / ".cache" / "fair-setups.jsonl"
OUTPUT = ROOT / "src" / "force_core" / "data" / "quick_starts.txt"

FAIR = 0.05
MARGIN = 0.03  # Tighter than `FAIR`, since a score that was picked for being even flatters.
SCREEN = 0.12
BATCH = 50
OVERLOOKED = 1 / 3
LAYING_TRIES = 20
LAYING = Budget(nodes=1000)
UNLIMITED = Budget(nodes=10**9)


class Kind(NamedTuple):
    """The level that places the pegs, the bands' style, and the pegs that each must touch."""

    name: str
    level: int
    style: Style
    fewest_touched: int


KINDS = (
    Kind("short", 3, Style(14, pegs=4, plain=True, rounds=((1, 2),)), 3),
    Kind("long", 5, Style(20, pegs=8, plain=True, rounds=((1, 2),)), 4),
)


class Trial(NamedTuple):
    """A candidate, and player 1's points in its games so far. It has no link if screened out."""

    kind: str
    seed: int
    link: str = ""
    points: float = 0
    games: int = 0
    fresh_points: float | None = None
    """The points in as many games again, played only once the candidate has been picked."""

    @property
    def is_confirmed(self) -> bool:
        fresh = self.fresh_points
        return fresh is not None and abs(fresh / self.games - 0.5) <= FAIR + 1e-9

    def may_be_fair(self, games: int) -> bool:
        """Whether the score is near enough to a half. The margin closes as `games` are played."""
        if not self.games:
            return bool(self.link)
        doubt = 0.5 * sqrt(max(0.0, 1 / self.games - 1 / games))
        return abs(self.points / self.games - 0.5) <= MARGIN + doubt + 1e-9


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--each", type=int, default=26, help="set-ups of each kind")
    parser.add_argument("--games", type=int, default=1000, help="games in each of two trials")
    arguments = parser.parse_args()
    JOURNAL.parent.mkdir(exist_ok=True)
    JOURNAL.touch()
    journal = (Trial(*json.loads(line)) for line in JOURNAL.read_text().splitlines())
    known = {(trial.kind, trial.seed): trial for trial in journal}

    fair: list[Trial] = []
    for kind in KINDS:
        trials = (tried(kind, n, known.get((kind.name, n)), arguments.games) for n in count())
        fair += islice((t for t in trials if t.is_confirmed), arguments.each)
    OUTPUT.write_text(file_text(fair), encoding="utf-8")
    print(f"Wrote {len(fair)} set-ups to {OUTPUT}")


def tried(kind: Kind, seed: int, before: Trial | None, games: int) -> Trial:
    """The first fair set-up on this seed's pegs, or else the last to fail."""
    trial = Trial(kind.name, seed)
    untried = (trial._replace(link=link) for link in candidates(kind, seed))
    for candidate in [before] if before else untried:
        trial = played(candidate, games)
        if trial.may_be_fair(games):
            trial = played_afresh(trial)
            break
    if trial != before:
        with JOURNAL.open("a") as journal:
            print(json.dumps(trial), file=journal)
    return trial


def played(trial: Trial, games: int) -> Trial:
    """Play on until the candidate has all its games or is plainly unfair."""
    while trial.games < games and trial.may_be_fair(games):
        points = score(read_link(trial.link).position, range(trial.games, trial.games + BATCH))
        trial = trial._replace(points=trial.points + points, games=trial.games + BATCH)
    return trial


def played_afresh(trial: Trial) -> Trial:
    if trial.fresh_points is not None:
        return trial
    seeds = range(trial.games, 2 * trial.games)
    return trial._replace(fresh_points=score(read_link(trial.link).position, seeds))


def candidates(kind: Kind, seed: int) -> Iterator[str]:
    """The links of tidy set-ups that look even, and differ only in their last band."""
    game = Game()
    for _ in range(CLASSIC.pegs):
        game = game.play(finish(think(game.position, kind.level, LAYING, seed)))
    for _ in range(BAND_COUNT - 1):
        if not (laid := next(with_tidy_band(game, kind, seed), None)):
            return
        game = laid
    for laid in with_tidy_band(game, kind, seed):
        if is_even(laid.position):
            yield write_link(laid).removeprefix("#")


def with_tidy_band(game: Game, kind: Kind, seed: int) -> Iterator[Game]:
    seen = set()
    for attempt in range(seed * LAYING_TRIES, (seed + 1) * LAYING_TRIES):
        route = finish(choose_route(game.position, kind.style, LAYING, attempt))
        if route not in seen and is_tidy((laid := game.play(route)).position, kind):
            yield laid
        seen.add(route)


def is_tidy(position: Position, kind: Kind) -> bool:
    """Whether each band touches enough pegs, and no two lie side by side between the same two."""
    runs = [
        frozenset((first.peg, second.peg))
        for band in position.bands
        for first, second in pairwise(band.route.contacts)
    ]
    fewest = min(len(band.touched) for band in position.bands)
    return fewest >= kind.fewest_touched and len(runs) == len(set(runs))


def is_even(position: Position) -> bool:
    """Whether a search of three plies finds the players about level."""
    state = state_of(position)
    search = Search(state, steps(state), UNLIMITED)
    finish(search.run(max_depth=3))
    return abs(chance_of(search.score) - 0.5) <= SCREEN


def score(position: Position, seeds: range) -> float:
    return sum(play(position, Random(seed)) for seed in seeds)


def play(position: Position, random: Random) -> float:
    """Player 1's points from one game of two-ply players, who each overlook some moves."""
    state, plies = state_of(position), 0
    while not verdict(state) and (moves := steps(state)):
        overlooked = int(OVERLOOKED * len(moves))
        search = Search(state, random.sample(moves, len(moves) - overlooked), UNLIMITED)
        finish(search.run(max_depth=2))
        state, plies = after(state, *search.best), plies + 1
    return (1 + (-verdict(state) if plies % 2 else verdict(state))) / 2


def file_text(fair: list[Trial]) -> str:
    return "".join(
        f"{t.link} {t.kind} {t.points:g}/{t.games} {t.fresh_points:g}/{t.games}\n" for t in fair
    )


if __name__ == "__main__":
    main()
