"""Why one band is harder to free than another. It needs only the rules, so the page may load it."""

from enum import StrEnum
from typing import NamedTuple

from force_core.rules.actions import Route
from force_core.rules.position import Position
from force_core.rules.race import is_in_the_way


class Merit(StrEnum):
    """Something to count in a band."""

    # The pegs in the band's way.
    PEGS = "pegs"
    # Those pegs that are not in the way of its owner's other band, if that is laid.
    NEW_PEGS = "new_pegs"
    # Those pegs that neither of the owner's bands touches, so that the owner cannot lift them yet.
    HIDDEN_PEGS = "hidden_pegs"
    # The holes, empty or not, where a peg would be in its way.
    SWEEP = "sweep"
    # Those holes that are open, and whose symbol some peg stands on.
    REFILLS = "refills"


class BandReason(NamedTuple):
    """A merit's count for the better band, and for the band that it is compared with, if any."""

    merit: Merit
    better: int
    played: int | None = None


# These only put the reasons in order. Holes come in larger numbers than pegs.
_WORTH = {
    Merit.PEGS: 4,
    Merit.NEW_PEGS: 3,
    Merit.HIDDEN_PEGS: 2,
    Merit.SWEEP: 1,
    Merit.REFILLS: 1,
}


def merits(position: Position, route: Route) -> dict[Merit, int]:
    """The counts for the next band. Raises `IllegalAction` if `route` breaks a rule."""
    after, symbols = position.after(route), position.board.symbols
    band = after.bands[-1]
    area = {hole for hole in position.board.holes if is_in_the_way(hole, band)}
    pegs = area & position.pegs
    in_use = {symbols[peg] for peg in position.pegs}
    counts = {
        Merit.PEGS: len(pegs),
        Merit.HIDDEN_PEGS: len(pegs - after.holding(band.owner)),
        Merit.SWEEP: len(area),
        Merit.REFILLS: sum(symbols[hole] in in_use for hole in area.intersection(after.open_holes)),
    }
    for other in position.bands:
        if other.owner == band.owner:
            counts[Merit.NEW_PEGS] = sum(not is_in_the_way(peg, other) for peg in pegs)
    return counts


def band_reasons(position: Position, better: Route, played: Route | None) -> list[BandReason]:
    """The merits that `better` has more of than `played`, the weightiest first. There may be none.

    Without `played`, they are the merits that it has at all.
    """
    others = merits(position, played) if played else {}
    reasons = [
        BandReason(merit, count, others.get(merit))
        for merit, count in merits(position, better).items()
        if count > others.get(merit, 0)
    ]
    return sorted(reasons, key=lambda each: _WORTH[each.merit] * ((each.played or 0) - each.better))
