"""The top level against another commit's at equal time, each set-up played from both sides.

Games are appended to a file as they end, so a run can be stopped, resumed or shared out.
"""

import json
import sys
from argparse import ArgumentParser
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from subprocess import PIPE, Popen

from benchmarks import ROOT
from benchmarks.matches import Result, print_table, read
from benchmarks.openings import opening_game
from benchmarks.revision import exported
from force_core import Game, parse_action, write_link
from force_core.engine.fast.states import state_of
from force_core.engine.search.evaluation import evaluate

EVEN = 0.6
"""In log-odds: a chance from 35 to 65%."""


@contextmanager
def engine(tree: Path, seconds: float) -> Iterator[Popen[str]]:
    script = Path(__file__).with_name("engine_process.py")
    # -I -S keep out the working tree, which is installed in this environment.
    command = [sys.executable, "-I", "-S", str(script), str(tree / "src"), str(seconds)]
    with Popen(command, stdin=PIPE, stdout=PIPE, text=True) as process:
        yield process


def set_up(seed: str, must_be_even: bool) -> Game:
    """Most random set-ups decide the game by themselves, which draws any score towards a half."""
    games = (opening_game(f"{seed} {attempt}") for attempt in count())
    return next(g for g in games if not must_be_even or abs(evaluate(state_of(g.position))) <= EVEN)


def played_out(game: Game, players: Sequence[Popen[str]]) -> Game:
    while moves := game.position.legal_moves:
        process = players[game.position.turn - 1]
        assert process.stdin is not None
        assert process.stdout is not None
        if len(moves) > 1:
            print(write_link(game), file=process.stdin, flush=True)
        game = game.play(parse_action(process.stdout.readline()) if len(moves) > 1 else moves[0])
    return game


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--against", metavar="REV", required=True)
    parser.add_argument("--setups", type=int, default=200, help="two games are played on each")
    parser.add_argument("--seconds", type=float, default=0.05)
    parser.add_argument("--seed", default="strength")
    parser.add_argument("--results", type=Path, default=ROOT / ".cache" / "strength.jsonl")
    parser.add_argument("--side", type=int, choices=(1, 2), help="play only this half of the games")
    parser.add_argument("--even", action="store_true", help="only set-ups that look even")
    options = parser.parse_args()
    pairing = f"5:{options.against} at {options.seconds} s" + (", even" if options.even else "")
    options.results.parent.mkdir(parents=True, exist_ok=True)
    done = {result[:3] for result in read(options.results)}
    with (
        exported(options.against) as other,
        engine(ROOT, options.seconds) as ours,
        engine(other, options.seconds) as theirs,
    ):
        for setup in range(options.setups):
            for side in [options.side] if options.side else [1, 2]:
                if (pairing, setup, side) in done:
                    continue
                start = set_up(f"{options.seed} {setup}", options.even)
                game = played_out(start, (ours, theirs) if side == 1 else (theirs, ours))
                winner = game.position.outcome and game.position.outcome.winner
                moves = " ".join(map(str, game.actions[game.setup_length :]))
                result = Result(
                    pairing, setup, side, float(winner == side) if winner else 0.5, moves
                )
                with options.results.open("a") as file:
                    file.write(json.dumps(result) + "\n")
            print(f"{setup + 1} of {options.setups} set-ups", end="\r", file=sys.stderr)
    print_table(read(options.results))


if __name__ == "__main__":
    main()
