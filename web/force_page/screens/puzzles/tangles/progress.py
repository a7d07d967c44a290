"""A tangle's place in the list, and which one comes next."""

from functools import cache

from force_core.tangles import collection
from force_page.store.tangles import TangleResult, TangleResults


@cache
def listed_links() -> list[str]:
    """The easiest first."""
    return [entry.link for entry in collection()]


def number_of(link: str) -> int | None:
    links = listed_links()
    return links.index(link) + 1 if link in links else None


def next_tangle(results: TangleResults, after: str = "") -> str | None:
    """The next that has no star and whose answer is unseen. The search goes round the list."""
    links, start = listed_links(), number_of(after) or 0
    others = (link for link in (*links[start:], *links[:start]) if link != after)
    return next((link for link in others if results.of(link) == TangleResult()), None)
