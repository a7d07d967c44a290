"""The computer in a player's seat."""

from collections.abc import Awaitable, Callable

from force_core.play.offers import OfferKind
from force_core.rules.actions import Action
from force_core.rules.position import Phase
from force_page.language import tr
from force_page.page import Page
from force_page.state.commands import PLAY_ON, REDO, UNDO
from force_page.state.endings import resignation_of
from force_page.state.seats import Seat
from force_page.thinking.dead_end import is_dead_end
from force_page.ui.controls import Button
from force_page.ui.names import seat_name
from force_page.ui.news import turn_news
from force_page.ui.panel import Panel

# An instant answer would land while the player's own move is still settling.
_LEAST_MS = {Phase.PEGS: 300, Phase.BANDS: 600, Phase.PLAY: 850}


class ComputerPlayer:
    final_count = 0
    awaits_move = False
    offers = ()

    def __init__(self, page: Page, seat: Seat) -> None:
        self._session, self._engine, self._clock = page.session, page.engine, page.platform.clock
        self._seat = seat

    def get_ready(self) -> None:
        self._engine.warm_up()

    def chooser(self) -> Callable[[], Awaitable[Action | None]] | None:
        return None if self._session.is_paused else self._think

    async def _think(self) -> Action | None:
        due = self._clock.frame_time() + _LEAST_MS[self._session.position.phase]
        game, seat = self._session.history.shown, self._seat
        if await is_dead_end(self._engine, game):
            return None  # The panel says so, and offers the way back.
        if seat.opponent:
            action = await self._engine.choose_as(game, seat.opponent)
        else:
            action = await self._engine.choose(game, seat.level)
        await self._clock.sleep(max(0, due - self._clock.frame_time()))
        return action

    def take_resignation(self, player: int) -> None:
        self._session.end(resignation_of(player))

    def offer(self, offer: OfferKind) -> None:
        raise ValueError("the computer takes no offers")

    def panel(self, usual: Panel) -> Panel:
        session = self._session
        if session.seat_to_act != self._seat:
            return usual
        name = seat_name(session, session.position.turn)
        if not session.is_paused:
            return Panel(tr("{name} is thinking…", name=name), turn_news(session), usual.buttons)
        advice = tr("It waits while you look back. Press Play on from here to let it act.")
        if session.history.at_end:
            advice = tr("It answers in the tab where you moved. If that is closed, play on here.")
        buttons = *usual.only(UNDO, REDO), Button(PLAY_ON, tr("Play on from here"))
        return Panel(tr("{name}’s turn", name=name), advice, buttons)
