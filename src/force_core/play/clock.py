"""A game's two clocks. Times are in milliseconds, and `now` is on any one scale."""

import json
from typing import NamedTuple


class Clock(NamedTuple):
    """
    >>> Clock.of(60).started(1, now=0).at(1500).left
    (58500, 60000)
    """

    left: tuple[int, int]
    """What each player had at `since`."""
    player: int | None = None
    """Whose time is being used, or will be after a pause. `None` before and after the game."""
    since: int | None = None
    """`None` while it stands still."""
    credited: int = 0
    """How many of the game's actions have had their increment."""

    @classmethod
    def of(cls, seconds: int, credited: int = 0) -> "Clock":
        return cls((seconds * 1000, seconds * 1000), credited=credited)

    @classmethod
    def read(cls, text: str) -> "Clock | None":
        """Undoes `write`. Any other text gives `None`."""
        try:
            (first, second), player, since, credited = json.loads(text)
        except (ValueError, TypeError, RecursionError):
            return None
        numbers = first, second, credited, *(n for n in (player, since) if n is not None)
        is_sound = all(type(n) is int and 0 <= n < 2**53 for n in numbers)
        if is_sound and (player in (1, 2) or (player, since) == (None, None)):
            return cls((first, second), player, since, credited)
        return None

    def write(self) -> str:
        return json.dumps(self)

    @property
    def out_of_time(self) -> int | None:
        """The player who has no time left, if any."""
        return self.left.index(0) + 1 if 0 in self.left else None

    def at(self, now: int) -> "Clock":
        """With the time used so far taken off. If `now` has gone backwards, nobody gains."""
        if self.since is None:
            return self
        return self.charged(max(0, now - self.since))._replace(since=now)

    def charged(self, milliseconds: int) -> "Clock":
        return self._adding(self.player, -milliseconds)

    def started(self, player: int, now: int) -> "Clock":
        return self.at(now)._replace(player=player, since=now)

    def stopped(self, player: int | None, now: int) -> "Clock":
        """Standing still, and waiting for `player`."""
        return self.at(now)._replace(player=player, since=None)

    def after_action(self, player: int, count: int, increment: int) -> "Clock":
        """The game's `count`th action earns `increment` seconds once, however often it is made."""
        if count <= self.credited or self.out_of_time:
            return self
        return self._adding(player, increment * 1000)._replace(credited=count)

    def _adding(self, player: int | None, milliseconds: int) -> "Clock":
        first, second = (max(0, self.left[p - 1] + milliseconds * (p == player)) for p in (1, 2))
        return self._replace(left=(first, second))
