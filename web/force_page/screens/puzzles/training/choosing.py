"""Which puzzle training offers next."""

from collections.abc import Container, Sequence

from force_core.puzzles import Entry
from force_page.screens.puzzles.training.rating import rating_of
from force_page.store.training import TrainingResult

PUZZLES_BEFORE_RETURN = 3


def next_puzzle(
    pool: Sequence[Entry], results: Sequence[TrainingResult], solved: Container[str], today: int
) -> Entry:
    """A missed puzzle that is due, or a new one that fits, or else one met long ago.

    Nothing is random, so asking again is no way round a hard puzzle.
    """
    latest = {result.link: place for place, result in enumerate(results)}
    oldest_first = sorted(pool, key=lambda entry: latest.get(entry.link, -1))
    new = [entry for entry in pool if entry.link not in latest and entry.link not in solved]
    due = _due(results, today)
    # Misses take turns with new puzzles, so that a bad day does not fill the next one.
    was_return = bool(results) and any(r.link == results[-1].link for r in results[:-1])
    if not (new and was_return) and (missed := [e for e in oldest_first if e.link in due]):
        return missed[0]
    if not new:
        return oldest_first[0]
    # The less sure the rating, the further below it: a beginner starts with easy ones.
    rating = rating_of(results)
    return min(new, key=lambda entry: abs(entry.rating - (rating.value - rating.deviation)))


def _due(results: Sequence[TrainingResult], today: int) -> set[str]:
    """A first miss returns after a few other puzzles. Any miss returns on another day."""
    due: set[str] = set()
    met: set[str] = set()
    for place, result in enumerate(results):
        has_waited = result.link not in met and len(results) - place > PUZZLES_BEFORE_RETURN
        met.add(result.link)
        due.discard(result.link)
        if not result.is_clean and (has_waited or result.day < today):
            due.add(result.link)
    return due
