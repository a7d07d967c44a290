"""What the race would be, if a draft were laid."""

from dataclasses import replace
from math import dist
from typing import NamedTuple

from force_core import Position, Route
from force_core.rules.band import Band
from force_core.rules.position import opponent
from force_page.board.gestures.draft import Draft


class Outlook(NamedTuple):
    certain: Position
    """With the draft as one more band, once both of its ends are in."""
    likely: Position
    """The same, but an open draft that holds a peg is led to `likely_end`."""
    likely_end: int | None = None

    @classmethod
    def of(cls, position: Position, draft: Draft | None) -> "Outlook":
        if draft is None or not draft.shape.contacts:
            return cls(position, position)
        if draft.end is not None:
            laid = _laid(draft, draft.end)
            return cls(laid, laid)
        board, tip = draft.board, draft.shape.end
        free = sorted(set(board.notches_on(draft.far_edge)) - position.taken_notches)
        end = min(free, key=lambda notch: dist(board.notches[notch], tip))
        # A tapped hook takes its side from the end. A woven band is quicker to lead there.
        closed = replace(draft, end=end) if draft.last_hook else draft.woven([board.notches[end]])
        return cls(position, _laid(closed, end), end)


def _laid(draft: Draft, end: int) -> Position:
    """No rule is checked: a band that is still too long has an area too."""
    position, route = draft.position, Route(draft.start, draft.shape.contacts, end)
    band = Band(opponent(position.turn), route, draft.board)
    return replace(position, bands=(*position.bands, band))
