"""The computer in a player's seat."""

from force_core.rules.position import Phase
from force_page.page import Page
from force_page.state.events import TurnChanged
from force_page.state.seats import Seat, SeatKind
from force_page.thinking.dead_end import is_dead_end

# An instant answer would land while the player's own move is still settling.
_LEAST_MS = {Phase.PEGS: 300, Phase.BANDS: 600, Phase.PLAY: 850}


class ComputerSeat:
    """Only a change of turn stops its thinking, and each such change starts it again if due."""

    def __init__(self, page: Page) -> None:
        self._session, self._engine, self._clock = page.session, page.engine, page.platform.clock
        self._task = page.new_task_slot()
        page.events.subscribe(TurnChanged, self._turn_changed)

    def _turn_changed(self, _: TurnChanged) -> None:
        session, seat = self._session, self._session.seat_to_act
        self._task.cancel()
        if session.seats.has(SeatKind.COMPUTER):
            self._engine.warm_up()
        if seat and seat.kind is SeatKind.COMPUTER and not session.is_paused:
            self._task.start(self._act(seat))

    async def _act(self, seat: Seat) -> None:
        due = self._clock.frame_time() + _LEAST_MS[self._session.position.phase]
        game = self._session.history.shown
        if await is_dead_end(self._engine, game):
            return  # The panel says so, and offers the way back.
        if seat.opponent:
            action = await self._engine.choose_as(game, seat.opponent)
        else:
            action = await self._engine.choose(game, seat.level)
        await self._clock.sleep(max(0, due - self._clock.frame_time()))
        self._session.play(action)
