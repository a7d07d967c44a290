"""Why a band is better, in words."""

from force_core import Position, Route
from force_core.engine.coach.band_reasons import BandReason, Merit, band_reasons
from force_page.language import tr, trn
from force_page.ui.news import sentences

_MOST_REASONS = 2  # A small phone has room for no more.


def band_hint_words(position: Position, better: Route, draft: Route | None) -> str:
    reasons = band_reasons(position, better, draft)
    about_holes = [reason for reason in reasons if reason.merit in (Merit.SWEEP, Merit.REFILLS)]
    reasons = [reason for reason in reasons if reason not in about_holes[1:]]  # They are alike.
    if not reasons:
        return tr("The computer rates it higher, though no simple count shows why.")
    return sentences(*map(band_reason_sentence, reasons[:_MOST_REASONS]))


def band_reason_sentence(reason: BandReason) -> str:
    """It speaks of the better band as "it"."""
    claim = _claim(reason.merit, reason.better)
    if reason.played is None:
        return f"{claim}."
    return tr("{claim}, against {count}.", claim=claim, count=reason.played)


def _claim(merit: Merit, count: int) -> str:
    match merit:
        case Merit.PEGS:
            return trn("It puts {count} peg in the way", "It puts {count} pegs in the way", count)
        case Merit.NEW_PEGS:
            return trn(
                "It takes {count} peg that the other band lacks",
                "It takes {count} pegs that the other band lacks",
                count,
            )
        case Merit.HIDDEN_PEGS:
            return trn(
                "It hides {count} peg behind others", "It hides {count} pegs behind others", count
            )
        case Merit.SWEEP:
            return trn("It sweeps round {count} hole", "It sweeps round {count} holes", count)
        case Merit.REFILLS:
            return trn(
                "It leaves {count} hole to refill", "It leaves {count} holes to refill", count
            )
