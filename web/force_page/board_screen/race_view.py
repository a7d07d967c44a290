"""The race beside the board: the count on each card, and the key to the targets' signs."""

from collections.abc import Collection

from force_core.drawing.markup import escape
from force_core.rules.race import MoveEffect, pegs_to_clear
from force_page.board.gestures.outlook import Outlook
from force_page.board_screen.race_marks import badge
from force_page.language import tr, trn
from force_page.state.commands import CommandWith
from force_page.ui.controls import runs

TINT = CommandWith("tint", int)


def count_html(outlook: Outlook, player: int, is_tinted: bool) -> str:
    count = pegs_to_clear(outlook.certain, player)
    more = pegs_to_clear(outlook.likely, player) - count
    likely = f"<span class='likely'>+{more}</span>" if more else ""
    label = trn("{count} to clear: show that peg", "{count} to clear: show those pegs", count)
    return (
        f"<button type='button' {runs(TINT(player))} aria-pressed='{str(is_tinted).lower()}'"
        f" title='{escape(label)}'><span><b data-to-clear='{player}'>{count}</b>{likely}</span>"
        f" <span>{escape(tr('to clear'))}</span></button>"
    )


def legend_html(effects: Collection[MoveEffect]) -> str:
    """It explains only the marks that are on the board."""
    shown = set(effects)
    if MoveEffect.BOTH in shown:
        shown |= {MoveEffect.CLEARS, MoveEffect.BLOCKS}
    meanings = {
        MoveEffect.WINS: tr("wins"),
        MoveEffect.CLEARS: tr("clears"),
        MoveEffect.BLOCKS: tr("blocks"),
        MoveEffect.LOSES: tr("loses"),
    }
    items = "".join(
        f"<span><svg viewBox='-27 -27 54 54'>{badge(effect)}</svg>{escape(meaning)}</span>"
        for effect, meaning in meanings.items()
        if effect in shown
    )
    # A screen reader hears each target's effect in its name.
    return f"<div class='legend' aria-hidden='true'>{items}</div>"
