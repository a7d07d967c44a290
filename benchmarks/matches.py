"""Matches between the computer's levels and other players, each set-up played from both sides."""

import argparse
from pathlib import Path
from random import Random
from time import process_time

from benchmarks import ROOT
from benchmarks.baseline import baseline_move
from benchmarks.journal import Journal, Result, points, scores_by_pairing, wilson
from benchmarks.openings import opening
from force_core.engine import think
from force_core.engine.search_task import Budget, finish
from force_core.rules.actions import Move
from force_core.rules.position import Position

TARGETS = {
    "5:baseline": 65,
    "2:1": 60,
    "3:2": 60,
    "4:3": 60,
    "5:4": 60,
    "5:random": 98,
    "5:mcts": 85,
}


def move_by(player: str, position: Position, seconds: float, random: Random) -> Move:
    if len(position.legal_moves) == 1 or player == "random":
        return random.choice(position.legal_moves)
    if player == "baseline":
        return baseline_move(position, random)
    seed = random.getrandbits(32)
    if player == "mcts":
        from benchmarks.spiel import mcts_move

        return mcts_move(position, seconds, seed)
    # Processor time, so that a busy machine weakens nobody.
    move = finish(think(position, int(player), Budget(seconds, clock=process_time), seed))
    assert isinstance(move, Move)
    return move


def play(pairing: str, setup: int, side: int, seconds: float, seed: str) -> Result:
    first, second = pairing.split(":")
    position, random = opening(f"{seed} {setup}"), Random(f"{seed} {setup} {side}")
    moves = []
    while not (outcome := position.outcome):
        moves.append(move_by(first if position.turn == side else second, position, seconds, random))
        position = position.after(moves[-1])
    return Result(pairing, setup, side, points(outcome.winner, side), " ".join(map(str, moves)))


def print_table(results: list[Result]) -> None:
    print("| level | against | games | score | 95% interval | target |")
    print("| --- | --- | --- | --- | --- | --- |")
    for pairing, games in scores_by_pairing(results).items():
        score = sum(games) / len(games)
        low, high = wilson(score, len(games))
        target = f"{TARGETS[pairing]}%" if pairing in TARGETS else ""
        figures = str(len(games)), f"{score:.1%}", f"{100 * low:.1f}–{high:.1%}", target
        print("|", " | ".join((*pairing.split(":"), *figures)), "|")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pairings", nargs="*", default=list(TARGETS), help="such as 5:baseline")
    parser.add_argument("--setups", type=int, default=100, help="two games are played on each")
    parser.add_argument("--seconds", type=float, default=0.5)
    parser.add_argument("--seed", default="match")
    parser.add_argument("--results", type=Path, default=ROOT / ".cache" / "matches.jsonl")
    parser.add_argument("--side", type=int, choices=(1, 2), help="play only this half of the games")
    parser.add_argument("--table", action="store_true", help="only print the results so far")
    options = parser.parse_args()
    journal = Journal(options.results)
    for pairing in [] if options.table else options.pairings:
        for setup in range(options.setups):
            for side in [options.side] if options.side else [1, 2]:
                if not journal.has(pairing, setup, side):
                    journal.add(play(pairing, setup, side, options.seconds, options.seed))
    print_table(journal.results())


if __name__ == "__main__":
    main()
