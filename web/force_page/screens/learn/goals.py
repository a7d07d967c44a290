"""What a lesson asks for. A goal looks at where an action leads, so every right answer passes."""

from collections.abc import Callable

from force_core import Position
from force_core.engine.coach.band_reasons import Merit, merits
from force_core.rules.race import in_the_way, pegs_to_clear
from force_page.language import tr

Goal = Callable[[Position, Position], str]
"""Given the positions before and after a legal action: why it falls short, or nothing."""


def free_a_band(before: Position, after: Position) -> str:
    if any(band.is_free for band in after.bands if band.owner == before.turn):
        return ""
    return _still_in_the_way()


def clear_a_peg(before: Position, after: Position) -> str:
    if pegs_to_clear(after, before.turn) < pegs_to_clear(before, before.turn):
        return ""
    return tr("A peg there is still in your way, touching or not. Go outside the red area.")


def clear_a_loop(before: Position, after: Position) -> str:
    looped = {each.peg for band in before.bands for each in band.route.contacts if each.turns}
    if looped <= after.pegs:
        return tr("The loop is still there. Drag the marked peg.")
    return clear_a_peg(before, after)


def clear_without_helping(before: Position, after: Position) -> str:
    if not in_the_way(before, after.turn) <= after.pegs:
        return tr("That helps Blue too. Leave the marked peg, and drag the other.")
    return clear_a_peg(before, after)


def block(before: Position, after: Position) -> str:
    if pegs_to_clear(after, after.turn) > pegs_to_clear(before, after.turn):
        return ""
    return tr("That peg misses Blue. Choose a hole in the blue area.")


def clear_and_block(before: Position, after: Position) -> str:
    if fault := clear_a_peg(before, after):
        return fault
    if pegs_to_clear(after, after.turn) > pegs_to_clear(before, after.turn):
        return ""
    return tr("That clears a peg, but does not block. Choose a hole in the blue area.")


def stop_the_win(before: Position, after: Position) -> str:
    if all(after.after(reply).holding(after.turn) for reply in after.legal_moves):
        return ""
    return tr("Blue’s band would miss that peg. Choose a hole in Blue’s way: the blue area.")


def hook_two_pegs(before: Position, after: Position) -> str:
    if len(after.bands[-1].touched) >= 2:
        return ""
    return tr("One peg is too easy to escape. Pull the band over another, then press Done.")


def hide_pegs(before: Position, after: Position) -> str:
    if (count := _count(Merit.HIDDEN_PEGS, before, after)) >= 3:
        return ""
    return tr("Hidden pegs: {count} of 3. Go round the outer peg, and leave the rest.", count=count)


def sweep_wide(before: Position, after: Position) -> str:
    if (count := _count(Merit.SWEEP, before, after)) >= 24:
        return ""
    return tr("Holes in the area: {count} of 24. Pull the band to the far pegs.", count=count)


def take_every_peg(before: Position, after: Position) -> str:
    if (count := _count(Merit.PEGS, before, after)) == len(before.pegs):
        return ""
    return tr("Pegs in the way: {count} of 12. Go round them all, from the corners.", count=count)


def _count(merit: Merit, before: Position, after: Position) -> int:
    return merits(before, after.bands[-1].route)[merit]


def win(before: Position, after: Position) -> str:
    return "" if after.outcome and after.outcome.winner == before.turn else _still_in_the_way()


def _still_in_the_way() -> str:
    return tr("There it would catch your own band: still in your way. Lift it and look for green.")
