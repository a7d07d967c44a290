"""A match: two games, with the sides swapped. Wins decide it, and then margins."""

from typing import NamedTuple

from force_core.rules.game import Game
from force_core.rules.handicap import stronger_player
from force_core.rules.position import opponent
from force_core.rules.race import pegs_to_clear
from force_core.rules.variant import Variant


class Result(NamedTuple):
    """How one game ended. A draw has no winner."""

    winner: int | None
    margin: int = 0
    """The loser's pegs to clear. It is 0 if the last move freed all four bands."""

    @classmethod
    def of(cls, game: Game) -> "Result | None":
        """`None` while the game goes on."""
        if not game.outcome:
            return None
        if not (winner := game.outcome.winner):
            return cls(None)
        if len(game.actions) < game.setup_length:  # Giving up early must not narrow a loss.
            return cls(winner, game.variant.pegs)
        return cls(winner, pegs_to_clear(game.position, opponent(winner)))

    def swapped(self) -> "Result":
        """The same result, once the two people have changed sides."""
        return self._replace(winner=self.winner and opponent(self.winner))


class Score(NamedTuple):
    """The finished games of a match. A player is whoever has that side in the present game.

    >>> Score((Result(2, 3), Result(1, 4))).leader
    1
    """

    results: tuple[Result, ...] = ()

    @property
    def is_final(self) -> bool:
        return len(self.results) == 2

    def wins(self, player: int) -> int:
        return sum(result.winner == player for result in self.results)

    def margin(self, player: int) -> int:
        return sum(result.margin for result in self.results if result.winner == player)

    @property
    def leader(self) -> int | None:
        """Who is ahead, and so has won if the score is final. `None` if they are level."""
        first, second = ((self.wins(player), self.margin(player)) for player in (1, 2))
        return None if first == second else 1 if first > second else 2


class Match(NamedTuple):
    """A game's place in a match. `Match()` is the first game's."""

    first: Result | None = None
    """In the second game, how the first ended, by the sides that the players had then."""

    @property
    def game_number(self) -> int:
        return 2 if self.first else 1

    def score(self, game: Game) -> Score:
        """The score with this game as it stands."""
        results = self.first and self.first.swapped(), Result.of(game)
        return Score(tuple(result for result in results if result))


def allows_match(variant: Variant) -> bool:
    """A handicap lies in the set-up, so swapping sides would hand it to the wrong player."""
    return stronger_player(variant) is None
