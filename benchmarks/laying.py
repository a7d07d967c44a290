"""How hard are the top level's bands to free? `python -m benchmarks.laying [--against REV]`

They meet random bands of full length, or those of another commit's top level. The same cheap
player moves for both sides, and each set of pegs is used with the layers swapped.
"""

import sys
from argparse import ArgumentParser
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from random import Random
from statistics import mean
from subprocess import PIPE, Popen

from training.selfplay import play_out

from benchmarks import ROOT
from benchmarks.journal import points, wilson
from benchmarks.revision import exported
from force_core import Contact, Game, IllegalAction, Route, read_link, write_link
from force_core.engine import think
from force_core.engine.search_task import Budget, finish
from force_core.engine.setup.tangents import Place, find_tangents
from force_core.rules.position import Phase
from force_core.rules.variant import CLASSIC

MOVING = Budget(nodes=300)
FULL_LENGTH = CLASSIC.stretch[0] - 2

Layer = Callable[[Game, int], Game]
"""From a game and a seed, to that game with one more band."""


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--against", metavar="REV", help="the commit that lays the other bands")
    parser.add_argument("--pairs", type=int, default=25, help="sets of pegs, each played twice")
    parser.add_argument("--nodes", type=int, default=60_000, help="for a band")
    parser.add_argument("--seed", type=int, default=1000, help="of the first set of pegs")
    options = parser.parse_args()
    seconds: dict[str, list[float]] = {"This tree": []}
    scores: list[float] = []
    with ExitStack() as stack:
        ours = stack.enter_context(top_level(ROOT, options.nodes, seconds["This tree"]))
        theirs: Layer = with_random_band
        if options.against:
            project = stack.enter_context(exported(options.against))
            times = seconds[options.against] = []
            theirs = stack.enter_context(top_level(project, options.nodes, times))
        for seed in range(options.seed, options.seed + options.pairs):
            scores += play(seed, ours, theirs), 1 - play(seed, theirs, ours)
            print(f"{sum(scores):g} of {len(scores)}", end="\r", file=sys.stderr)
    low, high = wilson(mean(scores), len(scores))
    print(f"This tree's bands score {sum(scores):g} of {len(scores)} ({low:.1%} to {high:.1%}).")
    for name, times in seconds.items():
        print(f"{name} lays a band in {mean(times):.3f} s.")


def play(seed: int, first: Layer, second: Layer) -> float:
    """What player 1, who lays with `first`, gets from one game."""
    game = Game()
    while game.position.phase is Phase.PEGS:
        game = game.play(finish(think(game.position, seed=seed)))
    while game.position.phase is Phase.BANDS:
        game = (first if game.position.turn == 1 else second)(game, seed)
    outcome = game.play_all(play_out(game.position, MOVING, seed)).position.outcome
    assert outcome
    return points(outcome.winner, 1)


@contextmanager
def top_level(project: Path, nodes: int, seconds: list[float]) -> Iterator[Layer]:
    """The top level of `project`, in a process of its own. Each band's time joins `seconds`."""
    script = ROOT / "benchmarks" / "band_server.py"
    command = [sys.executable, "-I", "-S", str(script), str(project / "src"), str(nodes)]
    with Popen(command, stdin=PIPE, stdout=PIPE, text=True) as server:

        def lay(game: Game, seed: int) -> Game:
            assert server.stdout
            print(write_link(game), seed, file=server.stdin, flush=True)
            if not (answer := server.stdout.readline()):
                sys.exit(f"The engine in {project} laid no band.")
            link, taken = answer.split()
            seconds.append(float(taken))
            return read_link(link)

        yield lay


def with_random_band(game: Game, seed: int) -> Game:
    """Wander from peg to peg, starting again until that gives a legal band of full length."""
    position, random = game.position, Random(f"{seed} {len(game.actions)}")
    edge = position.next_band_edge
    starts, ends = map(position.board.notches_on, (edge, edge.opposite))
    tangents = finish(find_tangents(position, starts, ()))
    while True:
        start, end = random.choice(starts), random.choice(ends)
        place: Place = start
        contacts: list[Contact] = []
        for _ in range(random.randint(3, 9)):
            place = random.choice(list(tangents[place]))
            assert isinstance(place, Contact)
            contacts.append(place)
        try:
            laid = game.play(Route(start, tuple(contacts), end))
        except IllegalAction:
            continue
        if laid.position.bands[-1].length >= FULL_LENGTH:
            return laid


if __name__ == "__main__":
    main()
