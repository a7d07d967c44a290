"""Whether a set-up can go no further."""

from force_core import Game
from force_core.rules.position import Phase
from force_core.rules.variant import CLASSIC
from force_page.thinking.engine import Engine


def may_be_dead_end(game: Game) -> bool:
    """The classic game always has room for a band, so it never waits for the engine's word."""
    return game.position.phase is Phase.BANDS and game.variant != CLASSIC


async def is_dead_end(engine: Engine, game: Game) -> bool:
    return may_be_dead_end(game) and not await engine.can_lay_band(game)
