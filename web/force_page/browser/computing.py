"""The computer at the table: as the opponent, as a hint, and doing a player's set-up."""

from asyncio import sleep
from time import perf_counter

from pyscript import window

from force_core import Game, Route, parse_action
from force_core.rules.actions import Action
from force_core.rules.position import PEG_COUNT, Phase
from force_page.browser.page import Page, Work
from force_page.browser.thinker import thinker
from force_page.gestures.draft import Draft
from force_page.gestures.laying import Laying
from force_page.language import tr
from force_page.thinking.answers import as_move
from force_page.view.advice import hint_sentence

_HELPING_LEVEL = 4
# An instant answer would land while the player's own move is still settling.
_LEAST_SECONDS = {Phase.PEGS: 0.3, Phase.BANDS: 0.6, Phase.PLAY: 0.85}


class Computing:
    """Each thought is the page's one errand, which any change to the table cancels."""

    def __init__(self, page: Page) -> None:
        self._page, self._table = page, page.table
        page.commands |= {
            "answer": lambda: page.send_on_errand(self._answer()),
            "wake": thinker,
            "hint": lambda: self._help(self._hint()),
            "place-for-me": lambda: self._help(self._place_pegs()),
            "lay-for-me": lambda: self._help(self._draft_band()),
        }

    def _help(self, work: Work) -> None:
        self._table.tell(tr("Thinking…"))
        self._page.send_on_errand(work)

    async def _answer(self) -> None:
        table = self._table
        assert table.computer
        due = perf_counter() + _LEAST_SECONDS[table.position.phase]
        action = await _choose(table.shown, table.computer.level)
        await sleep(max(0, due - perf_counter()))
        table.play(action)

    async def _hint(self) -> None:
        move, *why = await thinker().ask("hint", self._table.shown)
        self._table.suggestion = as_move(move)
        self._table.tell(hint_sentence(move, *why))

    async def _place_pegs(self) -> None:
        game = self._table.shown
        while len(game.actions) < PEG_COUNT:
            game = game.play(await _choose(game, _HELPING_LEVEL))
        for action in game.actions[self._table.cursor :]:
            self._table.play(action)

    async def _draft_band(self) -> None:
        table = self._table
        route = await _choose(table.shown, _HELPING_LEVEL)
        assert isinstance(route, Route)
        assert isinstance(table.tool, Laying)
        table.tool.keep(Draft.from_route(table.position.pegs, route))
        table.tell(tr("Here is a tangle. Change it if you like, then press Done."))


async def _choose(game: Game, level: int) -> Action:
    seed = int(window.Math.random() * 2**31)
    return parse_action(await thinker().ask("act", game, level, seed))
