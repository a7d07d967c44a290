"""Saving and restoring the band that is being laid. It is no action yet, so no record has it."""

import json
from contextlib import suppress
from math import isfinite
from typing import Any

from force_core import Game, write_link
from force_core.geometry import Point
from force_page.board.gestures.draft import Draft, Hook
from force_page.board.gestures.laying import Laying
from force_page.board.gestures.spots import within_map
from force_page.page import Page
from force_page.state.events import Followed, Played, TurnChanged
from force_page.store.collection import UNREADABLE

_MOST_KEPT = 4
_MOST_TWISTS = 48


class DraftKeeper:
    """A game keeps a draft for each position that has one, under that position's link."""

    def __init__(self, page: Page) -> None:
        self._session, self._board = page.session, page.board.state
        self._kept: Draft | None = None

    def save(self) -> None:
        laying = self._board.laying
        if laying and not laying.grip and laying.draft is not self._kept:
            self._kept = laying.draft
            self._store(self._session.history.shown, laying.draft)

    def _store(self, game: Game, draft: Draft | None) -> None:
        key = _key(game)
        drafts = [entry for entry in self._stored() if entry[0] != key][1 - _MOST_KEPT :]
        if draft:
            drafts.append([key, draft.start, list(map(_written, draft.steps)), draft.end])
        written = json.dumps(drafts) if drafts else ""
        self._session.change_details(self._session.details._replace(drafts=written))

    def _stored(self) -> list[list[Any]]:
        with suppress(*UNREADABLE):
            entries = json.loads(self._session.details.drafts or "[]")
            return [entry for entry in entries if isinstance(entry, list) and entry]
        return []

    def turn_changed(self, event: TurnChanged) -> None:
        if isinstance(event, Played) and self._session.details.drafts:
            self._store(event.before.shown, None)
        laying = self._board.laying
        if laying and isinstance(event, Followed) and not laying.grip:
            laying.keep(None)  # The save's draft takes its place.
        self._kept = self._board.draft
        if not laying or laying.draft:
            return
        shown = self._session.history.shown
        for entry in self._stored():
            if entry[0] == _key(shown):
                self._kept = _read(entry, laying)
                laying.keep(self._kept)


def _key(game: Game) -> str:
    return write_link(game.named("", ""))


def _written(step: Point | Hook) -> list[float]:
    return [*step.peg, step.twists] if isinstance(step, Hook) else list(step)


def _read(entry: list[Any], laying: Laying) -> Draft | None:
    """`None` if the entry is damaged."""
    pegs, notches = laying.position.pegs, laying.choices

    def step(x: float, y: float, twists: int | None = None) -> Point | Hook:
        if twists is None:
            return within_map(laying.board, (x, y))
        if (x, y) not in pegs or twists not in range(_MOST_TWISTS):
            raise ValueError("no such hook")
        return Hook((int(x), int(y)), int(twists))

    with suppress(*UNREADABLE):
        _, start, steps, end = entry
        draft = Draft(
            laying.position, int(start), tuple(step(*each) for each in steps), end and int(end)
        )
        ends = (
            None,
            *(notch for notch in notches if notch in laying.board.notches_on(draft.far_edge)),
        )
        if draft.start in notches and draft.end in ends and isfinite(draft.shape.length):
            return draft
    return None
