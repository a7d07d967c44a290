"""How much time each player has. Keeping the time is not the rules' job."""

from typing import NamedTuple

MAX_SECONDS = 9_999_999  # Over three months, and a link can still spell it.


class TimeControl(NamedTuple):
    """Each player begins with `seconds`, and gains `increment` for each action."""

    seconds: int
    increment: int = 0

    def __str__(self) -> str:
        return f"{self.seconds}+{self.increment}"
