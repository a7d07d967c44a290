"""Junior's grades, from two pegs to clear up to a full board. docs/training.md has the method."""

from functools import cache
from typing import NamedTuple

from force_core.data import read_text
from force_core.formats.link import write_link
from force_core.rules.game import Game


class Grade(NamedTuple):
    to_clear: int
    """The same for both players. The child is player 1, and so moves first."""
    opponent: str
    """The key of one of the ladder's opponents."""


GRADES = {
    1: Grade(2, "luna"),
    2: Grade(3, "luna"),
    3: Grade(4, "luna"),
    4: Grade(4, "presto"),
    5: Grade(5, "presto"),
    6: Grade(6, "libra"),
    7: Grade(7, "taurus"),
}


def grade_after(highest_won: int) -> int:
    """The last grade repeats."""
    return min(highest_won + 1, len(GRADES))


@cache
def grade_links(number: int) -> tuple[str, ...]:
    rows = map(str.split, read_text("junior_grades.txt").splitlines())
    return tuple(link for link, grade in rows if int(grade) == number)


def grade_of(game: Game) -> int | None:
    """The number of the grade whose set-up `game` began with, if any."""
    link = write_link(game.up_to(game.setup_length).named("", "")).removeprefix("#")
    return next((number for number in GRADES if link in grade_links(number)), None)
