"""Showing a live game: its moves and its clocks."""

from collections.abc import Callable

from force_core import Game
from force_core.play.live import LiveGame
from force_page.board_screen.clock_faces import ClockFaces, until_next_second
from force_page.screen import Scope
from force_page.state.history import History
from force_page.state.session import Session


def show_game(session: Session, game: Game) -> None:
    """One more action is played, so that it is animated and heard. Any other change is a jump."""
    old = session.history.game
    game = with_known_names(game, old)
    is_same_play = old.variant == game.variant and old.declared in (None, game.declared)
    if is_same_play and game.actions and game.actions[:-1] == old.actions and not old.declared:
        if not session.history.at_end:
            session.seek(len(old.actions))
        session.play(game.actions[-1])
    elif not is_same_play or (game.actions, game.time_control) != (old.actions, old.time_control):
        session.jump(History(game, len(game.actions)))
        session.change_details(session.details._replace(review=""))
    if game.declared and not session.history.game.outcome:
        session.end(game.declared)
    session.rename(*game.names)


def with_known_names(game: Game, known: Game) -> Game:
    return game.named(*(new or old for new, old in zip(game.names, known.names, strict=True)))


class LiveClocks:
    def __init__(
        self, scope: Scope, live: Callable[[], LiveGame], on_tick: Callable[[], None]
    ) -> None:
        self._live, self._on_tick, self._time = live, on_tick, scope.page.platform.clock
        self._faces, self._ticking = ClockFaces(scope), scope.new_task_slot()

    def draw(self) -> None:
        live = self._live()
        if times := live.times(self._time.now()):
            self._faces.draw(times, live.running)
        if live.running and not self._ticking.is_running:
            self._ticking.start(self._tick())

    async def _tick(self) -> None:
        while (side := self._live().running) and (times := self._live().times(self._time.now())):
            await self._time.sleep(until_next_second(times[side - 1]))
            self._on_tick()
            self.draw()
