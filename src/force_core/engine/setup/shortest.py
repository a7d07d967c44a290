"""The shortest band that can be laid next, which decides whether any can."""

from heapq import heappop, heappush
from itertools import count
from math import dist

from force_core.engine.search_task import SearchTask
from force_core.engine.setup.tangents import Place, find_tangents, free_notches
from force_core.geometry import PEG_RADIUS, TOLERANCE, Contact
from force_core.geometry.runs import bend_between
from force_core.rules.actions import Route
from force_core.rules.position import Phase, Position, opponent


def shortest_route(position: Position) -> SearchTask[Route | None]:
    """The shortest route that touches a peg, or `None` if it is too long or no band is due.

    This is an A* search over runs rather than places: a bend's length depends on the run before.
    """
    if position.phase is not Phase.BANDS:
        return None
    starts, ends = free_notches(position)
    tangents = yield from find_tangents(position, starts, ends)
    limit = position.variant.longest_band(opponent(position.turn)) + TOLERANCE
    notches = position.board.notches
    to_go = {
        peg: min(dist(peg, notches[end]) for end in ends) - PEG_RADIUS for peg in position.pegs
    }
    order = count()  # Breaks ties, since places cannot be compared.
    queue: list[tuple[float, int, float, float, tuple[Place, ...]]] = [
        (0.0, next(order), 0.0, 0.0, (start,)) for start in starts
    ]
    seen = set()
    while queue:
        _, _, length, arriving, path = heappop(queue)
        first, last = path[0], path[-1]
        if len(path) > 1 and isinstance(first, int) and isinstance(last, int):
            return Route(first, tuple(place for place in path if isinstance(place, Contact)), last)
        if path[-2:] in seen:
            continue
        seen.add(path[-2:])
        for place, run in tangents[last].items():
            bend = 0.0 if isinstance(last, int) else bend_between(arriving, run.heading, last.side)
            further = length + PEG_RADIUS * bend + run.length
            least = further + (0.0 if isinstance(place, int) else to_go[place.peg])
            if least <= limit:
                heappush(queue, (least, next(order), further, run.heading, (*path, place)))
        yield
    return None
