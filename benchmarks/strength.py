"""The top level against another commit's at equal time, each set-up played from both sides."""

import sys
from argparse import ArgumentParser
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from subprocess import PIPE, Popen

from benchmarks import ROOT
from benchmarks.journal import Journal, Result, points
from benchmarks.matches import print_table
from benchmarks.openings import opening_game
from benchmarks.revision import exported
from force_core import Game, parse_action, write_link

EVEN = 0.6
"""In log-odds: a chance from 35 to 65%."""

Engine = Callable[[str, Game], str]
"""It answers the questions that `engine_process.py` takes."""


@contextmanager
def engine(tree: Path, seconds: float) -> Iterator[Engine]:
    script = Path(__file__).with_name("engine_process.py")
    # -I -S keep out the working tree, which is installed in this environment.
    command = [sys.executable, "-I", "-S", str(script), str(tree / "src"), str(seconds)]
    with Popen(command, stdin=PIPE, stdout=PIPE, text=True) as process:

        def ask(question: str, game: Game) -> str:
            assert process.stdout
            print(question, write_link(game), file=process.stdin, flush=True)
            return process.stdout.readline() or sys.exit(f"The engine in {tree} has stopped.")

        yield ask


def set_up(seed: str, judge: Engine | None) -> Game:
    """Most random set-ups decide the game by themselves. A `judge` keeps one that looks even."""
    games = (opening_game(f"{seed} {attempt}") for attempt in count())
    return next(game for game in games if not judge or abs(float(judge("evaluate", game))) <= EVEN)


def played_out(game: Game, players: Sequence[Engine]) -> Game:
    while moves := game.position.legal_moves:
        ask = players[game.position.turn - 1]
        game = game.play(parse_action(ask("move", game)) if len(moves) > 1 else moves[0])
    return game


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--against", metavar="REV", required=True)
    parser.add_argument("--setups", type=int, default=200, help="two games are played on each")
    parser.add_argument("--seconds", type=float, default=0.05)
    parser.add_argument("--seed", default="strength")
    parser.add_argument("--results", type=Path, default=ROOT / ".cache" / "strength.jsonl")
    parser.add_argument("--side", type=int, choices=(1, 2), help="play only this half of the games")
    parser.add_argument(
        "--even",
        nargs="?",
        const="ours",
        choices=("ours", "theirs"),
        help="only set-ups that look even to this evaluation (default: ours)",
    )
    options = parser.parse_args()
    pairing = f"5:{options.against} at {options.seconds} s"
    pairing += f", even to {options.even}" if options.even else ""
    journal = Journal(options.results)
    with (
        exported(options.against) as other,
        engine(ROOT, options.seconds) as ours,
        engine(other, options.seconds) as theirs,
    ):
        judge = {"ours": ours, "theirs": theirs}.get(options.even)
        for setup in range(options.setups):
            for side in [options.side] if options.side else [1, 2]:
                if journal.has(pairing, setup, side):
                    continue
                start = set_up(f"{options.seed} {setup}", judge)
                game = played_out(start, (ours, theirs) if side == 1 else (theirs, ours))
                assert game.position.outcome
                score = points(game.position.outcome.winner, side)
                moves = " ".join(map(str, game.actions[game.setup_length :]))
                journal.add(Result(pairing, setup, side, score, moves))
            print(f"{setup + 1} of {options.setups} set-ups", end="\r", file=sys.stderr)
    print_table(journal.results())


if __name__ == "__main__":
    main()
