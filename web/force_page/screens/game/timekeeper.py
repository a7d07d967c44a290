"""Running the clock of a game at a table or against the computer. docs/guide.md has its rules."""

from collections.abc import Callable

from force_core import Ending, Outcome
from force_core.play.clock import Clock
from force_core.rules.position import opponent
from force_page.board_screen.clock_faces import ClockFaces, until_next_second
from force_page.language import tr
from force_page.screen import Scope
from force_page.state.commands import Command
from force_page.state.events import Followed, Opened, Played, SessionChanged, TurnChanged
from force_page.state.seats import BOTH_HERE, HERE, SeatKind
from force_page.ui.controls import Button
from force_page.ui.panel import Panel

PAUSE = Command("pause-clock")
RESUME = Command("resume-clock")

_COMPUTER_STEP_MS = 1000
"""The computer pays for each whole step that it thinks while the page is awake. A step is longer
than its polite pause, so that is free, and so is a closed or frozen page."""


class Timekeeper:
    """The save has the clock as it stood at its last change of hands, with the time of day."""

    def __init__(
        self, scope: Scope, is_thinking: Callable[[], bool], follow_store: Callable[[], None]
    ) -> None:
        self._page, self._session, self._time = scope.page, scope.session, scope.page.platform.clock
        self._is_thinking, self._follow_store = is_thinking, follow_store
        self._faces, self._ticking = ClockFaces(scope), scope.new_task_slot()
        self._clock: Clock | None = None
        self._saved = ""
        scope.commands.handle(PAUSE, lambda: self._set_paused(True))
        scope.commands.handle(RESUME, lambda: self._set_paused(False))

    @property
    def is_paused(self) -> bool:
        clock = self._clock
        return bool(clock and self._can_pause and clock.since is None)

    @property
    def _can_pause(self) -> bool:
        return bool(self._clock and self._clock.player) and self._session.seats == BOTH_HERE

    def hear(self, event: SessionChanged, is_new: bool) -> None:
        """Call it before the change is saved, so that a move and its time are saved together."""
        session, game = self._session, self._session.history.game
        if session.details.clock != self._saved:
            self._saved, self._clock = session.details.clock, Clock.read(session.details.clock)
        if not (isinstance(event, TurnChanged) and game.time_control):
            return
        if isinstance(event, Opened) and is_new:
            fresh = Clock.of(game.time_control.seconds, len(game.actions))
            self._clock = fresh.started(game.position.turn, self._time.now())
        if self._clock and not isinstance(event, Followed):
            now = self._time.now()
            self._clock = clock = self._clock.at(now)
            if isinstance(event, Played):
                player, count = event.before.position.turn, event.after.cursor
                clock = clock.after_action(player, count, game.time_control.increment)
            if (after := self._handed_over(clock, now)) != self._clock or not self._saved:
                self._keep(after)
        self._start_ticking()

    def _handed_over(self, clock: Clock, now: int) -> Clock | None:
        session = self._session
        if session.history.game.outcome:
            return clock.stopped(None, now)
        is_here = all(seat == HERE or seat.kind is SeatKind.COMPUTER for seat in session.seats)
        if not (clock.player and is_here):
            return None  # It goes on by message, or from before its end.
        # Looking back is done in one's own time, and never in the computer's.
        looker = session.seats.lone_player or clock.player
        player = looker if session.is_paused else session.position.turn
        if self.is_paused or session.seats.of(player) != HERE:
            return clock.stopped(player, now)
        return clock.started(player, now)

    def _keep(self, clock: Clock | None) -> None:
        self._clock, self._saved = clock, clock.write() if clock else ""
        self._session.change_details(self._session.details._replace(clock=self._saved))

    def _set_paused(self, is_paused: bool) -> None:
        self._page.sheet.close()
        if not self.end_if_out_of_time() and (clock := self._clock) and clock.player:
            change = clock.stopped if is_paused else clock.started
            self._keep(change(clock.player, self._time.now()))
            self._start_ticking()

    def _start_ticking(self) -> None:
        if self._clock and self._clock.player and not self.is_paused:
            self._ticking.start(self._tick())
        else:
            self._ticking.cancel()

    async def _tick(self) -> None:
        while not self.end_if_out_of_time() and (clock := self._clock) and clock.player:
            self.draw()
            if clock.since is not None:
                await self._time.sleep(until_next_second(clock.left[clock.player - 1]))
            else:
                await self._time.sleep(_COMPUTER_STEP_MS)
                if self._clock and self._is_thinking():
                    self._clock = self._clock.charged(_COMPUTER_STEP_MS)

    def end_if_out_of_time(self) -> bool:
        """Ask before any action too: a tab that has been hidden may not have ticked yet."""
        if self._read_loser():
            self._follow_store()  # The move may have been made in time, in another tab.
        if loser := self._read_loser():
            self._session.end(Outcome(opponent(loser), Ending.TIME))
        return loser is not None

    def _read_loser(self) -> int | None:
        if not self._clock or self._session.history.game.outcome:
            return None
        before, now = self._clock, self._time.now()
        self._clock = clock = before.at(now)
        if now < (before.since or 0):  # The device's time was set back, so the save's is ahead.
            self._keep(clock)
        return clock.out_of_time

    def buttons(self) -> list[Button]:
        if self.is_paused:
            return [Button(RESUME, tr("Resume the clock"), "play")]
        return [Button(PAUSE, tr("Pause the clock"), "pause")] * self._can_pause

    def paused_panel(self) -> Panel:
        resume = Button(RESUME, tr("Resume the clock"), "play", "primary")
        return Panel(tr("The clock is paused"), tr("Nothing can be played just now."), (resume,))

    def draw(self) -> None:
        if clock := self._clock:
            button = next((each._replace(style="round") for each in self.buttons()), None)
            self._faces.draw(clock.left, None if self.is_paused else clock.player, button)
        else:
            self._faces.hide()
