"""The computer: an opponent for every phase, and a teacher.

Each phase's code is imported on use, so that importing this package costs the page nothing.
"""

from force_core.engine.search_task import LEAST_NODES, Budget, SearchTask
from force_core.rules.actions import Action, Route
from force_core.rules.position import Phase, Position
from force_core.rules.refusal import IllegalAction, Reason

LEVELS = range(1, 6)
DEFAULT_BUDGET = Budget(seconds=1, least_nodes=LEAST_NODES)


def think(
    position: Position, level: int = 5, budget: Budget = DEFAULT_BUDGET, seed: int = 0
) -> SearchTask[Action]:
    """The computer's next action, in any phase. Raises `IllegalAction` if there is none."""
    if level not in LEVELS:
        raise ValueError(f"the level must be from {LEVELS[0]} to {LEVELS[-1]}, not {level}")
    if position.phase is Phase.PEGS:
        from force_core.engine.setup.placing import choose_hole

        return choose_hole(position, level, seed)
    if position.phase is Phase.BANDS:
        return lay_band(position, level, budget, seed)
    if position.phase is Phase.PLAY:
        from force_core.engine.search.levels import choose_move

        return choose_move(position, level, budget, seed)
    raise IllegalAction(Reason.GAME_OVER)


def lay_band(position: Position, level: int, budget: Budget, seed: int) -> SearchTask[Route]:
    """A route for the next band: the higher the level, the harder it is to free."""
    from force_core.engine.setup.laying import STYLES, choose_route, scaled

    return choose_route(position, scaled(STYLES[level], position), budget, seed)
