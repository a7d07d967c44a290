"""Do the top level's bands beat random ones of full length? `python -m benchmarks.laying`

The same cheap player moves for both sides, and each set of pegs is used with the layers swapped.
"""

from argparse import ArgumentParser
from random import Random
from statistics import mean

from benchmarks.matches import wilson
from force_core import Contact, IllegalAction, Position, Route
from force_core.engine import think
from force_core.engine.search.selfplay import play_out
from force_core.engine.setup.tangents import Place, find_tangents
from force_core.engine.thought import Budget, finish
from force_core.rules.position import Phase
from force_core.rules.variant import CLASSIC

LAYING = Budget(nodes=30_000)
MOVING = Budget(nodes=300)
FULL_LENGTH = CLASSIC.stretch[0] - 2


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--pairs", type=int, default=25, help="sets of pegs, each played twice")
    pairs = parser.parse_args().pairs
    scores = [points(seed, searcher) for seed in range(pairs) for searcher in (1, 2)]
    low, high = wilson(mean(scores), len(scores))
    print(f"The searched bands score {sum(scores):g} of {len(scores)} ({low:.0%} to {high:.0%}).")


def points(seed: int, searcher: int) -> float:
    """What the player who searches for bands gets from one game."""
    position, random = Position(), Random(seed)
    while position.phase in (Phase.PEGS, Phase.BANDS):
        if position.phase is Phase.BANDS and position.turn != searcher:
            position = with_random_band(position, random)
        else:
            position = position.after(finish(think(position, 5, LAYING, seed)))
    for move in play_out(position, MOVING, seed):
        position = position.after(move)
    assert position.outcome
    return 0.5 if position.outcome.winner is None else float(position.outcome.winner == searcher)


def with_random_band(position: Position, random: Random) -> Position:
    """Wander from peg to peg, starting again until that gives a legal band of full length."""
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
            laid = position.after(Route(start, tuple(contacts), end))
        except IllegalAction:
            continue
        if laid.bands[-1].length >= FULL_LENGTH:
            return laid


if __name__ == "__main__":
    main()
