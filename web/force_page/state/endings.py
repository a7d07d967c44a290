"""The ends that players declare themselves."""

from force_core.rules.position import Ending, Outcome, opponent

AGREED_DRAW = Outcome(None, Ending.AGREEMENT)


def resignation_of(player: int) -> Outcome:
    return Outcome(opponent(player), Ending.RESIGNATION)
