"""A game, and how far into it the board is."""

from typing import NamedTuple

from force_core import Game, Position
from force_core.rules.actions import Action
from force_core.rules.position import Outcome, Phase


class History(NamedTuple):
    """`game` keeps every action, and the board shows the first `cursor`. The rest can be redone."""

    game: Game
    cursor: int

    @property
    def position(self) -> Position:
        return self.game.positions[self.cursor]

    @property
    def outcome(self) -> Outcome | None:
        """An end off the board, such as a resignation, shows only after the last action."""
        return self.game.outcome if self.at_end else self.position.outcome

    @property
    def phase(self) -> Phase:
        return Phase.OVER if self.outcome else self.position.phase

    @property
    def shown(self) -> Game:
        """The game as far as the board shows it."""
        return self.game.up_to(self.cursor)

    @property
    def last_action(self) -> Action | None:
        return self.game.actions[self.cursor - 1] if self.cursor else None

    @property
    def previous_position(self) -> Position:
        return self.game.positions[max(self.cursor - 1, 0)]

    @property
    def at_end(self) -> bool:
        return self.cursor == len(self.game.actions)

    def at(self, cursor: int) -> "History":
        return History(self.game, min(max(cursor, 0), len(self.game.actions)))

    def play(self, action: Action) -> "History":
        """Raises `IllegalAction`. Playing what was undone keeps the rest for redo."""
        game = self.shown.play(action)
        repeats = game.actions == self.game.actions[: self.cursor + 1]
        # Nobody is led back into a resignation by playing the same moves again.
        return History(self.game.undeclared if repeats else game, self.cursor + 1)


def shared_length(one: Game, other: Game) -> int:
    """How many actions two games have in common before they part."""
    if one.variant != other.variant:
        return 0
    pairs = enumerate(zip(one.actions, other.actions, strict=False))
    return next((i for i, (a, b) in pairs if a != b), min(len(one.actions), len(other.actions)))


def acts_again(game: Game, count: int) -> bool:
    """Whether, after `count` actions, whoever laid the last band is to make the first move."""
    is_there = count == game.setup_length <= len(game.actions)
    return is_there and game.variant.is_full_game and not game.positions[count].outcome


def turns_after(game: Game, count: int) -> int:
    """How many turns follow the first `count` actions. Laying and then moving is one turn."""
    has_both = count < game.setup_length < len(game.actions) and game.variant.is_full_game
    return len(game.actions) - count - has_both
