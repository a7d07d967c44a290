"""What one player can ask of the other, and the ends that come of it."""

from enum import StrEnum

from force_core.rules.position import Ending, Outcome, opponent

AGREED_DRAW = Outcome(None, Ending.AGREEMENT)


class Offer(StrEnum):
    DRAW = "draw"
    TAKE_BACK = "take-back"


def resignation_of(player: int) -> Outcome:
    return Outcome(opponent(player), Ending.RESIGNATION)
