"""Ready set-ups, for a game whose first move is one tap away."""

from collections.abc import Sequence
from functools import cache

from force_core.data import read_text
from force_core.formats.link import read_link
from force_core.junior_grades import grade_links
from force_core.rules.game import Game


@cache
def setup_links(length: str = "") -> tuple[str, ...]:
    """The links of the set-ups that are "short", "long", or "" for either."""
    if length not in ("short", "long", ""):
        raise ValueError(f"a ready set-up is short or long, not {length!r}")
    rows = map(str.split, read_text("quick_starts.txt").splitlines())
    return tuple(link for link, kind, *_scores in rows if length in (kind, ""))


def ready_setup(chance: float, length: str = "") -> Game:
    """The set-up that `chance`, from 0 up to 1, falls on: "short", "long", or "" for either."""
    return _pick(setup_links(length), chance)


def junior_setup(chance: float) -> Game:
    """The full-size Junior set-up that `chance`, from 0 up to 1, falls on."""
    rows = map(str.split, read_text("junior_starts.txt").splitlines())
    return _pick([link for link, *_scores in rows], chance)


def graded_setup(grade: int, chance: float) -> Game:
    """The set-up in one of Junior's grades that `chance`, from 0 up to 1, falls on."""
    return _pick(grade_links(grade), chance)


def _pick(links: Sequence[str], chance: float) -> Game:
    if not 0 <= chance < 1:
        raise ValueError(f"the chance must be from 0 up to 1, not {chance}")
    return read_link(links[int(chance * len(links))])
