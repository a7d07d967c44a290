"""What the evaluation counts. training/native/evaluation.c has a copy, which a test holds equal.

A player's `zone`, `core` and `line` are those of their two shapes together. A peg can *block* if
its symbol has an open hole in the other player's zone, and outside its player's own.
"""

from force_core.engine.fast.masks import Masks
from force_core.engine.fast.shapes import Shape
from force_core.engine.fast.states import State

_OF_A_PLAYER = (
    "pegs_in_zone",
    "pegs_that_must_go",
    "pegs_near_line",
    "pegs_on_line",
    "touched_pegs_on_line",
    "shared_pegs_on_line",
    "unshared_pegs_touched",
    "touched_pegs_that_other_must_clear",
    "shared_pegs_touched",
    "pegs_of_easier_band",
    "pegs_of_both_bands",
    "open_holes_of_both_bands",
    "open_holes_on_line",
    "unshared_holes_in_zone",
    "free_band",
    "blocking_pegs",
    "unshared_blocking_pegs",
    "unshared_blocking_pegs_touched",
    "touched_pegs_that_block_one_way",
    "pegs_that_fit_other_line",
    "holes_to_block",
)
TERMS = (*(f"{who}_{name}" for who in ("my", "their") for name in _OF_A_PLAYER), "shared_pegs")
"""The names of what `terms` gives, in order. "My" is the player to move."""


def terms(state: State) -> tuple[int, ...]:
    pegs, a, b, c, d = state
    masks = a.tables.masks
    vacant = masks.every_hole & ~(pegs | a.covered | b.covered | c.covered | d.covered)
    mine, theirs = a.zone | b.zone, c.zone | d.zone
    my_targets, their_targets = vacant & theirs & ~mine, vacant & mine & ~theirs
    my_fits, their_fits = masks.same_symbol(my_targets), masks.same_symbol(their_targets)
    return (
        *_of_a_player(
            masks, pegs, vacant, a, b, c, d, mine, theirs, my_targets, my_fits, their_fits
        ),
        *_of_a_player(
            masks, pegs, vacant, c, d, a, b, theirs, mine, their_targets, their_fits, my_fits
        ),
        (pegs & mine & theirs).bit_count(),
    )


def _of_a_player(
    masks: Masks,
    pegs: int,
    vacant: int,
    a: Shape,
    b: Shape,
    c: Shape,
    d: Shape,
    zone: int,
    other_zone: int,
    targets: int,
    fits: int,
    other_fits: int,
) -> tuple[int, ...]:
    """`targets` are the holes that would block, and `fits` every hole of their symbols."""
    touched, line, both = a.touched | b.touched, a.line | b.line, a.zone & b.zone
    own, on_line, unshared = pegs & zone, pegs & line, zone & ~other_zone
    blockers, alone = own & fits, touched & unshared
    first, second = (pegs & a.zone).bit_count(), (pegs & b.zone).bit_count()
    return (
        own.bit_count(),
        (pegs & (a.core | b.core)).bit_count(),
        (pegs & (a.near_line | b.near_line)).bit_count(),
        on_line.bit_count(),
        (touched & line).bit_count(),
        (on_line & other_zone).bit_count(),
        alone.bit_count(),
        (touched & (c.core | d.core)).bit_count(),
        (touched & other_zone).bit_count(),
        first if first < second else second,  # noqa: FURB136 - `min` is slower.
        (pegs & both).bit_count(),
        (vacant & both).bit_count(),
        (vacant & line).bit_count(),
        unshared.bit_count(),
        not (a.touched and b.touched),
        blockers.bit_count(),
        (blockers & unshared).bit_count(),
        (blockers & alone).bit_count(),
        (blockers & touched & ~other_fits).bit_count(),  # The other player cannot send these back.
        (own & masks.same_symbol((c.line | d.line) & vacant & ~line)).bit_count(),
        (targets & masks.same_symbol(own)).bit_count(),
    )
