"""The rules of the move phase again, on masks and shapes. Tests compare them with `Position`."""

from functools import lru_cache

from force_core.engine.fast.masks import Masks, bits_of
from force_core.engine.fast.shapes import Shape, shape_of
from force_core.rules.actions import Move
from force_core.rules.position import Phase, Position

State = tuple[int, Shape, Shape, Shape, Shape]
"""The pegs, the two bands of the player to move, and the other player's two."""

Step = tuple[int, int]
"""A move, as the bits of its source and target."""

Key = tuple[int, bytes, bytes, bytes, bytes]


def state_of(position: Position) -> State:
    if position.phase is not Phase.PLAY:
        raise ValueError("there is no move to find outside the move phase")
    bands = sorted(position.bands, key=lambda band: band.owner != position.turn)
    a, b, c, d = map(shape_of, bands)
    return a.tables.masks.mask_of(position.pegs), a, b, c, d


def masks_of(state: State) -> Masks:
    return state[1].tables.masks


def move_of(state: State, step: Step) -> Move:
    """`state` may be any on the step's board."""
    hole_at = masks_of(state).hole_at
    return Move(hole_at[step[0]], hole_at[step[1]])


def step_of(state: State, move: Move) -> Step:
    bits = masks_of(state).bits
    return bits[move.source], bits[move.target]


def key_of(state: State) -> Key:
    pegs, a, b, c, d = state
    return pegs, a.key, b.key, c.key, d.key


def after(state: State, source: int, target: int) -> State:
    pegs, a, b, c, d = state
    pegs ^= source | target
    return (
        pegs,
        c.lifted(source, pegs) if c.touched & source else c,
        d.lifted(source, pegs) if d.touched & source else d,
        a.lifted(source, pegs) if a.touched & source else a,
        b.lifted(source, pegs) if b.touched & source else b,
    )


def terminal_value(state: State) -> int:
    """1 if the player to move has won, -1 if they have lost, and otherwise 0."""
    _, a, b, c, d = state
    if not (c.touched or d.touched):
        return -1
    return 0 if a.touched or b.touched else 1


def targets_by_peg(state: State) -> list[tuple[int, int]]:
    """Each peg that may be taken out, with the mask of its targets. A draw has none."""
    pegs, a, b, c, d = state
    masks = a.tables.masks
    vacant = masks.every_hole & ~(pegs | a.covered | b.covered | c.covered | d.covered)
    held = a.touched | b.touched
    matched = held & masks.same_symbol(vacant)
    sources = matched or (held if vacant else 0)
    found = []
    while sources:
        source = sources & -sources
        sources ^= source
        found.append((source, vacant & masks.alike[source] if matched else vacant))
    return found


def steps(state: State) -> list[Step]:
    """Every legal move: first those into the opponent's zone, last those into the mover's."""
    _, a, b, c, d = state
    mine, theirs = a.zone | b.zone, c.zone | d.zone
    blocking: list[Step] = []
    neutral: list[Step] = []
    harmful: list[Step] = []
    for source, targets in targets_by_peg(state):
        harmless = targets & ~mine
        blocking += steps_to(source, harmless & theirs)
        neutral += steps_to(source, harmless & ~theirs)
        harmful += steps_to(source, targets & mine)
    return blocking + neutral + harmful


@lru_cache(maxsize=1 << 12)
def steps_to(source: int, targets: int) -> tuple[Step, ...]:
    return tuple((source, target) for target in bits_of(targets))
