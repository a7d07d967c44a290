"""The game on the board. Every change to it is made here, and published as an event."""

from force_core import Game, Position
from force_core.rules.actions import Action
from force_core.rules.position import Outcome
from force_page.state.correspondence import Correspondence
from force_page.state.details import Details
from force_page.state.events import (
    DetailsChanged,
    Ended,
    Events,
    Followed,
    Jumped,
    Opened,
    Played,
    Renamed,
    SeatsChanged,
)
from force_page.state.history import History
from force_page.state.seats import BOTH_HERE, Seat, SeatKind, Seats

_NO_DETAILS = Details()


class Session:
    """Read its attributes freely. Only its own methods assign them."""

    def __init__(self, events: Events) -> None:
        self._events = events
        self.history, self.seats, self.details = History(Game(), 0), BOTH_HERE, _NO_DETAILS
        self.is_paused = False
        """Whether somebody is only looking back over the game. The computer then waits."""
        self._locked = 0

    @property
    def position(self) -> Position:
        return self.history.position

    @property
    def correspondence(self) -> Correspondence:
        return self.details.correspondence

    @property
    def is_locked(self) -> bool:
        """Whether the action that follows the position shown can no longer be changed."""
        return self.history.cursor < self._locked

    @property
    def seat_to_act(self) -> Seat | None:
        """`None` once the game is over."""
        return self._seat_at(self.history.cursor)

    def open(
        self,
        game: Game,
        cursor: int | None = None,
        seats: Seats = BOTH_HERE,
        details: Details = _NO_DETAILS,
        acts_out_last_move: bool = False,
    ) -> None:
        before = self.history
        self.history = History(game, 0).at(len(game.actions) if cursor is None else cursor)
        self.seats, self.details, self._locked = seats, details, 0
        self.is_paused = not self.history.at_end
        self._events.publish(Opened(before, self.history, acts_out_last_move))

    def follow(
        self, history: History, seats: Seats, details: Details, pauses: bool = False
    ) -> None:
        """Show the game as it now stands in the store. `pauses` makes the computer wait."""
        before, were_seats = self.history, self.seats
        self.history, self.seats, self.details = history, seats, details
        if (history.shown.actions, seats) != (before.shown.actions, were_seats):
            self.is_paused = pauses or not history.at_end
        self._events.publish(Followed(before, history))

    def play(self, action: Action) -> None:
        """Put `action` to the rules, whoever makes it. Raises `IllegalAction`."""
        self.advance(self.history.play(action))

    def advance(self, after: History) -> None:
        """`after` is one action further on."""
        before, self.history, self.is_paused = self.history, after, False
        if before.cursor < before.game.setup_length and after.game != before.game:
            self.details = self.details._replace(has_ready_setup=False)  # They made it their own.
        if after.game.actions != before.game.actions:
            self.details = self.details._replace(review="")
        self._events.publish(Played(before, after))

    def end(self, outcome: Outcome) -> None:
        """End the game after its last action, and show that. Raises a `Refusal` if it is over."""
        before, game = self.history, self.history.game.ended(outcome)
        self.history, self.is_paused = History(game, len(game.actions)), False
        self._events.publish(Ended(before, self.history))

    def seek(self, cursor: int, play_on: bool = False) -> None:
        self.jump(self.history.at(cursor), play_on)

    def jump(self, history: History, play_on: bool = False) -> None:
        """Go to another place in the game, or to another line from the same set-up."""
        before, self.history = self.history, history
        self.is_paused = not (play_on or history.at_end)
        self._events.publish(Jumped(before, history))

    @property
    def has_ready_setup(self) -> bool:
        is_composed = self.history.game.variant.composed_turn is not None
        return self.details.has_ready_setup or is_composed

    @property
    def earliest_step(self) -> int:
        """How far back single steps go. Only the list of moves leads into a ready set-up."""
        game, cursor = self.history
        return game.setup_length if self.has_ready_setup and cursor >= game.setup_length else 0

    @property
    def _earliest_undo(self) -> int:
        return max(self._locked, self.earliest_step)

    @property
    def can_undo(self) -> bool:
        return self.history.cursor > self._earliest_undo

    def undo(self) -> None:
        """Go back to a person's last turn. If they had none, the computer acts afresh."""
        if self.can_undo:
            earlier = range(self.history.cursor - 1, self._earliest_undo - 1, -1)
            self.seek(self._first_stop(earlier), play_on=self.seats.has(SeatKind.HERE))

    def redo(self) -> None:
        game, cursor = self.history
        if later := range(cursor + 1, len(game.actions) + 1):
            self.seek(self._first_stop(later))

    def _first_stop(self, cursors: range) -> int:
        """Undo and redo skip the computer's actions, when it plays against a person."""
        for cursor in cursors:
            seat = self._seat_at(cursor)
            if not (seat and seat.kind is SeatKind.COMPUTER and self.seats.has(SeatKind.HERE)):
                return cursor
        return cursors[-1]

    def _seat_at(self, cursor: int) -> Seat | None:
        history = self.history.at(cursor)
        return None if history.outcome else self.seats.of(history.position.turn)

    def lock(self, count: int) -> None:
        """Make the first `count` actions final. They can still be looked at."""
        self._locked = count

    def change_seats(self, seats: Seats) -> None:
        if seats != self.seats:
            self.seats, self.is_paused = seats, False
            self._events.publish(SeatsChanged())

    def rename(self, first: str, second: str) -> None:
        game = self.history.game.named(first, second)
        if game != self.history.game:
            self.history = self.history._replace(game=game)
            self._events.publish(Renamed())

    def change_details(self, details: Details) -> None:
        if details != self.details:
            self.details = details
            self._events.publish(DetailsChanged())

    def change_correspondence(self, correspondence: Correspondence) -> None:
        self.change_details(self.details._replace(correspondence=correspondence))
