"""A good band for a player who asks, unless their own is as good."""

from math import dist

from force_core.engine import LEVELS, lay_band
from force_core.engine.search_task import Budget, SearchTask
from force_core.engine.setup.band_scoring import TUNED, BandScorer, held_by
from force_core.rules.actions import Route
from force_core.rules.position import Position


def better_band(
    position: Position, draft: Route | None, budget: Budget
) -> SearchTask[Route | None]:
    """The top level's band, or `None` if the legal route `draft` scores at least as much."""
    route = yield from lay_band(position, LEVELS[-1], budget, seed=0)
    if draft and tuned_score(position, draft) >= tuned_score(position, route):
        return None
    return route


def tuned_score(position: Position, route: Route) -> float:
    band = position.next_band_along(route)
    scorer = BandScorer(position, TUNED[position.next_band_index], len(position.pegs))
    held = held_by([band])
    score, _ = scorer.between(band.route.start, band.route.end)(held.zone, held.touched)
    return score + scorer.per_slack * (band.length - dist(band.shape.start, band.shape.end))
