"""What a lesson asks for. A goal looks at where an action leads, so every right answer passes."""

from collections.abc import Callable

from force_core import Position
from force_page.language import tr

Goal = Callable[[Position, Position], str]
"""Given the positions before and after a legal action: why it falls short, or nothing."""


def free_a_band(before: Position, after: Position) -> str:
    if any(band.is_free for band in after.bands if band.owner == before.turn):
        return ""
    return _caught_by_the_spare()


def stop_the_win(before: Position, after: Position) -> str:
    if all(after.after(reply).holding(after.turn) for reply in after.legal_moves):
        return ""
    return tr("Blue’s band would miss that peg. Choose a hole inside the big blue triangle.")


def hook_two_pegs(before: Position, after: Position) -> str:
    if len(after.bands[-1].touched) >= 2:
        return ""
    return tr("One peg is too easy to escape. Pull the band over another, then press Done.")


def win(before: Position, after: Position) -> str:
    return "" if after.outcome and after.outcome.winner == before.turn else _caught_by_the_spare()


def _caught_by_the_spare() -> str:
    return tr("A peg there would catch your own band as it snaps. Choose a hole out of its way.")
