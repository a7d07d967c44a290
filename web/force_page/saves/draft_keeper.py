"""Keeping the band that is being laid. It is no action yet, so its game's save lacks it."""

import json
from contextlib import suppress
from math import isfinite

from force_core import write_link
from force_page.gestures.draft import Draft
from force_page.gestures.laying import Laying
from force_page.gestures.spots import within_map
from force_page.saves.store import Settings
from force_page.table import Table


class DraftKeeper:
    """Only the latest draft is kept, with the link of the game that it belongs to."""

    def __init__(self, table: Table, settings: Settings) -> None:
        self._table, self._settings = table, settings
        self._kept: Draft | None = None

    def save(self) -> None:
        """Cheap unless the draft has changed and the finger has let go of it."""
        table, tool = self._table, self._table.tool
        if table.guide.fragment or (isinstance(tool, Laying) and tool.grip):
            return
        draft = tool.draft if isinstance(tool, Laying) else None
        if draft is not self._kept:
            self._kept = draft
            self._settings["draft"] = _written(write_link(table.shown), draft) if draft else ""

    def restore(self) -> None:
        """Put the kept draft back, if it belongs to the game shown. A damaged one is let go."""
        tool = self._table.tool
        with suppress(ValueError, TypeError, LookupError, OverflowError, RecursionError):
            link, start, points, end = json.loads(self._settings["draft"])
            if isinstance(tool, Laying) and link == write_link(self._table.shown):
                start, end = int(start), end and int(end)
                steps = tuple(within_map((x, y)) for x, y in points)
                draft = Draft(tool.position.pegs, start, steps, end)
                ends = None, *(notch for notch in tool.choices if notch in draft.far_edge.notches)
                if start in tool.choices and end in ends and isfinite(draft.shape.length):
                    tool.keep(draft)


def _written(link: str, draft: Draft) -> str:
    points = draft.shape.outline()[1 : None if draft.end is None else -1]
    return json.dumps([link, draft.start, points, draft.end])
