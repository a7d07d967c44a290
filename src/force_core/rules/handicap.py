"""Evening out a game between unequal players. docs/performance.md measures each step."""

from dataclasses import replace
from enum import StrEnum

from force_core.rules.variant import Variant, stretch_range


class Handicap(StrEnum):
    NONE = "none"
    SMALL = "small"
    MEDIUM = "medium"
    LARGE = "large"


# The gap between the two limits, as a part of the stretch.
_GAPS = {Handicap.NONE: 0, Handicap.SMALL: 0.2, Handicap.MEDIUM: 0.38, Handicap.LARGE: 0.54}


def with_handicap(variant: Variant, handicap: Handicap, stronger: int) -> Variant:
    """The weaker player's bands get shorter. Once they cannot, the stronger's get longer.

    >>> with_handicap(Variant(), Handicap.LARGE, stronger=2).stretch
    (11, 24)
    """
    allowed, stretch = stretch_range(variant.board), max(variant.stretch)
    gap = round(_GAPS[handicap] * stretch)
    short = max(stretch - gap, allowed[0])
    long = min(short + gap, allowed[-1])
    return replace(variant, stretch=(long, short) if stronger == 1 else (short, long))


def stronger_player(variant: Variant) -> int | None:
    """Whose bands may be laid longer, if anybody's."""
    first, second = variant.stretch
    return None if first == second else 1 if first > second else 2
