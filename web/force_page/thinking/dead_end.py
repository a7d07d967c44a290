"""Whether a set-up can go no further."""

from force_core import Game
from force_core.rules.position import Phase
from force_page.thinking.engine import Engine


def may_be_dead_end(game: Game) -> bool:
    """A classic or composed set-up always has room for a band, so it never waits for the engine."""
    is_roomy = game.variant.is_classic or game.variant.composed_turn is not None
    return game.position.phase is Phase.BANDS and not is_roomy


async def is_dead_end(engine: Engine, game: Game) -> bool:
    return may_be_dead_end(game) and not await engine.can_lay_band(game)
