"""A game: the actions played so far, and the position after each."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from force_core.rules.actions import Action, Route
from force_core.rules.position import DECLARED_OUTCOMES, Outcome, Position
from force_core.rules.refusal import IllegalAction, Reason
from force_core.rules.time_control import MAX_SECONDS, TimeControl
from force_core.rules.variant import Variant

__all__ = ["Game", "TimeControl"]


@dataclass(frozen=True)
class Game:
    """An immutable, legal game. Start from `Game()` or `Game.of(variant)`, and call `play`.

    `positions[n]` is the position after `n` actions. A player without a name has an empty one.
    """

    actions: tuple[Action, ...] = ()
    names: tuple[str, str] = ("", "")
    positions: tuple[Position, ...] = field(default=(Position(),), compare=False, repr=False)
    time_control: TimeControl | None = None
    declared: Outcome | None = None
    """An end off the board, after the last action: a resignation, a loss on time or a draw."""
    variant: Variant = field(init=False, repr=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "variant", self.positions[0].variant)

    @classmethod
    def of(cls, variant: Variant) -> "Game":
        """The game in which nothing has been played yet."""
        return cls(positions=(Position(variant=variant),))

    @property
    def setup_length(self) -> int:
        """How many actions come before the first move."""
        return self.variant.setup_length

    @property
    def position(self) -> Position:
        """The latest position."""
        return self.positions[-1]

    @property
    def outcome(self) -> Outcome | None:
        """How the game ended, on the board or off it. `None` while it goes on."""
        return self.declared or self.position.outcome

    @property
    def undeclared(self) -> "Game":
        """This game as it stood before any end off the board."""
        return replace(self, declared=None) if self.declared else self

    def ended(self, outcome: Outcome) -> "Game":
        """This game, ended off the board. Raises `IllegalAction` if it is already over."""
        if self.outcome:
            raise IllegalAction(Reason.GAME_OVER)
        if outcome not in DECLARED_OUTCOMES:
            raise IllegalAction(Reason.NOT_A_RESULT)
        return replace(self, declared=outcome)

    def timed(self, time_control: TimeControl | None) -> "Game":
        """This game with that clock, or with none. Raises `IllegalAction` if it is out of range."""
        if time_control and not (
            1 <= time_control.seconds <= MAX_SECONDS and 0 <= time_control.increment <= MAX_SECONDS
        ):
            raise IllegalAction(Reason.NOT_A_CLOCK, most=MAX_SECONDS)
        return replace(self, time_control=time_control)

    def play(self, action: Action) -> "Game":
        """This game, one action longer. Raises `IllegalAction` if the action breaks a rule."""
        if self.declared:
            raise IllegalAction(Reason.GAME_OVER)
        position = self.position.after(action)
        if isinstance(action, Route):
            # One band has many spellings; keeping one makes equal games compare equal.
            action = position.bands[-1].route
        return Game(
            (*self.actions, action), self.names, (*self.positions, position), self.time_control
        )

    def play_all(self, actions: Iterable[Action]) -> "Game":
        game = self
        for action in actions:
            game = game.play(action)
        return game

    def up_to(self, count: int) -> "Game":
        """This game as it stood after its first `count` actions. Only all of them keep its end."""
        if count >= len(self.actions):
            return self
        positions = self.positions[: count + 1]
        return Game(self.actions[:count], self.names, positions, self.time_control)

    def named(self, first: str, second: str) -> "Game":
        """This game with the players' names set. A name is one line, without outer spaces."""
        return replace(self, names=(_one_line(first), _one_line(second)))


def _one_line(name: str) -> str:
    name = " ".join(name.splitlines())
    # Pasting leaves zero-width spaces at the ends, where `strip` does not count them as spaces.
    return name.strip("".join(c for c in set(name) if c.isspace() or c in "\u200b\u2060\ufeff"))
