"""What has happened, told to whoever asked. An event's class is its type."""

from collections import deque
from collections.abc import Callable

from force_page.state.history import History


class Events:
    """Handlers run in the order in which they subscribed."""

    def __init__(self) -> None:
        self._handlers: list[Callable[[object], None]] = []
        self._queue: deque[object] = deque()

    def subscribe(self, handler: Callable[[object], None]) -> None:
        self._handlers.append(handler)

    def publish(self, event: object) -> None:
        """An event that a handler publishes waits until all have heard the one before it."""
        self._queue.append(event)
        if len(self._queue) > 1:
            return
        try:
            while self._queue:
                for handler in self._handlers:
                    handler(self._queue[0])
                self._queue.popleft()
        finally:
            self._queue.clear()


class SessionChanged:
    """Anything about the game on the board has changed."""


class TurnChanged(SessionChanged):
    """The position has changed, or who is to act in it. Any thinking about it is now stale."""


class PositionChanged(TurnChanged):
    def __init__(self, before: History, after: History) -> None:
        self.before, self.after = before, after

    @property
    def is_step_forward(self) -> bool:
        """Whether one more action is on the board, to be animated and heard."""
        before, after = self.before, self.after
        is_one_more = after.cursor == before.cursor + 1
        return is_one_more and after.game.actions[: before.cursor] == before.shown.actions


class Played(PositionChanged):
    """Somebody has made `after.last_action`."""


class Ended(PositionChanged):
    """The game has ended off the board: by resignation, on time or by agreement."""

    @property
    def is_step_forward(self) -> bool:
        return False


class Jumped(PositionChanged):
    """The board has gone to another place in the same game."""


class Followed(PositionChanged):
    """The board has taken up a change that was made elsewhere, such as in another tab."""


class Opened(PositionChanged):
    """Another game is on the board."""

    def __init__(self, before: History, after: History, acts_out_last_move: bool) -> None:
        super().__init__(before, after)
        self.acts_out_last_move = acts_out_last_move

    @property
    def is_step_forward(self) -> bool:
        return False


class SeatsChanged(TurnChanged):
    pass


class Renamed(SessionChanged):
    pass


class DetailsChanged(SessionChanged):
    pass


class Celebrated:
    """Someone at this screen has won or passed something."""


class StarArrived:
    def __init__(self, order: int) -> None:
        self.order = order


class SoundSwitched:
    pass


class StoreChanged:
    """Another tab, or a restore, has changed what is stored."""
