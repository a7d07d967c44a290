"""The ladder: nine opponents, from weakest to strongest. See docs/computer.md.

How they play is imported on use, so that importing this package costs the page nothing.
"""

from collections.abc import Callable
from typing import NamedTuple

from force_core.engine import DEFAULT_BUDGET
from force_core.engine.search_task import Budget, SearchTask
from force_core.language import Language
from force_core.rules.actions import Action
from force_core.rules.position import Position


class Opponent(NamedTuple):
    key: str
    name: str
    """The same in every language."""
    rating: int
    """From the games between neighbours that `benchmarks.ladder` plays."""
    full_rating: int
    """Likewise from full games, in which the players make the set-up."""
    description: Callable[[Language], str]
    """One line on how it plays."""


OPPONENTS = (
    Opponent(
        "luna",
        "Luna",
        800,
        800,
        lambda language: language.tr("A sleepy moon who likes the nearest hole."),
    ),
    Opponent(
        "presto",
        "Presto",
        910,
        990,
        lambda language: language.tr("A comet in a hurry who never looks at your bands."),
    ),
    Opponent(
        "libra",
        "Libra",
        1070,
        1220,
        lambda language: language.tr("Tidy scales that finish one band before the other."),
    ),
    Opponent(
        "taurus",
        "Taurus",
        1250,
        1460,
        lambda language: language.tr("A stubborn bull who blocks you at any cost."),
    ),
    Opponent(
        "hydra",
        "Hydra",
        1460,
        1690,
        lambda language: language.tr("A serpent who lays wicked bands, but moves plainly."),
    ),
    Opponent(
        "radar",
        "Radar",
        1560,
        1850,
        lambda language: language.tr("A robot who sees your next block coming, and spoils it."),
    ),
    Opponent(
        "jupiter",
        "Jupiter",
        1690,
        2390,
        lambda language: language.tr("A patient giant who leaves the shared pegs to you."),
    ),
    Opponent(
        "orion",
        "Orion",
        1890,
        2590,
        lambda language: language.tr("A hunter who aims pegs where your bands must end up."),
    ),
    Opponent(
        "polaris",
        "Polaris",
        2050,
        2880,
        lambda language: language.tr("The pole star: the computer at its full strength."),
    ),
)


def opponent_by_key(key: str) -> Opponent:
    """Raises `ValueError` if there is none."""
    for opponent in OPPONENTS:
        if opponent.key == key:
            return opponent
    keys = ", ".join(opponent.key for opponent in OPPONENTS)
    raise ValueError(f"the opponent must be one of {keys}, not {key!r}")


def think_as(
    opponent: Opponent, position: Position, budget: Budget = DEFAULT_BUDGET, seed: int = 0
) -> SearchTask[Action]:
    """The opponent's next action, in any phase. Raises `IllegalAction` if there is none.

    Only the strongest uses `budget`. The others count nodes, and so play alike on every device.
    """
    from force_core.engine.ladder.characters import act

    return act(opponent.key, position, budget, seed)
