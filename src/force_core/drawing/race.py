"""The race, drawn: where each band must get to, and what lies in between."""

from functools import lru_cache

from force_core.drawing.bands import centre_line
from force_core.drawing.markup import discs, pair
from force_core.drawing.pegs import PLATE_RADIUS
from force_core.drawing.theme import PLAYER_COLOURS
from force_core.rules.band import Band
from force_core.rules.position import Position
from force_core.rules.race import in_the_way


def areas_to_clear(position: Position, player: int) -> str:
    """The lines that `player`'s bands must reach, the tint up to them, and the pegs in the way."""
    areas = "".join(_area(band) for band in position.bands if band.owner == player)
    rings = discs(sorted(in_the_way(position, player)), PLATE_RADIUS + 3)
    # Blue's rings are broken, so Red's show through on a peg that is in the way of both.
    dashes = " stroke-dasharray='24 9'" if player == 2 else ""
    colour = PLAYER_COLOURS[player]
    return (
        f"<g class='to-clear by-{player}' fill='{colour}' fill-opacity='.11'>{areas}"
        f"<path class='in-the-way' d='{rings}' stroke='{colour}' stroke-width='7'"
        f"{dashes} fill='none'/></g>"
    )


@lru_cache(maxsize=16)
def _area(band: Band) -> str:
    if band.is_free:
        return ""
    # The default fill rule paints just what the closed path winds round.
    return (
        f"<path class='area' d='{centre_line(band.shape)}z'/>"
        f"<path class='straight-line' d='M{pair(band.shape.start)}L{pair(band.shape.end)}'"
        f" stroke='{PLAYER_COLOURS[band.owner]}' stroke-width='3.4' stroke-dasharray='.1 10'"
        " stroke-linecap='round' opacity='.85'/>"
    )
