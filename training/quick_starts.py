"""Find fair quick starts (`find`), and try the list on fresh seeds with the real engine (`check`).

docs/training.md gives the method. Results are kept in .cache/ as they come, so it can be stopped
and run again. Delete those files after changing any setting or the engine.
"""

import json
from argparse import ArgumentParser
from collections.abc import Iterator
from itertools import count, islice
from math import sqrt
from pathlib import Path
from random import Random
from statistics import fmean
from typing import Any, NamedTuple

from force_core import Game, Placement, Position, read_link, write_link
from force_core.engine import think
from force_core.engine.fast.states import state_of
from force_core.engine.search.evaluation import chance_of, evaluate
from force_core.engine.search_task import Budget, finish
from force_core.engine.setup.laying import Style
from force_core.rules.actions import Action
from force_core.rules.race import pegs_to_clear
from force_core.rules.variant import BAND_COUNT, CLASSIC
from force_core.setups import setup_links
from training import CACHE, DATA
from training.fast_games import Player, native_network, play_from
from training.selfplay import play_out
from training.tidy_setups import LAYING, Kind, is_tidy, with_tidy_band

KINDS = (
    Kind("short", 3, Style(14, pegs=5, plain=True, rounds=((1, 2),)), 3, most_bands_on_a_peg=2),
    Kind("long", 5, Style(18, pegs=8, plain=True, rounds=((1, 2),)), 4, most_bands_on_a_peg=3),
)
FEWEST_TO_CLEAR = 5
SCREEN = 0.2
VARIATIONS = 60


class Strength(NamedTuple):
    nodes: int
    games: int
    margin: float
    """How far from a half the first player's score may be."""
    is_native: bool = True


STRENGTHS = (
    Strength(300, 24, 0.21),
    Strength(2000, 30, 0.17),
    Strength(6000, 6, 0.34),
    Strength(1500, 30, 0.2),
    Strength(2000, 6, 0.34, is_native=False),
)
GAMES_IN_CHECK = 6
_FIRST_FRESH_SEED = 100_000


class Trial(NamedTuple):
    """A set-up, and the first player's points at each strength that it has passed."""

    link: str
    kind: str
    points: tuple[float, ...]

    def __str__(self) -> str:
        scores = (f"{p:g}/{s.games}" for p, s in zip(self.points, STRENGTHS, strict=True))
        return " ".join((self.link, self.kind, *scores))


def candidates(kind: Kind, seed: int) -> Iterator[Game]:
    """Set-ups that look even. They share their bands, and differ in the untouched pegs."""
    game, random = Game(), Random(seed)
    for _ in range(CLASSIC.pegs):
        game = game.play(finish(think(game.position, kind.level, LAYING, seed)))
    for _ in range(BAND_COUNT):
        if not (laid := next(with_tidy_band(game, kind, seed), None)):
            return
        game = laid
    loose = sorted(game.position.pegs - game.position.holding(1) - game.position.holding(2))
    for _ in range(VARIATIONS if loose else 1):
        if is_candidate(game.position, kind):
            yield game
        if loose:
            index, hole = (
                random.randrange(len(loose)),
                random.choice(sorted(game.position.open_holes)),
            )
            moved: dict[Action, Action] = {Placement(loose[index]): Placement(hole)}
            game = Game().play_all(moved.get(action, action) for action in game.actions)
            loose[index] = hole


def is_candidate(position: Position, kind: Kind) -> bool:
    is_long_enough = min(pegs_to_clear(position, player) for player in (1, 2)) >= FEWEST_TO_CLEAR
    is_even = abs(chance_of(evaluate(state_of(position))) - 0.5) <= SCREEN
    return is_tidy(position, kind) and is_long_enough and is_even


def fair_points(position: Position, strength: Strength) -> float | None:
    """The first player's points, or `None` as soon as they are plainly outside the margin."""
    player, points = Player(native_network(), strength.nodes), 0.0
    for played in range(1, strength.games + 1):
        seed = strength.nodes + played
        if strength.is_native:
            points += play_from(position, player, seed)
        else:
            points += _real_game(position, strength.nodes, seed)
        doubt = 0.65 * sqrt(1 / played - 1 / strength.games)
        if abs(points / played - 0.5) > strength.margin + doubt + 1e-9:
            return None
    return points


def vetted(trial: Trial) -> Trial | None:
    """`trial` after the strengths that it has not yet been played at, if it passes them all."""
    position = read_link(trial.link).position
    for strength in STRENGTHS[len(trial.points) :]:
        if (points := fair_points(position, strength)) is None:
            return None
        trial = trial._replace(points=(*trial.points, points))
    return trial


def first_fair(kind: Kind, seed: int) -> Trial | None:
    links = (write_link(game).removeprefix("#") for game in candidates(kind, seed))
    return next(filter(None, (vetted(Trial(link, kind.name, ())) for link in links)), None)


def fair_trials(kind: Kind) -> Iterator[Trial]:
    journal = CACHE / f"quick-starts-{kind.name}.jsonl"
    known = _read(journal)
    for seed in count():
        if seed < len(known):
            trial = known[seed] and Trial(*known[seed])
        else:
            _append(journal, trial := first_fair(kind, seed))
            print(f"{kind.name} {seed}: {trial or 'no fair set-up'}", flush=True)
        if trial:
            yield trial


def check(nodes: int, half: int | None) -> None:
    journal = CACHE / f"quick-starts-check-{nodes}.jsonl"
    links = setup_links()
    for number, link in enumerate(links):
        if half in (None, number % 2 + 1) and link not in dict(_read(journal)):
            first = _FIRST_FRESH_SEED + GAMES_IN_CHECK * number
            position, seeds = read_link(link).position, range(first, first + GAMES_IN_CHECK)
            _append(journal, [link, sum(_real_game(position, nodes, seed) for seed in seeds)])
            print(f"{number + 1} of {len(links)}", flush=True)
    points = [points for link, points in dict(_read(journal)).items() if link in links]
    sweeps = sum(each in (0, GAMES_IN_CHECK) for each in points)
    share = fmean(points) / GAMES_IN_CHECK
    print(f"The first player scores {share:.1%}, and {sweeps} of {len(points)} set-ups go 6–0.")


def _real_game(position: Position, nodes: int, seed: int) -> float:
    """The first player's points."""
    for move in play_out(position, Budget(nodes=nodes), seed):
        position = position.after(move)
    winner = position.outcome and position.outcome.winner
    return float(winner == 1) if winner else 0.5


def _read(journal: Path) -> list[Any]:
    return list(map(json.loads, journal.read_text().splitlines())) if journal.exists() else []


def _append(journal: Path, entry: object) -> None:
    CACHE.mkdir(parents=True, exist_ok=True)
    with journal.open("a") as file:
        print(json.dumps(entry), file=file)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    finding, checking = map(commands.add_parser, ("find", "check"))
    finding.add_argument("--each", type=int, default=30, help="set-ups of each kind")
    checking.add_argument("--nodes", type=int, default=2000)
    for command in finding, checking:
        command.add_argument("--half", type=int, choices=(1, 2), help="leave the rest to another")
    options = parser.parse_args()
    if options.command == "check":
        check(options.nodes, options.half)
        return
    kinds = [KINDS[options.half - 1]] if options.half else KINDS
    trials = [trial for kind in kinds for trial in islice(fair_trials(kind), options.each)]
    if not options.half:
        (DATA / "quick_starts.txt").write_text("".join(f"{trial}\n" for trial in trials))


if __name__ == "__main__":
    main()
