"""What the race aids draw on the board."""

from dataclasses import replace
from functools import lru_cache

from force_core import Move, Position
from force_core.drawing import race
from force_core.drawing.markup import at
from force_core.rules.board import Hole
from force_core.rules.position import opponent
from force_core.rules.race import TargetEffect, pegs_to_clear_after, target_effect

_BADGE_SHAPES = {
    TargetEffect.CLEAR: ("clear", "<circle r='20'/>", "M-9 0-3 7 9-7"),
    TargetEffect.IN_MY_WAY: (
        "in-my-way",
        "<rect x='-17' y='-17' width='34' height='34' rx='5'/>",
        "M-8-8 8 8M8-8-8 8",
    ),
    TargetEffect.IN_THEIR_WAY: (
        "in-their-way",
        "<path d='M-9-21H9L21-9V9L9 21H-9L-21 9V-9z'/>",
        "M-10 0H10",
    ),
}


def badge(effect: TargetEffect, mover: int) -> str:
    """One effect's sign. The mover's own colour marks their way, and the other's marks theirs."""
    name, outline, sign = _BADGE_SHAPES[effect]
    player = opponent(mover) if effect is TargetEffect.IN_THEIR_WAY else mover
    return f"<g class='effect {name} by-{player}'>{outline}<path class='sign' d='{sign}'/></g>"


@lru_cache(maxsize=4)
def areas(position: Position, tinted: frozenset[int], band_shown_alone: int | None) -> str:
    if band_shown_alone is not None:
        position = replace(position, bands=(position.bands[band_shown_alone],))
        tinted = frozenset((position.bands[0].owner,))
    return "".join(race.areas_to_clear(position, player) for player in sorted(tinted))


@lru_cache(maxsize=4)
def badges(position: Position, targets: frozenset[Hole]) -> str:
    """What a peg would do in each of `targets`. One hole can be in both players' way."""
    markup = ""
    for x, y in sorted(targets):
        effects = list(target_effect(position, (x, y))) or [TargetEffect.CLEAR]
        for effect, across in zip(reversed(effects), (0.28, -0.28), strict=False):
            markup += at((x + across, y + 0.28), badge(effect, position.turn))
    return markup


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
