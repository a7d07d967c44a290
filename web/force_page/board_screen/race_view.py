"""The race beside the board: the count on each card, and the key to the targets' signs."""

from force_core.drawing.markup import escape
from force_core.rules.race import TargetEffect, pegs_to_clear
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


def legend_html(mover: int) -> str:
    meanings = {
        TargetEffect.CLEAR: tr("clear"),
        TargetEffect.IN_MY_WAY: tr("in my way"),
        TargetEffect.IN_THEIR_WAY: tr("in their way"),
    }
    items = "".join(
        f"<span><svg viewBox='-23 -23 46 46'>{badge(effect, mover)}</svg>{escape(meaning)}</span>"
        for effect, meaning in meanings.items()
    )
    # A screen reader hears each target's effect in its name.
    return f"<div class='legend' aria-hidden='true'>{items}</div>"
