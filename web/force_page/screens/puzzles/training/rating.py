"""The puzzle rating, worked out from the stored results."""

from collections.abc import Iterable, Iterator

from force_core.rating import Rating
from force_page.store.training import TrainingResult

FIRST_RATING = Rating(1200, 200)
"""Low and fairly sure, so that the first puzzles are easy and one miss is no disaster."""
_PUZZLE_DEVIATION = 100
"""A puzzle's rating is an estimate too."""


def rating_of(results: Iterable[TrainingResult]) -> Rating:
    return [FIRST_RATING, *(after for _, _, after in rating_changes(results))][-1]


def rating_changes(
    results: Iterable[TrainingResult],
) -> Iterator[tuple[TrainingResult, Rating, Rating]]:
    """Each result that counts, with the rating before and after it.

    Two devices may each have rated a first attempt at one puzzle. Only the earlier counts.
    """
    rating, counted = FIRST_RATING, set()
    for result in results:
        if result.puzzle_rating is not None and result.link not in counted:
            counted.add(result.link)
            puzzle = Rating(result.puzzle_rating, _PUZZLE_DEVIATION)
            before, rating = rating, rating.after(puzzle, float(result.is_clean))
            yield result, before, rating
