"""Other boards and house rules, in words."""

from force_core.rules.board import CLASSIC_BOARD
from force_core.rules.handicap import stronger_player
from force_core.rules.junior import JUNIOR, JUNIOR_BOARD
from force_core.rules.variant import CLASSIC, Variant
from force_page.language import tr


def variant_name(variant: Variant) -> str:
    """What most sets a game apart, in a word or two. The classic game has no such name."""
    if variant.composed_turn:
        return tr("Composed")
    if stronger_player(variant):
        return tr("Handicap")
    if variant.board not in (CLASSIC_BOARD, JUNIOR_BOARD):
        return tr("Other board")
    return {CLASSIC: "", JUNIOR: tr("Junior")}.get(variant.for_ready_setup, tr("House rules"))


def stretch_sentence(variant: Variant) -> str:
    red, blue = variant.stretch
    if red == blue:
        return tr("A band may be laid up to {length} long.", length=red)
    return tr(
        "Red’s bands may be laid up to {red} long, and Blue’s up to {blue}.", red=red, blue=blue
    )
