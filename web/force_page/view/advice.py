"""The teacher's reasons, in words."""

from force_page.language import tr, trn
from force_page.view.words import direction_name


def hint_sentence(move: str, reason: str, count: int, band: int | None) -> str:
    """`reason` is the value of a `HintReason`, which is too costly to import here."""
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
