"""A game: the actions played so far, and the position after each."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from force_core.rules.actions import Action, Route
from force_core.rules.position import Position
from force_core.rules.variant import Variant


@dataclass(frozen=True)
class Game:
    """An immutable, legal game. Start from `Game()` or `Game.of(variant)`, and call `play`.

    `positions[n]` is the position after `n` actions. A player without a name has an empty one.
    """

    actions: tuple[Action, ...] = ()
    names: tuple[str, str] = ("", "")
    positions: tuple[Position, ...] = field(default=(Position(),), compare=False, repr=False)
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

    def play(self, action: Action) -> "Game":
        """This game, one action longer. Raises `IllegalAction` if the action breaks a rule."""
        position = self.position.after(action)
        if isinstance(action, Route):
            # One band has many spellings; keeping one makes equal games compare equal.
            action = position.bands[-1].route
        return Game((*self.actions, action), self.names, (*self.positions, position))

    def play_all(self, actions: Iterable[Action]) -> "Game":
        game = self
        for action in actions:
            game = game.play(action)
        return game

    def up_to(self, count: int) -> "Game":
        """This game as it stood after its first `count` actions."""
        return Game(self.actions[:count], self.names, self.positions[: count + 1])

    def named(self, first: str, second: str) -> "Game":
        """This game with the players' names set. A name is one line, without outer spaces."""
        return replace(self, names=(_one_line(first), _one_line(second)))


def _one_line(name: str) -> str:
    name = " ".join(name.splitlines())
    # Pasting leaves zero-width spaces at the ends, where `strip` does not count them as spaces.
    return name.strip("".join(c for c in set(name) if c.isspace() or c in "\u200b\u2060\ufeff"))
