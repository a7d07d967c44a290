"""A hint's reason, in words."""

from force_page.language import tr, trn
from force_page.thinking.engine import Hint
from force_page.ui.names import direction_name


def hint_sentence(hint: Hint) -> str:
    move, reason, count, band = hint
    items = {"move": move, "direction": direction_name(band or 0)}
    if reason == "wins":
        return trn("{move} wins at once.", "{move} wins in {count}.", count, **items)
    if reason == "frees_pegs":
        return trn(
            "{move} frees {count} peg from your {direction} band.",
            "{move} frees {count} pegs from your {direction} band.",
            count,
            **items,
        )
    return {
        "frees_band": tr("{move} frees your {direction} band.", **items),
        "blocks": tr("{move} puts a peg in your opponent’s way.", **items),
        "stops_win": tr("{move} stops your opponent from forcing a quick win.", **items),
        "clears": tr("{move} takes a peg out of the way of your {direction} band.", **items),
        "shortens": tr("{move} shortens your {direction} band.", **items),
        "holds_out": tr("You lose against best play, but {move} holds out longest.", **items),
    }[reason]
