"""Which day a puzzle belongs to."""

from functools import cache

from force_core.puzzles import ROTA_DAYS, daily


def latest_day(link: str, today: int) -> int | None:
    """The last day, up to `today`, that had this puzzle. Some puzzles are no day's."""
    first = _first_days().get(link)
    return None if first is None else today - (today - first) % ROTA_DAYS


@cache
def _first_days() -> dict[str, int]:
    return {daily(day).link: day for day in range(ROTA_DAYS)}
