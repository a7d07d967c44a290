"""What is known of one position so far."""

from typing import NamedTuple

from force_core import Position
from force_core.engine.findings import PrincipalVariation

EFFORTS = 1, 4, 16, 64, 160, 640
"""The budget of each look, in multiples of the first."""
USUAL_LOOKS = len(EFFORTS) - 1
"""The last is taken only on request."""


class Evaluation(NamedTuple):
    lines: tuple[PrincipalVariation, ...] = ()
    looks: int = 0

    def can_deepen(self, most_looks: int) -> bool:
        """Once every line is proved, thinking can add nothing that matters."""
        is_proved = bool(self.lines) and all(line.wins_in for line in self.lines)
        return self.looks < most_looks and not is_proved

    def red_share(self, position: Position) -> float | None:
        """Player 1's chance, if it is known."""
        if position.outcome:
            return {1: 1.0, 2: 0.0, None: 0.5}[position.outcome.winner]
        if not self.lines:
            return None
        return self.lines[0].chance if position.turn == 1 else 1 - self.lines[0].chance
