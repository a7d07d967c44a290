"""A game's judgements as one series of chances, from which every figure of a review is read."""

from dataclasses import dataclass
from functools import cached_property

from force_core.engine.findings import AnyJudgement
from force_core.rules.actions import Action
from force_core.rules.game import Game
from force_core.rules.position import opponent

LEAST_TURNING_LOSS = 0.12
MOST_LOSS_OF_A_GOOD_MOVE = LEAST_TURNING_LOSS / 2

_MOST_TURNING_POINTS = 4
_MOVES_AT_FULL_EFFORT = 30


@dataclass(frozen=True)
class GameReview:
    """An index is a place in `game.actions`, or in `game.positions` for the position before."""

    game: Game
    start: int
    """The index of the first action that is reviewed."""
    judgements: tuple[AnyJudgement, ...] = ()
    """Those made so far, in order."""

    @property
    def total(self) -> int:
        """How many actions there are to judge."""
        return max(len(self.game.actions) - self.start, 0)

    @property
    def judged(self) -> range:
        return range(self.start, self.start + len(self.judgements))

    @property
    def is_complete(self) -> bool:
        return len(self.judgements) == self.total

    @property
    def effort(self) -> float:
        """The share of its budget that each move gets, so that a long game takes no longer."""
        moves = len(self.game.actions) - self.game.setup_length
        return _MOVES_AT_FULL_EFFORT / max(moves, _MOVES_AT_FULL_EFFORT)

    def judgement(self, index: int) -> AnyJudgement:
        return self.judgements[index - self.start]

    def player(self, index: int) -> int:
        return self.game.positions[index].turn

    @cached_property
    def red_chances(self) -> dict[int, float]:
        """Player 1's chance in each position: that of the best action there, if it was judged."""
        found = [(i, self.player(i), self.judgement(i).best_chance) for i in self.judged]
        if self.judgements:
            last = self.judged[-1]
            found.append((last + 1, self.player(last), self.judgement(last).played_chance))
        return {index: chance if player == 1 else 1 - chance for index, player, chance in found}

    def chances_round(self, index: int) -> tuple[float, float]:
        """The chance of the player who acted, before the action and after it."""
        before, after = self.red_chances[index], self.red_chances[index + 1]
        return (before, after) if self.player(index) == 1 else (1 - before, 1 - after)

    def cost(self, index: int) -> float:
        """The fall in that chance. An action is not blamed if the engine knows none better."""
        before, after = self.chances_round(index)
        return max(before - after, 0.0) if self.judgement(index).loss > 0 else 0.0

    def better(self, index: int) -> Action | None:
        return self.judgement(index).best if self.cost(index) else None

    def costliest(self, player: int) -> int | None:
        """`None` if none of their actions cost anything."""
        own = (index for index in self.judged if self.player(index) == player and self.cost(index))
        return max(own, key=self.cost, default=None)

    @property
    def loser(self) -> int | None:
        outcome = self.game.outcome
        return opponent(outcome.winner) if outcome and outcome.winner else None

    @cached_property
    def turning_indexes(self) -> list[int]:
        """The few costliest actions, in order. The loser's costliest is always among them."""
        # A fall that the better action would hardly have spared is only the search seeing further.
        costly = [
            index
            for index in self.judged
            if self.cost(index) >= LEAST_TURNING_LOSS
            and self.judgement(index).loss > MOST_LOSS_OF_A_GOOD_MOVE
        ]
        costly.sort(key=self.cost, reverse=True)
        if self.is_complete and self.loser and (worst := self.costliest(self.loser)) is not None:
            costly = [worst, *(index for index in costly if index != worst)]
        return sorted(costly[:_MOST_TURNING_POINTS])
