"""One go at a step. It has no save, so its address holds all that was done in it."""

import json
from contextlib import suppress

from force_core import Move, parse_action
from force_core.rules.actions import Action
from force_page.page import Page
from force_page.screens.learn.course import Step
from force_page.screens.learn.progress import unfinished_lessons
from force_page.state.address import LESSON, Address
from force_page.state.details import Details
from force_page.state.seats import BOTH_HERE, Seats
from force_page.store.collection import UNREADABLE
from force_page.store.preferences import Preference


class Attempt:
    def __init__(self, page: Page, step: Step, detail: str) -> None:
        """`detail` is that of its address, when a reload or Back brings it up again."""
        self._page, self._session, self._step, self._detail = page, page.session, step, detail
        self.start = step.game
        self.extra_tries = 0
        """Wrong tries and hints, each of which counts against the par."""

    def open(self, seats: Seats = BOTH_HERE) -> None:
        game, drafts = self.start, ""
        with suppress(*UNREADABLE):  # Another release may have had another position here.
            played, drafts, *tries = json.loads(self._detail)
            game, self.extra_tries = game.play_all(map(parse_action, played)), sum(tries)
        self._session.open(game, seats=seats, details=Details.read({"drafts": drafts}))

    @property
    def played(self) -> tuple[Action, ...]:
        return self._session.history.shown.actions[len(self.start.actions) :]

    @property
    def address(self) -> Address:
        detail = [[*map(str, self.played)], self._session.details.drafts, self.extra_tries]
        return Address(self._step.fragment, f"{LESSON}:{self._step.number}", json.dumps(detail))

    @property
    def stars(self) -> int:
        """What a pass earns now."""
        game = self._session.history.shown
        turns = zip(game.positions, game.actions, strict=False)
        moves = sum(before.turn == 1 and isinstance(action, Move) for before, action in turns)
        return self._step.stars((moves if self._step.is_game else 1) + self.extra_tries)

    def keep_pass(self) -> None:
        store, number = self._page.store, self._step.number
        store.passed_lessons.mark(number)
        store.step_stars.add(str(number), self.stars)
        if not unfinished_lessons(store.passed_lessons):
            self._page.preferences[Preference.WELCOMED] = "yes"
