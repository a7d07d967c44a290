"""What the evaluation sees of a position. training/native/evaluation.c has a copy of `describe`.

The four bands are the mover's harder and easier one, then the other player's. Each hole gets a
*kind*: one number that says if it has a peg, and for each band, how deep in its core the hole lies
and whether it is covered. The rest is a few counts. Kinds and counts stand for lists of named
features, each of which has a row of weights in network.json.
"""

from collections.abc import Iterator

from force_core.engine.fast.lanes import DEPTHS, spread
from force_core.engine.fast.shapes import Shape
from force_core.engine.fast.states import State

BANDS = ("my_harder", "my_easier", "their_harder", "their_easier")
KINDS = 20_000
"""A kind has a decimal digit of `Shape.holes` for each band, and is then doubled to fit the peg."""

Race = tuple[int, int, int]
"""The pegs in the mover's zone, in the other player's, and in both."""

BandCounts = tuple[int, int, int, int]
"""A band's index in `BANDS`, the pegs in its zone, those on the emptier side of its line, and its
slack in whole units."""

# Beyond these, there were too few positions to learn from.
_MOST_PEGS = 12
_MOST_ON_EMPTIER_SIDE = 4
_MOST_SLACK = 15
_CLOSE_RACE = 4


def describe(state: State) -> tuple[tuple[int, ...], Race, tuple[BandCounts, ...]]:
    """The kind of each hole, symbol by symbol, and the counts."""
    pegs, a, b, c, d = state
    in_a, in_b, in_c, in_d = pegs & a.zone, pegs & b.zone, pegs & c.zone, pegs & d.zone
    mine, theirs = in_a | in_b, in_c | in_d
    if (in_a.bit_count(), a.size) < (in_b.bit_count(), b.size):
        a, b, in_a, in_b = b, a, in_b, in_a
    if (in_c.bit_count(), c.size) < (in_d.bit_count(), d.size):
        c, d, in_c, in_d = d, c, in_d, in_c
    kinds = 2000 * a.holes + 200 * b.holes + 20 * c.holes + 2 * d.holes + spread(pegs)
    lanes = a.tables.lanes
    return (
        lanes.unpack(kinds.to_bytes(lanes.byte_count, "little")),
        (mine.bit_count(), theirs.bit_count(), (mine & theirs).bit_count()),
        (_counts(0, a, in_a), _counts(1, b, in_b), _counts(2, c, in_c), _counts(3, d, in_d)),
    )


def _counts(index: int, band: Shape, pegs: int) -> BandCounts:
    left, right = (pegs & band.left).bit_count(), (pegs & band.right).bit_count()
    fewer = left if left < right else right  # noqa: FURB136 - `min` is slower.
    return index, pegs.bit_count(), fewer, band.whole_slack


def hole_features(kind: int) -> list[str]:
    """An open hole in no zone has none, so boards with more or fewer such holes look alike.

    >>> hole_features(0), hole_features(8 * 2000)[0]
    ([], 'open my_harder:line')
    """
    if not kind:
        return []
    digits = [kind // place % 10 for place in (2000, 200, 20, 2)]
    depths, covers = [digit // 2 for digit in digits], [digit % 2 for digit in digits]
    has_peg = kind % 2
    touches = [has_peg * cover for cover in covers]
    zones = [bool(depth or touch) for depth, touch in zip(depths, touches, strict=True)]
    names = [
        f"{band}:{DEPTHS[depth]}{':covered' * cover}"
        for band, depth, cover in zip(BANDS, depths, covers, strict=True)
    ]
    deepest, holds = [], []
    for player, own in ("my", slice(0, 2)), ("their", slice(2, 4)):
        deepest.append(DEPTHS[max(depths[own])])
        holds.append("touched" if any(touches[own]) else "zone" if any(zones[own]) else "clear")
        names.append(f"{player}:{deepest[-1]}:{holds[-1]}:{sum(zones[own])}")
    names += "depths:" + ":".join(deepest), "holds:" + ":".join(holds)
    content = "peg" if has_peg else "closed" if any(covers) else "open"
    shared = f"{'peg' if has_peg else 'empty'} zones:{any(zones[:2]):d}:{any(zones[2:]):d}"
    return [*(f"{content} {name}" for name in names), shared]


def race_features(race: Race) -> list[str]:
    mine, theirs, shared = race
    names = [
        *_steps("my_pegs", mine, _MOST_PEGS),
        *_steps("their_pegs", theirs, _MOST_PEGS),
        *_steps("shared_pegs", shared, _MOST_PEGS),
        *_steps("my_own_pegs", mine - shared, _MOST_PEGS // 2),
        *_steps("their_own_pegs", theirs - shared, _MOST_PEGS // 2),
    ]
    # Who runs out of useful moves first can turn on the exact counts.
    exact = (min(count, _CLOSE_RACE) for count in (mine - shared, theirs - shared, shared))
    return [*names, "race {}:{}:{}".format(*exact)]


def band_features(counts: BandCounts) -> list[str]:
    index, pegs, fewer, slack = counts
    band = BANDS[index]
    return [
        *_steps(f"{band}_pegs", pegs, _MOST_PEGS),
        *_steps(f"{band}_pegs_on_emptier_side", fewer, _MOST_ON_EMPTIER_SIDE),
        *_steps(f"{band}_slack", slack, _MOST_SLACK),
    ]


def _steps(name: str, count: int, most: int) -> Iterator[str]:
    """A feature for each step up to `count`, so that close counts share most of their weights."""
    return (f"{name}>={step}" for step in range(1, min(count, most) + 1))
