"""Writes the tangles that ship: python scripts/mine_tangles.py. docs/training.md gives the method.

Each candidate has its own seed, so the same file comes out every time.
"""

from itertools import count, pairwise
from math import log2
from pathlib import Path
from random import Random

from force_core import Game, Placement, Position, Route, Variant
from force_core.engine.search_task import finish
from force_core.engine.setup.best_band import BandSearch
from force_core.engine.setup.tangents import find_tangents, free_notches
from force_core.geometry import TOLERANCE, Contact
from force_core.rules.band import Band
from force_core.rules.position import opponent
from force_core.rules.race import is_in_the_way
from force_core.tangles import Entry, Tangle

FILE = Path(__file__).parents[1] / "src/force_core/data/tangles.txt"
RULES = (8, 13), (8, 14), (10, 13), (10, 14), (12, 13), (12, 14)
"""Pegs and stretch."""
COUNT = 126
MOST_PLAIN = 45
"""How many may be solved with no trick."""
LEAST_GAP = 2
CORNER_NOTCHES = {1, 8, 17, 24}


def random_pegs(seed: int) -> Game:
    random = Random(seed)
    pegs, stretch = random.choice(RULES)
    variant = Variant(pegs=pegs, stretch=(stretch, stretch))
    holes = sorted(random.sample(variant.board.holes, pegs))
    return Game.of(variant).play_all(map(Placement, holes))


def lazy_count(position: Position) -> int:
    """The most pegs in the way of a first band that is hooked round one peg, with no coil."""
    starts, ends = free_notches(position)
    tangents = finish(find_tangents(position, starts, ends))
    bands = (
        Band(opponent(position.turn), Route(start, (contact,), end), position.board)
        for start in starts
        for contact in tangents[start]
        for end in ends
        if isinstance(contact, Contact) and end in tangents[contact]
    )
    return max(
        sum(is_in_the_way(peg, band) for peg in position.pegs)
        for band in bands
        if band.length <= position.next_band_limit + TOLERANCE
    )


def tricks(position: Position, route: Route) -> int:
    """How a band departs from a plain sweep between two corners.

    It counts coils, changes of side, ends away from a corner, and pegs on the straight line.
    """
    line = Band(opponent(position.turn), route, position.board).straightened.covered
    return (
        sum(contact.turns for contact in route.contacts)
        + sum(a.side != b.side for a, b in pairwise(route.contacts))
        + len({route.start, route.end} - CORNER_NOTCHES)
        + len(line & position.pegs)
    )


def measured(game: Game) -> tuple[Entry, int] | None:
    """The tangle and the fewest tricks that solve it, unless a lazy band does nearly as well."""
    position = game.position
    search, lazy = finish(BandSearch.of(position)), lazy_count(position)
    for best in range(len(position.pegs), lazy + LEAST_GAP - 1, -1):
        if routes := list(filter(None, search.routes(best))):
            fewest, _, plainest = min((tricks(position, r), len(r.contacts), r) for r in routes)
            starts, ends = free_notches(position)
            rarity = log2(len(starts) * len(ends) / len({(r.start, r.end) for r in routes}))
            difficulty = round(10 * (best - lazy + fewest + rarity))
            return Entry(Tangle(game, best, plainest).link, difficulty), fewest
    return None


def mine() -> list[Entry]:
    entries: list[Entry] = []
    plain = 0
    for entry, fewest in filter(None, map(measured, map(random_pegs, count()))):
        plain += not fewest
        if fewest or plain <= MOST_PLAIN:
            entries.append(entry)
            print(f"{len(entries)} of {COUNT}: difficulty {entry.difficulty}", flush=True)
        if len(entries) == COUNT:
            break
    Random(0).shuffle(entries)  # The plain ones come first, and the file's order is the daily rota.
    return entries


if __name__ == "__main__":
    FILE.write_text("".join(f"{link} {score}\n" for link, score in mine()), newline="\n")
