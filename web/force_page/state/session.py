"""The game on the board. Every change to it is made here, and published as an event."""

from collections.abc import Mapping

from force_core import Game, Position
from force_core.rules.actions import Action
from force_page.state.events import (
    Events,
    ExtrasChanged,
    Followed,
    Jumped,
    Opened,
    Origin,
    Played,
    Renamed,
    SeatsChanged,
)
from force_page.state.history import History
from force_page.state.mode import GAME, Mode
from force_page.state.seats import BOTH_HERE, HERE, Seat, SeatKind, Seats

_SETUP = "setup"
READY_SETUP = {_SETUP: "ready"}
"""The extras of a game whose set-up the players did not make. Undo stays out of it."""


class Session:
    def __init__(self, events: Events) -> None:
        self._events = events
        self._history = History(Game(), 0)
        self._seats = BOTH_HERE
        self._mode = Mode()
        self._extras: dict[str, str] = {}
        self._is_paused = False
        self._locked = 0

    @property
    def history(self) -> History:
        return self._history

    @property
    def position(self) -> Position:
        return self._history.position

    @property
    def seats(self) -> Seats:
        return self._seats

    @property
    def mode(self) -> Mode:
        return self._mode

    @property
    def extras(self) -> Mapping[str, str]:
        """What features keep with this game, each under a name of its own. It is saved with it."""
        return self._extras

    @property
    def is_paused(self) -> bool:
        """Whether somebody is only looking back over the game. The computer then waits."""
        return self._is_paused

    @property
    def is_locked(self) -> bool:
        """Whether the action that follows the position shown can no longer be changed."""
        return self._history.cursor < self._locked

    @property
    def seat_to_act(self) -> Seat | None:
        """`None` once the game is over."""
        return self._seat_at(self._history.cursor)

    @property
    def takes_input(self) -> bool:
        """Whether a person at this screen may act now."""
        is_free = self.seat_to_act == HERE and not self.is_locked
        return is_free and self._mode.lets_play(self._history)

    def open(
        self,
        game: Game,
        *,
        cursor: int | None = None,
        seats: Seats = BOTH_HERE,
        mode: Mode = GAME,
        extras: Mapping[str, str] = {},
        origin: Origin = Origin.NEW,
        key: str = "",
    ) -> None:
        before = self._history
        self._history = History(game, 0).at(len(game.actions) if cursor is None else cursor)
        self._seats, self._mode, self._locked = seats, mode, 0
        self._extras = {name: value for name, value in extras.items() if value}
        self._is_paused = not self._history.at_end
        self._events.publish(Opened(before, self._history, origin, key))

    def follow(
        self, history: History, seats: Seats, extras: Mapping[str, str], pauses: bool = False
    ) -> None:
        """Show the game as it now stands in the store. `pauses` makes the computer wait."""
        before, were_seats = self._history, self._seats
        self._history, self._seats, self._extras = history, seats, dict(extras)
        if (history.shown.actions, seats) != (before.shown.actions, were_seats):
            self._is_paused = pauses or not history.at_end
        self._events.publish(Followed(before, history))

    def play(self, action: Action) -> None:
        """Put `action` to the rules, whoever makes it. Raises `IllegalAction`."""
        self._advance(self._history.play(action))

    def submit(self, action: Action) -> None:
        """Like `play`, for a person: the mode may also turn it down, with `NotAccepted`."""
        if self._mode.takes_over(action):
            return
        after = self._history.play(action)
        self._mode.check(self._history, action)
        self._advance(after)

    def _advance(self, after: History) -> None:
        after = self._mode.take_line(after)
        before, self._history, self._is_paused = self._history, after, False
        if before.cursor < before.game.setup_length and after.game != before.game:
            self._extras.pop(_SETUP, None)  # They have made it their own.
        self._events.publish(Played(before, after))

    def seek(self, cursor: int, play_on: bool = False) -> None:
        before, self._history = self._history, self._history.at(cursor)
        self._is_paused = not (play_on or self._history.at_end)
        self._events.publish(Jumped(before, self._history))

    def switch_line(self, game: Game, cursor: int) -> None:
        """Show another line from the same set-up. A study keeps the one that is left."""
        before, self._history = self._history, self._mode.take_line(History(game, cursor))
        self._events.publish(Jumped(before, self._history))

    @property
    def has_ready_setup(self) -> bool:
        return _SETUP in self._extras or self._history.game.variant.composed_turn is not None

    @property
    def earliest_step(self) -> int:
        """How far back single steps go. Only the list of moves leads into a ready set-up."""
        game, cursor = self._history
        return game.setup_length if self.has_ready_setup and cursor >= game.setup_length else 0

    @property
    def _earliest_undo(self) -> int:
        return max(self._locked, self.earliest_step)

    @property
    def can_undo(self) -> bool:
        return self._mode.can_step and self._history.cursor > self._earliest_undo

    @property
    def can_redo(self) -> bool:
        return self._mode.can_step and not self._history.at_end

    def undo(self) -> None:
        """Go back to a person's last turn. If they had none, the computer acts afresh."""
        if self.can_undo:
            earlier = range(self._history.cursor - 1, self._earliest_undo - 1, -1)
            self.seek(self._first_stop(earlier), play_on=self._seats.has(SeatKind.HERE))

    def redo(self) -> None:
        if self.can_redo:
            history = self._history
            self.seek(self._first_stop(range(history.cursor + 1, len(history.game.actions) + 1)))

    def _first_stop(self, cursors: range) -> int:
        """Undo and redo skip the computer's turn, when it plays against a person."""
        seat = self._seat_at(cursors[0])
        skips = seat and seat.kind is SeatKind.COMPUTER and self._seats.has(SeatKind.HERE)
        return cursors[1] if skips and len(cursors) > 1 else cursors[0]

    def _seat_at(self, cursor: int) -> Seat | None:
        position = self._history.game.positions[cursor]
        return None if position.outcome else self._seats.of(position.turn)

    def lock(self, count: int) -> None:
        """Make the first `count` actions final. They can still be looked at."""
        self._locked = count

    def change_seats(self, seats: Seats) -> None:
        if seats != self._seats:
            self._seats, self._is_paused = seats, False
            self._events.publish(SeatsChanged())

    def rename(self, first: str, second: str) -> None:
        game = self._history.game.named(first, second)
        if game != self._history.game:
            self._history = self._history._replace(game=game)
            self._events.publish(Renamed())

    def keep_extras(self, extras: Mapping[str, str]) -> None:
        """Set these and leave the others. An empty value removes its name."""
        merged = {name: value for name, value in {**self._extras, **extras}.items() if value}
        if merged != self._extras:
            self._extras = merged
            self._events.publish(ExtrasChanged())
