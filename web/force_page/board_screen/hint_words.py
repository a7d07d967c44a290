"""A hint's reason, in words."""

from force_core import Position
from force_core.rules.position import opponent
from force_core.rules.race import pegs_to_clear, threats
from force_page.language import tr, trn
from force_page.thinking.engine import Hint
from force_page.ui.names import direction_name
from force_page.ui.news import sentences


def hint_sentence(hint: Hint, position: Position) -> str:
    """`position` is the one that the hint was asked for."""
    move, reason, count, band = hint
    items = {"move": move, "direction": direction_name(band or 0)}
    match reason:
        case "wins":
            return trn("{move} wins at once.", "{move} wins in {count}.", count, **items)
        case "holds_out":
            return tr("You lose against best play, but {move} holds out longest.", **items)
        case "stops_win" if threats(position):
            return tr("{move} stops your opponent from winning next move.", **items)
        case "stops_win":
            return tr("{move} stops your opponent from forcing a quick win.", **items)
        case "reaches":
            return trn(
                "{move} lets your {direction} band reach a peg in your way, so you can move it.",
                "{move} lets your {direction} band reach {count} pegs in your way.",
                count,
                **items,
            )
    effect = {
        "clears_and_blocks": tr("{move} clears and blocks at once.", **items),
        "frees_band": tr("{move} frees your {direction} band.", **items),
        "clears": tr("{move} takes a peg out of your way.", **items),
        "blocks": tr("{move} puts a peg in your opponent’s way.", **items),
        "shortens": tr("{move} shortens your {direction} band.", **items),
        "frees_pegs": tr("{move} takes a grazing peg off your {direction} band.", **items),
    }[reason]
    return sentences(effect, _change_in_race(position, position.after(move)))


def _change_in_race(before: Position, after: Position) -> str:
    mine, theirs = (
        (pegs_to_clear(before, player), pegs_to_clear(after, player))
        for player in (before.turn, opponent(before.turn))
    )
    clears, blocks = mine[1] < mine[0], theirs[1] > theirs[0]
    if clears and blocks:
        return tr(
            "Your {old} to clear becomes {new}, and their {their_old} becomes {their_new}.",
            old=mine[0],
            new=mine[1],
            their_old=theirs[0],
            their_new=theirs[1],
        )
    if clears:
        return tr("Your {old} to clear becomes {new}.", old=mine[0], new=mine[1])
    if blocks:
        return tr("Their {old} to clear becomes {new}.", old=theirs[0], new=theirs[1])
    return ""
