"""What the race aids draw on the board."""

from dataclasses import replace
from functools import lru_cache

from force_core import Move, Position
from force_core.drawing import race
from force_core.drawing.markup import at
from force_core.rules.board import Hole
from force_core.rules.race import MoveEffect, pegs_to_clear_after

_TICK = "<circle r='21'/><path class='sign' d='M-9 0-3 7 9-7'/>"
_PLUS = "<circle r='21'/><path class='sign' d='M-10 0H10M0-10V10'/>"
_BADGES = {
    MoveEffect.WINS: "<path d='M0-27 8-10 26-8 13 5 16 23 0 14-16 23-13 5-26-8-8-10z'/>",
    MoveEffect.LOSES: "<path d='M0-25 26 21H-26z'/><path class='sign' d='M0-8V4M0 13h0'/>",
    MoveEffect.BOTH: (
        f"<g transform='translate(-38)'>{_TICK}</g>{_PLUS}"  # Side by side, over the hole.
    ),
    MoveEffect.CLEARS: _TICK,
    MoveEffect.BLOCKS: _PLUS,
}


def badge(effect: MoveEffect) -> str:
    return f"<g class='effect {effect}'>{_BADGES[effect]}</g>"


@lru_cache(maxsize=4)
def areas(position: Position, tinted: frozenset[int], band_shown_alone: int | None) -> str:
    if band_shown_alone is not None:
        position = replace(position, bands=(position.bands[band_shown_alone],))
        tinted = frozenset((position.bands[0].owner,))
    return "".join(race.areas_to_clear(position, player) for player in sorted(tinted))


def badges(marked: dict[Hole, MoveEffect]) -> str:
    return "".join(at((x + 0.26, y + 0.3), badge(effect)) for (x, y), effect in marked.items())


@lru_cache(maxsize=64)
def counts_after(position: Position, move: Move, is_upside_down: bool) -> str:
    """Both players' pegs to clear after `move`, beyond the finger that is on its target."""
    x, y = move.target
    aside, away = 0.0, -1.25 if is_upside_down else 1.25
    if not 0 < y + away < position.board.height + 0.3:
        aside, away = 1.5 if x < position.board.width / 2 else -1.5, 0
    counts = "".join(
        f"<g class='by-{player}' transform='translate({across})'>{shape}"
        f"<text dy='.35em'>{pegs_to_clear_after(position, move, player)}</text></g>"
        for player, across, shape in (
            (1, -36, "<circle r='30'/>"),
            (2, 36, "<rect x='-28' y='-28' width='56' height='56' rx='7' transform='rotate(45)'/>"),
        )
    )
    turn = " transform='rotate(180)'" if is_upside_down else ""
    return at((x + aside, y + away), f"<g class='counts-after'{turn}>{counts}</g>")
