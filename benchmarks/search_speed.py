"""Positions a second: the real search, from empty caches, beside plain `Position.after`.

It needs only the standard library, because `benchmarks.engine` runs it in Pyodide too.
"""

import argparse
import subprocess
import sys
from collections.abc import Callable
from itertools import islice
from pathlib import Path
from random import Random
from time import process_time

from benchmarks import ROOT
from benchmarks.openings import opening
from benchmarks.revision import add_against_option, exported, in_turn
from force_core.engine.fast.states import move_of, state_of, steps
from force_core.engine.search.alphabeta import Search
from force_core.engine.search.solver import Solver
from force_core.engine.search_task import Budget, finish
from force_core.rules.position import Position
from force_core.setups import setup_links

PLAIN_SAMPLE = 200


def plain(position: Position, random: Random) -> int:
    """Visit positions two plies on by the plain rules, with no evaluation, and count them."""
    count = 0
    for move in random.sample(position.legal_moves, len(position.legal_moves)):
        child = position.after(move)
        count += 1
        for reply in islice(child.legal_moves, PLAIN_SAMPLE - count):
            _ = child.after(reply).outcome
            count += 1
        if count >= PLAIN_SAMPLE:
            break
    return count


def measure(games: int, seconds: float, clock: Callable[[], float] = process_time) -> None:
    """Play whole games, timing both ways in each position."""
    random = Random(0)
    searched = visited = 0
    search_time = plain_time = longest_solve = 0.0
    for game in range(games):
        position = opening(f"speed {game}")
        while position.legal_moves:
            start, state = clock(), state_of(position)
            search = Search(state, steps(state), Budget(seconds, clock=clock))
            finish(Solver().shortest_win(state, 3))
            longest_solve = max(longest_solve, clock() - start)
            finish(search.run())
            middle = clock()
            visited += plain(position, random)
            plain_time += clock() - middle
            search_time += middle - start
            searched += search.nodes
            position = position.after(move_of(state, search.best))
    fast, slow = searched / search_time, visited / plain_time
    print(f"search {fast:,.0f}/s, plain {slow:,.0f}/s, ratio {fast / slow:.1f}")
    print(f"longest check for a win in three: {longest_solve:.2f} s")


def timed_game(project: Path, link: str, nodes: int) -> tuple[int, float]:
    """The positions searched and the seconds taken, in a new process with `project`'s engine."""
    script = ROOT / "benchmarks" / "timed_game.py"
    command = [sys.executable, "-I", "-S", str(script), str(project / "src"), link, str(nodes)]
    searched, seconds = subprocess.check_output(command, text=True).split()
    return int(searched), float(seconds)


def compare(revision: str, games: int, nodes: int) -> None:
    """Both engines play the same quick starts. With fixed nodes, equal engines do equal work."""
    links = Random(0).choices(setup_links(), k=games)
    with exported(revision) as other:
        results: dict[Path, list[tuple[int, float]]] = {ROOT: [], other: []}
        for turn, link in enumerate(links):
            for project in in_turn(list(results), turn):
                results[project].append(timed_game(project, link, nodes))
    speeds = []
    for name, timed in zip(("This tree", revision), results.values(), strict=True):
        searched, seconds = map(sum, zip(*timed, strict=True))
        speeds.append(searched / seconds)
        print(f"{name:<16}{speeds[-1]:,.0f} positions/s ({searched:,} in {seconds:.1f} s)")
    print(f"{'Ratio':<16}{speeds[0] / speeds[1]:.3f} (above 1 is faster)")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add_against_option(parser)
    parser.add_argument("--games", type=int, default=10, choices=range(1, 1000), metavar="N")
    parser.add_argument("--nodes", type=int, default=10_000, help="for a move, with --against")
    options = parser.parse_args()
    if options.against:
        compare(options.against, options.games, options.nodes)
    else:
        measure(options.games, seconds=0.5)


if __name__ == "__main__":
    main()
