"""The computer at a player's side: a hint, or their part of the set-up."""

from collections.abc import Coroutine

from force_core import IllegalAction, Route
from force_page.board.gestures.draft import Draft
from force_page.board_screen.band_words import band_hint_words
from force_page.board_screen.hint_words import hint_sentence
from force_page.language import tr
from force_page.page import Page
from force_page.state.tasks import TaskSlot
from force_page.thinking.dead_end import is_dead_end

_LEVEL = 4


class ComputerHelper:
    def __init__(self, page: Page, task: TaskSlot) -> None:
        self._page, self._session, self._engine, self._task = page, page.session, page.engine, task

    def hint(self) -> None:
        self._start(self._band_hint() if self._page.board.state.laying else self._hint())

    def place_pegs(self) -> None:
        self._start(self._place_pegs())

    def draft_band(self) -> None:
        self._start(self._draft_band())

    def _start(self, work: Coroutine[object, object, None]) -> None:
        self._page.messages.tell(tr("Thinking…"))
        self._task.start(work)

    async def _hint(self) -> None:
        game = self._session.history.shown
        hint = await self._engine.hint(game)
        self._page.messages.advise(hint_sentence(hint, game.position), arrow=hint.move)

    async def _band_hint(self) -> None:
        game, messages = self._session.history.shown, self._page.messages
        if await is_dead_end(self._engine, game):
            messages.clear()  # The panel under it says so.
            return
        while True:
            draft = self._legal_draft()
            better = await self._engine.better_band(game, draft)
            if draft == self._legal_draft():  # The player may have gone on laying meanwhile.
                break
        if better:
            messages.offer_band(band_hint_words(game.position, better, draft), better)
        else:
            messages.tell(tr("The computer finds no better band than yours. Press Done."))

    def _legal_draft(self) -> Route | None:
        laying = self._page.board.state.laying
        if not (laying and (route := laying.route)):
            return None
        try:
            return laying.position.next_band_along(route).route
        except IllegalAction:
            return None

    async def _place_pegs(self) -> None:
        game, cursor = self._session.history.shown, self._session.history.cursor
        while len(game.actions) < game.variant.pegs:
            game = game.play(await self._engine.choose(game, _LEVEL))
        for action in game.actions[cursor:]:
            self._session.play(action)

    async def _draft_band(self) -> None:
        game = self._session.history.shown
        if await is_dead_end(self._engine, game):
            self._page.messages.clear()  # The panel under it says so.
            return
        route = await self._engine.choose(game, _LEVEL)
        if (laying := self._page.board.state.laying) and isinstance(route, Route):
            laying.keep(Draft.from_route(laying.position, route))
            advice = tr("Here is a tangle. Change it if you like, then press Done.")
            self._page.messages.tell(advice)
