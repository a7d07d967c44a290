"""The player's rating, worked out from their results."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from force_core.rating import Rating
from force_page.store.results import LadderResult

FIRST_RATING = Rating(1000)
"""Near the foot of the ladder, so that a newcomer's first wins raise it."""
_OPPONENT_DEVIATION = 60


class Step(NamedTuple):
    before: Rating
    after: Rating

    @property
    def change(self) -> int:
        """Between the figures that the player sees."""
        return round(self.after.value) - round(self.before.value)


def rating_steps(results: Mapping[str, LadderResult]) -> dict[str, Step]:
    """What each rated game did, by its id and in the order of `results`."""
    steps, rating = {}, FIRST_RATING
    for result_id, result in results.items():
        if not result.unrated:
            steps[result_id] = Step(rating, rating := _after(rating, result.rating, result.score))
    return steps


@lru_cache(maxsize=4096)
def _after(rating: Rating, opponent: int, score: float) -> Rating:
    return rating.after(Rating(opponent, _OPPONENT_DEVIATION), score)
